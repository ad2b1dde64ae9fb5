import fc from 'fast-check';
import { type Drawing, read } from '../../../src/core/read/read';
import { finish } from '../../../src/core/task';

/** A lattice of `#`, space, `S` and `E`. */
export type Picture = string[][];

export interface Form {
  write: (picture: Picture) => string[];
  thin?: boolean;
  /** The form has no place for comments, keys or indentation. */
  bare?: boolean;
  /** Its endpoints are in keys, which an edit must rewrite. */
  keyed?: boolean;
  /** A mark hides the wall below it, or posts depend on the walls round them, so only the cells are compared. */
  loose?: boolean;
}

export const pictureOf = (text: string): Picture =>
  text
    .trim()
    .split('\n')
    .map((line) => [...line.trim()]);

export const show = (picture: Picture) => picture.map((row) => row.join('')).join('\n');

export function find(picture: Picture, mark: string): number[] {
  const y = picture.findIndex((row) => row.includes(mark));
  return y < 0 ? [] : [y, picture[y].indexOf(mark)];
}

/** `symbols` are for wall, floor, start and goal. */
const grid =
  (symbols: Iterable<string>, separator = '') =>
  (picture: Picture) =>
    picture.map((row) => row.map((cell) => [...symbols]['# SE'.indexOf(cell)]).join(separator));

const size = (picture: Picture) => [picture.length, picture[0].length];
const from1 = (picture: Picture, mark: string) => find(picture, mark).map((index) => index + 1);
const list = (rows: string[], open: string, close: string) =>
  rows.map((row, y) => open + row + close + (y < rows.length - 1 ? ',' : ''));

const lattice =
  (width: number, [across, down]: string, post: (y: number, x: number, picture: Picture) => string) =>
  (picture: Picture) =>
    picture.map((row, y) =>
      row
        .map((cell, x) => {
          if (x % 2 === 0) return y % 2 ? cell.replace('#', down) : post(y, x, picture);
          return cell === '#' ? across.repeat(width) : cell.padStart(Math.ceil(width / 2)).padEnd(width);
        })
        .join(''),
    );

const side = (index: number, count: number) => (index === 0 ? 0 : index === count - 1 ? 2 : 1);
const boxPost = (y: number, x: number, picture: Picture) =>
  ['┌┬┐', '├┼┤', '└┴┘'][side(y, picture.length)][side(x, picture[0].length)];

const keysOf = (picture: Picture, span: number) =>
  ['start', 'goal'].map((key, index) => `${key}: ${from1(picture, 'SE'[index]).map((n) => n / span)}`);

const underscores = (picture: Picture) => [
  picture[0].map((cell, x) => (x % 2 && cell === '#' ? '_' : ' ')).join(''),
  ...picture.flatMap((row, y) =>
    y % 2
      ? row.map((cell, x) => (x % 2 ? picture[y + 1][x].replace('#', '_') : cell.replace('#', '|'))).join('')
      : [],
  ),
];

const plus = (width: number) => lattice(width, '-|', () => '+');

