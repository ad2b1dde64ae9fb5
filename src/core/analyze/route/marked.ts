import type { Grid } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { type Drawing, read, type Reading } from '../../read/read';
import { each, type Task } from '../../task';

/** A cell's mark is 0, or that it is on the route, or that it is a goal in its own symbol, where the route may end. */
export const ON_ROUTE = 1;
export const MAY_END = 2;

/** The path is drawn with the first of these that the maze does not use itself. */
export const PATH_MARKS = '*o+';
const ARROWS = '^>v<↑→↓←';
const SUMMARY = /^Solved in \d.*$/m;

/** Reads a route that is drawn on a grid of the maze's size. Gives a mark for each cell. */
export function* parseMarked(text: string, maze: Maze, reading: Reading): Task<Uint8Array | undefined> {
  const picture = text.replace(SUMMARY, '');
  const digits = SUMMARY.test(text) ? undefined : yield* parseDigits(text, maze.grid);
  const isList = /\d, ?\d+[)\]]/.test(picture) && !/\d, ?\d+, ?\d/.test(picture);
  if (digits || isList || !reading.drawing) return digits;
  const usual = reading.drawing.sheet.pitch;
  // Narrow marks among emoji are padded to two columns.
  for (const pitch of new Set([usual, undefined, 2] as const)) {
    const { drawing } = yield* read(picture, {
      walls: 'none',
      start: [1, 1],
      goal: [[1, 1]],
      pitch,
    });
    if (drawing?.grid.height !== maze.grid.height || drawing.grid.width !== maze.grid.width) continue;
    const names = routeSymbols(drawing, reading.drawing, SUMMARY.test(text));
    return yield* marksIn(drawing, names, maze, reading.drawing.legend.floor);
  }
  return undefined;
}

/** The classic programs' outputs: 1s on 0s, or 2s among walls and backtracked cells. */
function* parseDigits(text: string, grid: Grid): Task<Uint8Array | undefined> {
  // In a maze two cells wide, bracketed pairs are positions.
  const lines = text.match(grid.cols === 2 ? /^[0-3 \t]+$/gm : /^[0-3 \t,;[\]]+$/gm) ?? [];
  const all = lines.map((line) => line.replace(/\D+/g, '')).filter(Boolean);
  const span = grid.thin && all.at(-1)?.length === grid.width ? 2 : 1;
  const [height, width] = span === 2 ? [grid.height, grid.width] : [grid.rows, grid.cols];
  // A program may echo the maze before its answer.
  const full = all.filter((row) => row.length === width);
  if (full.length !== height && (full.length !== 2 * height || width === 2)) return undefined;
  const rows = full.slice(-height);
  const digit = rows.some((row) => /[23]/.test(row)) ? '2' : '1';
  const marks = new Uint8Array(grid.cells.length);
  yield* each(grid.rows, grid.cols, (index) => {
    const row = rows[(index + 1) * span - 1];
    const first = grid.cellAt([index + 1, 1]);
    for (let col = 0; col < grid.cols; col++) {
      if (row[(col + 1) * span - 1] === digit) marks[first + col * grid.span] = ON_ROUTE;
    }
  });
  return marks;
}

/** The route is drawn in a symbol that the maze itself does not have, or in arrows. */
function routeSymbols({ symbols }: Drawing, original: Drawing, isOurs: boolean): string[] {
  const isNew = (name: string): boolean =>
    name !== ' ' && !original.symbols.some((tally) => tally.name === name);
  if (isOurs) return [...PATH_MARKS].filter(isNew).slice(0, 1);
  const added = symbols.map(({ name }) => name).filter(isNew);
  const usual = [...PATH_MARKS, '2'].find((name) => added.includes(name));
  const arrows = added.filter((name) => ARROWS.includes(name));
  if (usual) return [usual];
  return arrows.length ? arrows : added.filter((name) => name !== 'S' && name !== 'E').slice(0, 1);
}

function* marksIn(
  { layout }: Drawing,
  names: string[],
  { grid, start }: Maze,
  floor: string,
): Task<Uint8Array> {
  const marks = new Uint8Array(grid.cells.length);
  const route = names.map((name) => layout.alphabet.ofToken(name));
  const blank = [floor, ' '].map((name) => layout.alphabet.ofToken(name));
  yield* each(grid.rows, 4 * grid.width, (row) => {
    const y = (row + 1) * grid.span - 1;
    const { symbols, count } = layout.cut(layout.stripsOf(y).first);
    for (let x = grid.span - 1; x < count; x += grid.span) {
      const cell = grid.at(y, x);
      if (route.includes(symbols[x])) marks[cell] = ON_ROUTE;
      else if (grid.isGoal(cell) && !blank.includes(symbols[x])) marks[cell] = MAY_END;
    }
  });
  // A drawing often leaves the start as it was.
  marks[start] = ON_ROUTE;
  return marks;
}
