import { asciiRows, code } from '../ascii';
import { COST, GOAL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Keys } from '../read/keys';
import type { Task } from '../task';
import { keyLines } from './keys';

export interface Style {
  write: (maze: Maze, keys: Keys, comment?: string) => Task<string>;
  /** What it can hold. Other programs read the ones without comments, and would choke on one. */
  holds: readonly ('costs' | 'goals' | 'keys' | 'moves' | 'comment')[];
  walls?: string;
}

/** The symbol of a cell: `symbols` has one for wall and one for floor, and `S` and `E` mark the endpoints. */
function symbolAt(
  { grid, start }: Maze,
  symbols: string,
  marks: boolean,
  costs = false,
): (y: number, x: number) => number {
  const codes = Uint8Array.from({ length: 2 * GOAL }, (_, value) => {
    if (marks && value & GOAL) return code('E');
    return code(costs && (value & COST) > 1 ? `${value & COST}` : symbols[+(value > 0)]);
  });
  return (y, x) => {
    const cell = grid.at(y, x);
    return marks && cell === start ? code('S') : codes[grid.cells[cell]];
  };
}

const page = (rows: string[], keys: Keys, comment?: string): string =>
  [...(comment ? [`// ${comment}`] : []), ...keyLines(keys), rows.join('\n'), ''].join('\n');

const plain = (symbols: string, separator: string): Style['write'] =>
  function* (maze, keys, comment) {
    const { height, width } = maze.grid;
    return page(
      yield* asciiRows(height, width, separator, symbolAt(maze, symbols, true, symbols[0] === '#')),
      keys,
      comment,
    );
  };

function* thin(maze: Maze, keys: Keys, comment?: string): Task<string> {
  const { grid } = maze;
  const label = symbolAt(maze, '  ', true, true);
  const [post, across, down, space] = [...'+-| '].map(code);
  const rows = yield* asciiRows(grid.height, 2 * grid.width - 1, '', (y, column) => {
    const x = column % 4 ? (column >> 1) | 1 : column >> 1;
    if (y % 2 && x % 2) return column % 2 ? space : label(y, x);
    return grid.isOpen(grid.at(y, x)) ? space : y % 2 ? down : x % 2 ? across : post;
  });
  return page(rows, keys, comment);
}

function* json(maze: Maze, { walls, moves }: Keys, comment?: string): Task<string> {
  const { grid, start, goals } = maze;
  const index = (cell: number): number[] => [grid.y(cell), grid.x(cell)];
  const fields = {
    comment,
    walls,
    moves,
    start: index(start),
    goal: goals.length === 1 ? index(goals[0]) : goals.map(index),
  };
  const rows = yield* asciiRows(grid.height, grid.width, ',', symbolAt(maze, '10', false));
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? `  "${name}": ${JSON.stringify(value)},\n` : [],
  );
  return `{\n${lines.join('')}  "maze": [\n    [${rows.join('],\n    [')}]\n  ]\n}\n`;
}

function* consoleInput(maze: Maze): Task<string> {
  const { grid, start, goals } = maze;
  const rows = yield* asciiRows(grid.height, grid.width, ' ', symbolAt(maze, '21', false));
  const ends = [start, goals[0]].map((cell) => grid.position(cell).join(' '));
  return [`${grid.height} ${grid.width}`, rows.join('\n'), ...ends, ''].join('\n');
}

export const STYLES = {
  hash: { write: plain('# ', ''), holds: ['costs', 'goals', 'keys', 'moves', 'comment'] },
  digits: { write: plain('10', ' '), holds: ['goals', 'keys', 'moves', 'comment'], walls: '1' },
  csv: { write: plain('10', ','), holds: ['goals', 'keys', 'moves'], walls: '1' },
  json: { write: json, holds: ['goals', 'moves', 'comment'], walls: '1' },
  thin: { write: thin, holds: ['costs', 'goals', 'keys', 'moves', 'comment'] },
  console: { write: consoleInput, holds: [] },
} satisfies Record<string, Style>;

export type StyleId = keyof typeof STYLES;

export const STYLE_IDS = Object.keys(STYLES) as StyleId[];
export const DEFAULT_STYLE: StyleId = 'hash';
