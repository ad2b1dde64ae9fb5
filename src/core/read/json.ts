import type { Task } from '../task';
import { type Keys, PARSERS } from './keys';
import type { Lines } from './lines';
import { readLiteral } from './literal';
import { type Findings, refuse, type Span } from './problem';
import { numeralsIn, type Pair, type Sheet } from './sheet';

const GRID = /["'](?:maze|grid|map|board|tiles|layout)["']\s*:\s*\[(?=\s*["'[])/i;
const POINTS = String.raw`\[(?:[\d\s,-]|\[[\d\s,-]*\]|\{[^{}]*\})*\]|\{[^{}]*\}`;

/** An object with the grid in one of its fields. It is scanned, not parsed, as every cell needs its place. */
export function* readJson(lines: Lines, keys: Keys, findings: Findings): Task<Sheet | undefined> {
  const { text } = lines;
  const opening = /^\s*\{\s*["'][^"'\n]*["']\s*:/m.exec(text.slice(0, 2000));
  if (!opening) return undefined;
  const grid =
    GRID.exec(text) ?? refuse('no-json-grid', { from: opening.index, to: opening.index + opening[0].length });
  const [sheet, end] = yield* readLiteral(text, grid.index + grid[0].length - 1, keys, findings);

  const field = (names: string, value: string): Span | undefined => {
    const pattern = new RegExp(`["'](?:${names})["']\\s*:\\s*(${value})`, 'di');
    for (const [from, to] of [
      [0, grid.index],
      [end, text.length],
    ]) {
      const place = pattern.exec(text.slice(from, Math.min(to, from + 2 ** 20)))?.indices?.[1];
      if (place) return { from: from + place[0], to: from + place[1] };
    }
    return undefined;
  };
  const textOf = (span: Span | undefined): string => (span ? text.slice(span.from, span.to) : '');
  const pairs = (span: Span | undefined): Pair[] => {
    const numerals = span ? numeralsIn(text, span) : [];
    const colFirst = +/^[\s[{]*["'](x|col)/i.test(textOf(span));
    const count = Math.floor(numerals.length / 2);
    return Array.from({ length: count }, (_, index) => [
      numerals[2 * index + colFirst],
      numerals[2 * index + 1 - colFirst],
    ]);
  };

  const start = field('start|entrance|begin', POINTS);
  const goals = pairs(field('end|goal|goals|exit|finish|target', POINTS));
  const size = [field('rows|height', '\\d+'), field('cols|columns|width', '\\d+')];
  return {
    ...sheet,
    form: 'json',
    header: size.every((span) => span !== undefined)
      ? size.flatMap((span) => numeralsIn(text, span))
      : undefined,
    numbered: {
      base: 0,
      start: pairs(start)[0],
      goals: goals.length ? goals : undefined,
      unordered: !textOf(start).includes('{'),
    },
    keys: {
      walls: PARSERS.walls(textOf(field('walls', '"[^"]+"')).slice(1, -1)),
      moves: PARSERS.moves(textOf(field('moves', '\\d+'))),
    },
  };
}
