import { wordGuesses } from '../../src/core/words/reading';
import type { Keys } from '../../src/core/read/text/keys';
import { read, type Reading } from '../../src/core/read/read';
import { finish } from '../../src/core/task';
import { english } from '../../src/core/words/translate';
import { draw } from './mazes';

export const readOf = (text: string, keys?: Keys): Reading => finish(read(text, keys));

/** Each problem as `code line:col`. */
export const problemsOf = ({ problems, lines }: Reading): string[] =>
  problems.map(({ code, at }) => {
    const line = Math.max(0, lines.indexAt(at.from));
    return `${code} ${line + 1}:${Math.max(0, at.from - lines.starts[line]) + 1}`;
  });

/** The maze in `#`, `.`, `S`, `E` and costs, or else the problems. */
export function pictureOf(reading: Reading): string {
  const { maze } = reading;
  if (!maze) return problemsOf(reading).join(', ');
  return draw(maze, (cell) => maze.grid.cells[cell] > 1 && `${maze.grid.cells[cell]}`);
}

export const guessesOf = ({ guesses }: Reading): string => wordGuesses(english, guesses);

/** Writes rows of `#`, `.`, `S` and `E` in one form. */
type Writer = (rows: string[]) => string;

/** Each row with other symbols for wall, floor, start and goal. */
const spell = (rows: string[], symbols: string | string[], separator = ''): string[] =>
  rows.map((row) => [...row].map((cell) => [...symbols]['#.SE'.indexOf(cell)]).join(separator));

const grid =
  (symbols: string | string[], separator = ''): Writer =>
  (rows) =>
    spell(rows, symbols, separator).join('\n');

const quoted = (symbols: string, quote: string) => [...symbols].map((symbol) => quote + symbol + quote);

/** Where a symbol first stands, counted from `base`. */
function positionOf(rows: string[], symbol: string, base: number): number[] {
  const y = rows.findIndex((row) => row.includes(symbol));
  return [y + base, rows[y].indexOf(symbol) + base];
}

/** The forms in which a wall takes a whole cell. */
export const BLOCK_FORMS: Record<string, Writer> = {
  spaces: grid('# SE'),
  dots: grid('#.SE'),
  letters: grid('XOSG'),
  stars: grid('* AB'),
  dashes: grid('@-SF'),
  emoji: grid('⬛⬜🐭🧀'),
  styledEmoji: grid(['⬛\ufe0f', '⬜\ufe0f', '🟢', '🏁']),
  spaced: grid('#.SE', ' '),
  twoColumns: grid(['██', '  ', 'S ', ' E']),
  digits: grid('10SE'),
  spacedDigits: grid('1023', ' '),
  commas: grid('10SE', ','),
  semicolons: grid('10SE', '; '),
  tabs: grid('#.SE', '\t'),
  quotedCells: grid(quoted('10SE', '"'), ','),
  sized: (rows) => `${rows.length} ${rows[0].length}\n${grid('#.SE')(rows)}`,
  sizedDigits: (rows) => `${rows[0].length}x${rows.length}\n${grid('10SE', ' ')(rows)}`,
  python: (rows) =>
    `maze = [\n${spell(rows, '1023', ', ')
      .map((row) => `  [${row}],  # it's a row\n`)
      .join('')}]`,
  numpy: (rows) => `[[${spell(rows, ['1.', '0.', '2.', '3.'], ' ').join(']\n [')}]]`,
  java: (rows) =>
    `char[][] maze = {\n${spell(rows, quoted('# SE', "'"), ', ')
      .map((row) => `  {${row}},\n`)
      .join('')}};`,
  strings: (rows) => JSON.stringify(spell(rows, '# SE'), null, 2),
  json: (rows) =>
    JSON.stringify({
      maze: spell(rows, '#...'),
      start: positionOf(rows, 'S', 0),
      end: positionOf(rows, 'E', 0),
    }),
  console: (rows) =>
    [
      `${rows.length} ${rows[0].length}`,
      grid('2111', ' ')(rows),
      ...['S', 'E'].map((mark) => positionOf(rows, mark, 1).join(' ')),
    ].join('\n'),
  movingAi: (rows) =>
    [
      `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap`,
      grid('@...')(rows),
      `start: ${positionOf(rows, 'S', 1)}\ngoal: ${positionOf(rows, 'E', 1)}`,
    ].join('\n'),
};

const lattice =
  ([post, across, down]: string, width: number, height = 1): Writer =>
  (rows) =>
    rows
      .flatMap((row, y) => {
        const line = [...row].map((cell, x) => {
          if (y % 2 === 0) return x % 2 ? (cell === '#' ? across : ' ').repeat(width) : post;
          return x % 2 ? cell.replace('.', ' ').padEnd(width) : cell === '#' ? down : ' ';
        });
        const empty = line.join('').replace(/[SE]/g, ' ');
        return [...Array(y % 2 ? height - 1 : 0).fill(empty), line.join('')];
      })
      .join('\n');

/** The forms with thin walls. They take a lattice of rooms and posts. */
export const THIN_FORMS: Record<string, Writer> = {
  narrow: lattice('+-|', 1),
  medium: lattice('+-|', 2),
  wide: lattice('o-|', 3),
  tall: lattice('+-|', 4, 2),
  box: lattice('┼─│', 3),
  underscores(rows) {
    const line = (y: number) =>
      [...rows[y]].map((cell, x) =>
        x % 2 ? (rows[y + 1][x] === '#' ? '_' : ' ') : cell === '#' ? '|' : ' ',
      );
    const [start, goal] = ['S', 'E'].map((mark) => positionOf(rows, mark, 1).map((index) => index / 2));
    const rooms = rows.flatMap((_, y) => (y % 2 ? line(y).join('') : []));
    return [`start: ${start}`, `goal: ${goal}`, ' _'.repeat(rows[0].length >> 1), ...rooms].join('\n');
  },
};

const eachLine = (change: (line: string) => string) => (source: string) =>
  source.split('\n').map(change).join('\n');

/** What happens to a file without changing its maze, in an order in which several can be applied. */
export const CHANGES: Record<string, (source: string) => string> = {
  lowerCase: (source) => source.toLowerCase(),
  trailingSeparators: eachLine((line) => (/^[\w"]+(,[\w"]+)+$/.test(line) ? `${line},` : line)),
  trimmed: eachLine((line) => line.trimEnd()),
  trailingSpaces: eachLine((line) => `${line}  `),
  indented: eachLine((line) => `    ${line}`),
  blankLines: (source) => `\n\n${source}\n\n`,
  title: (source) => `My first maze\n${source}`,
  notes: (source) => `${source}\nDrawn by hand.\n# = wall`,
  comment: (source) => `// Made for a test\n${source}`,
  finalBreak: (source) => `${source}\n`,
  byteOrderMark: (source) => `\ufeff${source}`,
};

export const LINE_ENDINGS = ['\n', '\r\n', '\r', '\r\r\n'];
