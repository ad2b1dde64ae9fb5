import type { Position } from '../maze/grid';
import type { Tally } from '../read/cells/symbol-grid';
import { isNumber } from '../read/text/alphabet';
import { LINE_WEIGHT } from '../read/text/lines';
import { isWide } from '../read/text/symbols';
import { type Role, ROLES } from '../read/text/problem';
import type { Drawing } from '../read/read';
import type { Pair } from '../read/locate/block';
import { each, finish, SLICE, type Task } from '../task';
import { type Draft, draftOf } from './change';
import { CellWriter, WALL_NAME } from './cell-writer';
import { flipRoomWalls } from './room-walls';
import type { TextEdit } from './text-edit';

/** Gives cells new symbols. A tall room's label goes on its first line. */
export const rename = (drawing: Drawing, names: ReadonlyMap<number, string>): Task<TextEdit[]> =>
  renameEach(drawing, [...names.keys()], (cell) => names.get(cell));

function* renameEach(
  drawing: Drawing,
  cells: readonly number[],
  nameOf: (cell: number) => string | undefined,
): Task<TextEdit[]> {
  const { grid, layout } = drawing;
  const writer = new CellWriter(drawing);
  const rows = new Map<number, number[]>();
  yield* each(cells.length, 8, (index) => {
    const y = grid.y(cells[index]);
    if (!rows.get(y)?.push(cells[index])) rows.set(y, [cells[index]]);
  });

  const edits: TextEdit[][] = [];
  let work = 0;
  for (const y of Int32Array.from(rows.keys()).sort()) {
    const row = rows.get(y) ?? [];
    const columns = row.map((cell) => grid.x(cell));
    const left = columns.reduce((a, b) => Math.min(a, b));
    const names = new Array<string | undefined>(columns.reduce((a, b) => Math.max(a, b)) + 1 - left);
    for (const cell of row) names[grid.x(cell) - left] = nameOf(cell);
    const { first, end } = layout.stripsOf(y);
    yield* layout.eachCut(first, end, left + names.length, (cut, strip) =>
      edits.push(writer.respell(strip, strip === first ? names : names.map(unlabelled), cut, left)),
    );
    work += 8 * (grid.width + LINE_WEIGHT);
    if (work < SLICE) continue;
    work = 0;
    yield y / grid.height;
  }
  return edits.flat();
}

const unlabelled = (name?: string): string | undefined =>
  name === undefined || name === WALL_NAME ? name : ' ';

/** Whether a wall can stand here: not on an endpoint that the file gives, and in a thin-wall drawing only between posts. */
export function isBuildable({ grid, start, goals, ends }: Drawing, cell: number): boolean {
  if (grid.thin) return !grid.isRoom(cell) && !grid.isPost(cell);
  if (cell === start) return ends.start?.source === 'custom';
  return !grid.isGoal(cell) || goals === 'last-row' || ends.goal?.source === 'custom';
}

/** Makes cells wall or floor, or with neither asked for, flips each. */
export function* setWalls(drawing: Drawing, cells: readonly number[], wall?: boolean): Task<Draft> {
  const { grid, openings } = drawing;
  const { floor } = new CellWriter(drawing);
  const buried = new Set<number>();
  const nameOf = (cell: number): string | undefined => {
    const isWall = !grid.isOpen(cell) && !openings.has(cell);
    if (isWall === wall || !isBuildable(drawing, cell)) return undefined;
    if (cell === drawing.start || grid.isGoal(cell)) buried.add(cell);
    if (openings.has(cell)) buried.add(grid.roomNear(cell));
    return isWall ? floor : WALL_NAME;
  };
  const edits = drawing.sheet.rooms
    ? flipRoomWalls(
        drawing,
        cells.filter((cell) => nameOf(cell) !== undefined),
      )
    : yield* renameEach(drawing, cells, nameOf);

  // To wall up a gap is to ask for the endpoint that it implied to be somewhere else.
  const { start, goal, ...draft } = draftOf(drawing, edits);
  const stays = (role: Role) => (position: Position) =>
    drawing.ends[role]?.source !== 'custom' || !buried.has(grid.cellAt(position));
  const left = goal === 'last-row' ? goal : goal?.filter(stays('goal'));
  const isLost = (start && !stays('start')(start)) || left?.length === 0;
  return isLost ? draft : { ...draft, start, goal: left };
}

