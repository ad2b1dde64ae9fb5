import type { Maze } from '../../maze/maze';
import { type Drawing, read, type Reading } from '../../read/read';
import { each, type Task } from '../../task';

/**
 * Reads a route that is drawn on a grid of the maze's size: 1s on 0s, 2s among walls and backtracked cells,
 * or a symbol that the maze itself does not have. Gives a flag for each cell.
 */
export function* parseMarked(text: string, maze: Maze, reading: Reading): Task<Uint8Array | undefined> {
  const { grid } = maze;
  const { drawing } = yield* read(text, {
    walls: 'none',
    start: [1, 1],
    goal: [[1, 1]],
    pitch: reading.keys.pitch,
  });
  if (!drawing || !reading.drawing || drawing.grid.rows !== grid.rows || drawing.grid.cols !== grid.cols)
    return undefined;
  const name = routeSymbol(drawing, reading.drawing);
  if (name === undefined) return undefined;

  const marked = new Uint8Array(grid.cells.length);
  const { layout, grid: drawn } = drawing;
  const symbol = layout.alphabet.ofToken(name);
  yield* each(grid.rows, 4 * grid.width, (row) => {
    const { symbols } = layout.cut(layout.stripsOf((row + 1) * drawn.span - 1).first);
    for (let col = 1; col <= grid.cols; col++) {
      marked[grid.cellAt([row + 1, col])] = +(symbols[col * drawn.span - 1] === symbol);
    }
  });
  return marked;
}

function routeSymbol({ symbols }: Drawing, original: Drawing): string | undefined {
  if (symbols.every((name) => /^[01]$/.test(name))) return '1';
  if (symbols.every((name) => /^[0-3]$/.test(name))) return '2';
  const added = symbols.filter((name) => name !== ' ' && !original.symbols.includes(name));
  return [...'*o+'].find((name) => added.includes(name)) ?? added[0];
}
