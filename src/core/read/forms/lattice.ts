import { each, type Task } from '../../task';
import { LINE_WEIGHT, type Lines } from '../text/lines';
import { HORIZONTAL, VERTICAL } from '../text/symbols';
import type { Cutter } from './cutters';
import type { Lattice, Proposal } from './form';

export const enum Stroke {
  None,
  Horizontal,
  Vertical,
  Post,
}

export const SIDE = new RegExp(`[${VERTICAL}]`);

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** What each character draws, for the codes up to the last box-drawing one. */
export function strokesOf(posts: string): Uint8Array {
  const strokes = new Uint8Array(0x2580).fill(Stroke.Post, 0x2500);
  for (const char of posts) strokes[char.charCodeAt(0)] = Stroke.Post;
  for (const char of HORIZONTAL) strokes[char.charCodeAt(0)] = Stroke.Horizontal;
  for (const char of VERTICAL) strokes[char.charCodeAt(0)] = Stroke.Vertical;
  return strokes;
}

/** A lattice's size in the text: the columns and lines from one post to the next, and the last post's column. */
export interface Pitch {
  across: number;
  down: number;
  width: number;
}

/** What every drawing on a lattice has in common. */
export function onLattice(
  strips: Lines,
  cutter: Cutter,
  { across, width }: Pitch,
  lattice: Omit<Lattice, 'width' | 'pitch'>,
): Proposal {
  const columnsAt = (x: number): number => (x % 2 ? across - 1 : 1);
  return {
    strips,
    cutter,
    separator: '',
    columnsAt,
    spell: (name, x) => name.padStart(Math.ceil(columnsAt(x) / 2)).padEnd(columnsAt(x)),
    lattice: { ...lattice, width: 2 * Math.ceil(width / across) + 1, pitch: across },
  };
}

/** The lattice's pitch, from where its posts stand. A line that is being typed has slipped, so it has no say. */
export function* measure(lines: Lines, strokes: Uint8Array, post: Stroke): Task<Pitch> {
  const { text, starts } = lines;
  const usual = yield* usualLength(lines);
  let [across, down] = [0, 0];
  yield* lines.eachPiece((line, from, until) => {
    const length = lines.length(line);
    const end = Math.min(length, until - starts[line]);
    for (let col = from - starts[line]; col < end; col++) {
      const stroke: Stroke = strokes[text.charCodeAt(starts[line] + col)];
      if (stroke !== post) continue;
      if (length === usual && (across === 0 || col % across !== 0)) across = gcd(across, col);
      if (col === 0 || col % across === 0) down = gcd(down, line);
    }
    return until;
  });
  return { across, down, width: usual - 1 };
}

/** One of the longer lengths, as trimming makes lines short and a slip makes few long. */
function* usualLength(lines: Lines): Task<number> {
  const votes = new Map<number, number>();
  yield* each(lines.count, LINE_WEIGHT, (line) => {
    const length = lines.length(line);
    votes.set(length, (votes.get(length) ?? 0) + 1);
  });
  let shorter = Math.floor(lines.count * (lines.count > 3 ? 0.75 : 0.5));
  return [...votes].sort(([a], [b]) => a - b).find(([, count]) => (shorter -= count) < 0)?.[0] ?? 0;
}
