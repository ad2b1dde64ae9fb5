import { each, type Task } from '../../task';
import type { Lines } from '../text/lines';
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
  const usual = usualLength(lines);
  let [across, down] = [0, 0];
  yield* each(lines.count, lines.weight, (line) => {
    const length = lines.length(line);
    for (let col = 0; col < length; col++) {
      const stroke: Stroke = strokes[text.charCodeAt(starts[line] + col)];
      if (stroke !== post) continue;
      if (length === usual && (across === 0 || col % across !== 0)) across = gcd(across, col);
      if (col === 0 || col % across === 0) down = gcd(down, line);
    }
  });
  return { across, down, width: usual - 1 };
}

/** One of the longer lengths, as trimming makes lines short and a slip makes few long. */
function usualLength(lines: Lines): number {
  const lengths = lines.starts.map((_, line) => lines.length(line)).sort();
  return lengths[Math.floor(lengths.length * (lengths.length > 3 ? 0.75 : 0.5))];
}
