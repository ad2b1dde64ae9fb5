import type { Position } from '../maze/grid';
import { isNumber } from '../read/alphabet';
import type { Role } from '../read/problem';
import type { Drawing } from '../read/read';
import type { Pair } from '../read/sheet';
import { each, finish, type Task } from '../task';
import { type Draft, draftOf } from './change';
import { Speller, WALL_NAME } from './speller';
import type { TextEdit } from './text-edit';

/** Gives cells new symbols. A tall room's label goes on its first line. */
export function* rename(drawing: Drawing, names: ReadonlyMap<number, string>): Task<TextEdit[]> {
  const { grid, layout } = drawing;
  const speller = new Speller(drawing);
  const byRow = new Map<number, Map<number, string>>();
  const entries = names.entries();
  yield* each(names.size, 16, () => {
    const [cell, name] = entries.next().value as [number, string];
    byRow.set(grid.y(cell), (byRow.get(grid.y(cell)) ?? new Map<number, string>()).set(grid.x(cell), name));
  });
  const rows = [...byRow];
  const edits: TextEdit[][] = [];
  yield* each(rows.length, 8 * grid.width, (index) => {
    const [y, row] = rows[index];
    const { first, end } = layout.stripsOf(y);
    const below = (): Map<number, string> =>
      new Map([...row].map(([x, name]) => [x, name === WALL_NAME ? name : ' ']));
    for (let strip = first; strip < end; strip++)
      edits.push(speller.respell(strip, strip === first ? row : below()));
  });
  return edits.flat();
}

/** Whether a wall can stand here: not on a marked endpoint, and in a thin-wall drawing only between posts. */
export function isBuildable({ grid, start, sources }: Drawing, cell: number): boolean {
  if (grid.thin) return !grid.isRoom(cell) && !grid.isPost(cell);
  return !(cell === start && sources.start !== 'custom') && !(grid.isGoal(cell) && sources.goal === 'mark');
}

/** Makes cells wall or floor, or with neither asked for, flips each. */
export function* setWalls(drawing: Drawing, cells: readonly number[], wall?: boolean): Task<Draft> {
  const { grid } = drawing;
  const { floor } = new Speller(drawing);
  const names = new Map<number, string>();
  yield* each(cells.length, 16, (index) => {
    const cell = cells[index];
    const isOpen = grid.isOpen(cell) || drawing.openings.has(cell);
    const isFixedGoal =
      grid.isGoal(cell) && drawing.goals !== 'last-row' && drawing.sources.goal !== 'custom';
    if (isBuildable(drawing, cell) && !isFixedGoal && wall !== !isOpen)
      names.set(cell, isOpen ? WALL_NAME : floor);
  });
  const draft = draftOf(drawing, yield* rename(drawing, names));
  // To wall up a gap is to ask for the endpoint to be somewhere else.
  const stays = (position: Position): boolean => !names.has(grid.cellAt(position));
  const goal = Array.isArray(draft.goal) ? draft.goal.filter(stays) : draft.goal;
  if ((draft.start && !stays(draft.start)) || goal?.length === 0)
    return { ...draft, start: undefined, goal: undefined };
  return { ...draft, goal };
}

export const renumber = ([row, col]: Pair, position: Position, base: number): TextEdit[] =>
  [row, col].map(({ from, to }, part) => ({ from, to, text: `${position[part] - 1 + base}` }));

/** Moves an endpoint to an open room, in the way that the file gives it. Without `from`, all goals become one. */
export function moveEnd(drawing: Drawing, role: Role, to: number, from?: number): Draft {
  const { grid, legend, sources, pairs, base, sheet } = drawing;
  const all =
    role === 'start' ? [drawing.start ?? []].flat() : Array.isArray(drawing.goals) ? drawing.goals : [];
  const moved = from === undefined ? all : [from];
  const position = grid.position(to);
  let edits: TextEdit[] = [];

  const own = pairs[role]?.[all.indexOf(moved[0])];
  const isLettered = !legend.walls.some((name) => isNumber(name) || name > '~') && sheet.form !== 'moving-ai';
  const name = legend[role][0]?.name ?? (role === 'start' ? 'S' : 'E');
  const isTaken = to === drawing.start || grid.isGoal(to);
  // A mark would take the place of the wall below its room.
  const hidesWall = sheet.form === 'underscore' && !grid.isOpen(to + grid.stride);
  if (own && moved.length === 1) edits = renumber(own, position, base);
  else if (sources[role] === 'mark' || (isLettered && !sources[role])) {
    const { floor } = new Speller(drawing);
    const names = new Map(moved.flatMap((cell) => marksOf(drawing, cell)).map((cell) => [cell, floor]));
    if (!isTaken && !hidesWall) names.set(to, name);
    if (!all.includes(to) || moved.length > 1)
      edits = finish(rename(drawing, moved.includes(to) ? names.set(to, name) : names));
  }
  const kept = all.filter((cell) => !moved.includes(cell) && cell !== to).map((cell) => grid.position(cell));
  return { ...draftOf(drawing, edits), [role]: role === 'start' ? position : [...kept, position] };
}

/** In a thin-wall drawing a room's mark may stand in a gap beside it. */
function marksOf({ grid, layout, legend }: Drawing, room: number): number[] {
  const near = grid.thin ? [room, ...grid.deltas.slice(0, 4).map((delta) => room + delta)] : [room];
  return near.filter((cell) => {
    const symbol = layout.cut(layout.stripsOf(grid.y(cell)).first).symbols[grid.x(cell)];
    return (
      grid.roomNear(cell) === room &&
      [...legend.start, ...legend.goal].some((entry) => entry.symbol === symbol)
    );
  });
}
