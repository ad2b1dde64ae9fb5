import { asciiText, code } from '../ascii';
import { COST, GOAL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Keys } from '../read/text/keys';
import type { Task } from '../task';
import { keyLines } from './keys';

export interface Style {
  write: (maze: Maze, keys: Keys, comment?: string) => Task<string>;
  /** What it can hold. Other programs read the ones without comments, and would choke on one. */
  holds: readonly ('costs' | 'goals' | 'keys' | 'moves' | 'comment')[];
  /** The keys that settle its reading, should one be needed. */
  walls?: Keys['walls'];
  pitch?: Keys['pitch'];
  /** The solver that a file in it implies. */
  solver?: Keys['solver'];
}

/** The symbol of a cell: `symbols` has one for wall and one for floor, and `S` and `E` mark the endpoints. */
function symbolAt(
  { grid, start, lastRow }: Maze,
  symbols: string,
  { marks = false, costs = false } = {},
): (y: number, x: number) => number {
  const codes = Uint8Array.from({ length: 2 * GOAL }, (_, value) => {
    if (marks && value & GOAL && !lastRow) return code('E');
    return code(costs && (value & COST) > 1 ? `${value & COST}` : symbols[+(value > 0)]);
  });
  return (y, x) => {
    const cell = grid.at(y, x);
    return marks && cell === start ? code('S') : codes[grid.cells[cell]];
  };
}

const page = (rows: string, keys: Keys, comment?: string): string =>
  `${[...(comment ? [`// ${comment}`] : []), ...keyLines(keys), ''].join('\n')}${rows}\n`;

function* hash(maze: Maze, keys: Keys, comment?: string): Task<string> {
  const { grid } = maze;
  const { height, width } = grid;
  // Spaces at the edge do not show how far a maze reaches, unless its corners do.
  const hasCorners = [0, height - 1].every((y) => [0, width - 1].every((x) => !grid.isOpen(grid.at(y, x))));
  const symbol = symbolAt(maze, hasCorners ? '# ' : '#.', { marks: true, costs: true });
  return page(yield* asciiText(height, width, '', '\n', symbol), keys, comment);
}

const digits = (separator: string): Style['write'] =>
  function* (maze, keys, comment) {
    const { height, width } = maze.grid;
    return page(
      yield* asciiText(height, width, separator, '\n', symbolAt(maze, '10', { marks: true })),
      keys,
      comment,
    );
  };

function* thin(maze: Maze, keys: Keys, comment?: string): Task<string> {
  const { grid } = maze;
  const label = symbolAt(maze, '  ', { marks: true, costs: true });
  const [post, across, down, space] = [...'+-| '].map(code);
  const rows = yield* asciiText(grid.height, 2 * grid.width - 1, '', '\n', (y, column) => {
    // A room takes three columns of text, and the post or wall before it one.
    const x = column % 4 ? (column >> 1) | 1 : column >> 1;
    if (y % 2 && x % 2) return column % 2 ? space : label(y, x);
    return grid.isOpen(grid.at(y, x)) ? space : y % 2 ? down : x % 2 ? across : post;
  });
  return page(rows, keys, comment);
}

function* json(maze: Maze, { walls, moves, corners }: Keys, comment?: string): Task<string> {
  const { grid, start, goals } = maze;
  const index = (cell: number): number[] => [grid.y(cell), grid.x(cell)];
  const fields = {
    comment,
    walls,
    moves,
    corners,
    start: index(start),
    goal: goals.length === 1 ? index(goals[0]) : goals.map(index),
  };
  const rows = yield* asciiText(grid.height, grid.width, ',', '],\n    [', symbolAt(maze, '10'));
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? `  "${name}": ${JSON.stringify(value)},\n` : [],
  );
  return `{\n${lines.join('')}  "maze": [\n    [${rows}]\n  ]\n}\n`;
}

function* consoleInput(maze: Maze): Task<string> {
  const { grid, start, goals } = maze;
  const rows = yield* asciiText(grid.height, grid.width, ' ', '\n', symbolAt(maze, '21'));
  const ends = [start, goals[0]].map((cell) => grid.position(cell).join(' '));
  return [`${grid.height} ${grid.width}`, rows, ...ends, ''].join('\n');
}

export const STYLES = {
  hash: { write: hash, holds: ['costs', 'goals', 'keys', 'moves', 'comment'], walls: '#', pitch: 1 },
  digits: { write: digits(' '), holds: ['goals', 'keys', 'moves', 'comment'], walls: '1' },
  csv: { write: digits(','), holds: ['goals'], walls: '1' },
  json: { write: json, holds: ['goals', 'moves', 'comment'], walls: '1' },
  thin: { write: thin, holds: ['costs', 'goals', 'keys', 'moves', 'comment'], walls: '#' },
  console: { write: consoleInput, holds: [], solver: 'dfs' },
} satisfies Record<string, Style>;

export type StyleId = keyof typeof STYLES;

export const STYLE_IDS = Object.keys(STYLES) as StyleId[];
export const DEFAULT_STYLE: StyleId = 'hash';