export const FORMS: Record<string, Form> = {
  hashes: { write: grid('# SE') },
  dots: { write: grid('X.AB') },
  keyed: { write: (p) => [...keysOf(p, 1), ...grid('#...')(p)], keyed: true },
  digits: { write: grid('10SE') },
  'digits with 2 and 3 for marks': { write: grid('1023', ' ') },
  spaced: { write: grid('#.SE', ' ') },
  csv: { write: grid('10SE', ',') },
  'csv with spaces': { write: grid('01SE', ', ') },
  'quoted csv': { write: grid(['"#"', '"."', '"S"', '"E"'], ',') },
  'csv with a trailing separator': { write: (p) => grid('10SE', ';')(p).map((row) => `${row};`) },
  tabs: { write: grid('10SE', '\t') },
  blocks: { write: grid(['██', '  ', 'S ', 'E ']) },
  'hash and space': { write: grid(['# ', '  ', 'S ', 'E ']) },
  emoji: { write: grid('⬛⬜🐭🧀') },
  array: { write: (p) => ['[', ...list(grid('1023', ', ')(p), '  [', ']'), ']'] },
  'array on one line': { write: (p) => [`{${list(grid('1023', ',')(p), '{', '}').join('')}}`] },
  'array of strings': { write: (p) => ['[', ...list(grid('# SE')(p), '  "', '"'), ']'] },
  json: {
    write: (p) => [
      `{ "rows": ${p.length}, "cols": ${p[0].length}, "maze": [`,
      ...list(grid('1000', ',')(p), '  [', ']'),
      `], "start": [${find(p, 'S')}], "end": [${find(p, 'E')}] }`,
    ],
    bare: true,
  },
  'size header': { write: (p) => [size(p).join(' '), ...grid('#.SE')(p)] },
  'size header with endpoints': {
    write: (p) => [
      ...[size(p), find(p, 'S'), find(p, 'E')].map((pair) => pair.join(' ')),
      ...grid('#...')(p),
    ],
  },
  console: {
    write: (p) => [
      size(p).join(' '),
      ...grid('2111', ' ')(p),
      [...from1(p, 'S'), ...from1(p, 'E')].join(' '),
    ],
    bare: true,
  },
  'moving ai': {
    write: (p) => [
      ...keysOf(p, 1),
      'type octile',
      `height ${p.length}`,
      `width ${p[0].length}`,
      'map',
      ...grid('@...')(p),
    ],
    bare: true,
    keyed: true,
  },
  '+-+': { write: plus(1), thin: true },
  '+--+': { write: plus(2), thin: true },
  '+---+': { write: plus(3), thin: true },
  'tall rooms': {
    write: (p) => plus(3)(p).flatMap((line, y) => (y % 2 ? [line, line.replace(/[SE]/g, ' ')] : line)),
    thin: true,
  },
  'o---o': { write: lattice(3, '-|', () => 'o'), thin: true },
  'box drawing': { write: lattice(3, '─│', boxPost), thin: true, loose: true },
  underscores: { write: (p) => [...keysOf(p, 2), ...underscores(p)], thin: true, keyed: true },
};

/** What surrounds a maze in a file without being part of it. */
export interface Dress {
  indent: string;
  lineEnd: string;
  trimmed: boolean;
  notes: boolean;
  ended: boolean;
}

export const dresses: fc.Arbitrary<Dress> = fc.record({
  indent: fc.constantFrom('', '', '    '),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  trimmed: fc.boolean(),
  notes: fc.boolean(),
  ended: fc.boolean(),
});

export function textOf(form: Form, picture: Picture, { indent, lineEnd, trimmed, notes, ended }: Dress) {
  const lines = form.write(picture).map((line) => (form.bare ? line : indent + line));
  const noted = notes && !form.bare ? ['// Above', 'solver: bfs', ...lines, '// Below'] : lines;
  return noted.map((line) => (trimmed ? line.trimEnd() : line)).join(lineEnd) + (ended ? lineEnd : '');
}

/** Marked mazes of 3 to 5 rooms a side, with posts and a border. */
export const pictures: fc.Arbitrary<Picture> = fc
  .tuple(
    fc.integer({ min: 3, max: 5 }),
    fc.integer({ min: 3, max: 5 }),
    fc.noBias(fc.tuple(fc.nat(99), fc.nat(99))),
    fc.noShrink(fc.noBias(fc.uint8Array({ minLength: 121, maxLength: 121, max: 99 }))),
  )
  .map(([rows, cols, [start, offset], dice]) => {
    const picture = Array.from({ length: 2 * rows + 1 }, (_, y) =>
      Array.from({ length: 2 * cols + 1 }, (_, x): string => {
        const isFixed = y % (2 * rows) === 0 || x % (2 * cols) === 0 || (x | y) % 2 === 0;
        return isFixed || ((x & y) % 2 === 0 && dice[11 * y + x] < 45) ? '#' : ' ';
      }),
    );
    [start, start + 1 + (offset % (rows * cols - 1))].forEach((room, index) => {
      picture[2 * (Math.floor(room / cols) % rows) + 1][2 * (room % cols) + 1] = 'SE'[index];
    });
    return picture;
  });

export const readingOf = (text: string) => finish(read(text));

export function pictureIn({ grid, start, openings }: Drawing): Picture {
  const symbol = (cell: number) =>
    cell === start ? 'S' : grid.isGoal(cell) ? 'E' : grid.isOpen(cell) || openings.has(cell) ? ' ' : '#';
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => symbol(grid.at(y, x))),
  );
}