export const renumber = (pair: Pair, position: Position, base: number): TextEdit[] =>
  pair.map(({ from, to }, part) => ({ from, to, text: `${position[part] - 1 + base}` }));

/** Moves an endpoint to an open room, in the way that the file gives it. Without `from`, all goals become one. */
export function moveEnd(drawing: Drawing, role: Role, to: number, from?: number): Draft {
  const { grid } = drawing;
  const { pairs, base = 0 } = drawing.ends[role] ?? {};
  const all = cellsOf(drawing, role);
  const moved = from === undefined ? all : [from];
  const position = grid.position(to);
  const pair = moved.length === 1 ? pairs?.[all.indexOf(moved[0])] : undefined;
  const edits = [...(pair ? renumber(pair, position, base) : []), ...moveMarks(drawing, role, moved, to)];
  const kept = from === undefined ? [] : all.filter((cell) => cell !== from && cell !== to);
  const goal = [...kept.map((cell) => grid.position(cell)), position];
  return { ...draftOf(drawing, edits), ...(role === 'start' ? { start: position } : { goal }) };
}

function cellsOf({ start, goals }: Drawing, role: Role): readonly number[] {
  if (role === 'start') return start === undefined ? [] : [start];
  return goals === 'last-row' ? [] : (goals ?? []);
}

/** Where no mark can be written, `settle` gives the endpoint by a key. */
function moveMarks(drawing: Drawing, role: Role, from: readonly number[], to: number): TextEdit[] {
  const { grid, ends, sheet } = drawing;
  if (ends[role]?.source ? ends[role]?.source !== 'mark' : !takesLetters(drawing)) return [];
  const { floor } = new CellWriter(drawing);
  const names = new Map(from.flatMap((room) => marksOf(drawing, room)).map((cell) => [cell, floor]));
  const other = role === 'start' ? 'goal' : 'start';
  const hidesMark = ends[other]?.source === 'mark' && cellsOf(drawing, other).includes(to);
  const hidesWall = sheet.lattice?.sharesLines && !grid.isOpen(to + grid.stride);
  if (!hidesMark && !hidesWall) names.set(to, ends[role]?.marks?.[0].name ?? (role === 'start' ? 'S' : 'E'));
  return finish(rename(drawing, names));
}

/** A letter would break a grid of numbers for the program that reads it, and shear one of emoji. */
const takesLetters = ({ legend, sheet }: Drawing): boolean =>
  !sheet.isTerrain &&
  !sheet.rooms &&
  !legend.walls.some((name) => isNumber(name) || isWide(name.charCodeAt(0)));

/** In a thin-wall drawing a room's mark may stand in a gap beside it. */
function marksOf(drawing: Drawing, room: number): number[] {
  const { grid, layout } = drawing;
  if (!grid.thin) return [room];
  const symbolAt = (cell: number): number => layout.symbolsOf(grid.y(cell))[grid.x(cell)];
  return [room, ...grid.deltas.slice(0, 4).map((delta) => room + delta)].filter(
    (cell) => grid.roomNear(cell) === room && isEndpoint(drawing, symbolAt(cell)),
  );
}

/** The symbols that mark an endpoint, even where a key has moved it. */
export const markSymbols = ({ ends, legend }: Drawing, role: Role): Tally[] =>
  ends[role]?.marks ?? legend.marks[role][0] ?? [];

export const isEndpoint = (drawing: Drawing, symbol: number): boolean =>
  ROLES.some((role) => markSymbols(drawing, role).some((mark) => mark.symbol === symbol));
