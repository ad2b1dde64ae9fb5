import { IntList } from '../int-list';
import { each, type Task } from '../task';
import { ASKEW, BAR, SPACE } from './alphabet';
import type { Cutter } from './cutters';
import { isSpace, type Lines } from './lines';
import { refuse } from './problem';
import type { Sheet } from './sheet';
import { HORIZONTAL, isBoxDrawing, VERTICAL } from './symbols';

const enum Stroke {
  None,
  Horizontal,
  Vertical,
  Post,
}

/** Rooms taller than this are the inside of a frame. */
const TALLEST = 4;
/** The usual length of a line is judged by this many. */
const SAMPLE = 33;
const TOP = new RegExp(`^[${HORIZONTAL}+o─-╿.\\sSEGFAB^v]+$`, 'i');
const SIDE = new RegExp(`[${VERTICAL}]`);

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** What each character draws, for the codes up to the last box-drawing one. */
function strokesOf(posts: string): Uint8Array {
  const strokes = new Uint8Array(0x2580).fill(Stroke.Post, 0x2500);
  for (const char of posts) strokes[char.charCodeAt(0)] = Stroke.Post;
  for (const char of HORIZONTAL) strokes[char.charCodeAt(0)] = Stroke.Horizontal;
  for (const char of VERTICAL) strokes[char.charCodeAt(0)] = Stroke.Vertical;
  return strokes;
}

/** A lattice's size in the text: the columns and lines from one post to the next, and the last post's column. */
interface Pitch {
  across: number;
  down: number;
  width: number;
}

/** A drawing whose walls are lines on a regular lattice. */
export function* readThin(rows: Lines): Task<Sheet | undefined> {
  if (rows.count < 2 || !TOP.test(rows.head(0))) return undefined;
  const sample = rows.sample();
  const top = sample[0];
  const underscores = /^[\s_.]*$/.test(top) && top.includes('_');
  const box = [...top].some(isBoxDrawing);
  const posts = ['+', 'o', 'O', '.'].find((post) => top.includes(post)) ?? '';
  if (!sample.some((line) => SIDE.test(line)) || !(underscores || box || posts)) return undefined;

  const lines = yield* rows.dedent();
  if (underscores) return yield* readUnderscores(lines);
  const strokes = strokesOf(posts);
  const pitch = yield* measure(lines, strokes, Stroke.Post);
  const { across, down, width } = pitch;
  const isFrame = down > TALLEST || (down === lines.count - 1 && across === width);
  if (isFrame || across === 0 || down === 0) return undefined;
  if (across === 1 || down === 1) return box ? refuse('compact-box', lines.first) : undefined;
  if ((lines.count - 1) % down !== 0) refuse('askew', lines.span(lines.count - 1));

  const firstStrips = new IntList();
  for (let line = 0; line < lines.count; line++) if (line % down <= 1) firstStrips.push(line);
  firstStrips.push(lines.count);
  const lattice = latticeOf(pitch, firstStrips.view());
  return {
    form: 'thin',
    strips: lines,
    cutter: latticeCutter(lines, strokes, pitch),
    separator: '',
    lattice,
  };
}

const latticeOf = ({ across, width }: Pitch, firstStrips: Int32Array): Sheet['lattice'] => ({
  width: 2 * Math.ceil(width / across) + 1,
  pitch: across,
  firstStrips,
});

/** The lattice's pitch, from where its posts stand. A line that is being typed has slipped, so it has no say. */
function* measure(lines: Lines, strokes: Uint8Array, post: Stroke): Task<Pitch> {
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
  const lengths = Array.from({ length: Math.min(lines.count, SAMPLE) }, (_, line) => lines.length(line));
  return lengths.sort((a, b) => a - b)[Math.floor(lengths.length * (lengths.length > 3 ? 0.75 : 0.5))];
}

function latticeCutter(lines: Lines, strokes: Uint8Array, { across, down, width }: Pitch): Cutter {
  return (text, from, to, cells, strip) => {
    const walls = strip % down === 0;
    /** What a stretch between two lattice columns holds: a line, a label or nothing. */
    const symbolIn = (first: number, end: number): number => {
      let [label, labelEnd, symbol] = [-1, -1, SPACE];
      for (let at = first; at < end; at++) {
        const code = text.charCodeAt(at);
        const stroke: Stroke = strokes[code];
        if (stroke === Stroke.Horizontal && walls) symbol = BAR;
        else if (stroke === Stroke.Vertical || (stroke === Stroke.Post && walls)) return ASKEW;
        else if (!isSpace(code)) [label, labelEnd] = [label < 0 ? at : label, at + 1];
      }
      return label < 0 ? symbol : cells.alphabet.ofToken(text.slice(label, labelEnd));
    };
    for (let at = from; at < to; at += across) {
      const code = text.charCodeAt(at);
      const stroke: Stroke = strokes[code];
      const isPost = walls && at - from <= width;
      cells.add(isPost || stroke >= Stroke.Vertical ? BAR : cells.alphabet.ofCode(code), at, at + 1);
      const end = Math.min(at + across, to);
      if (end === at + 1) break;
      let symbol = symbolIn(at + 1, end);
      // A tall room's label may be on any of its lines.
      for (let line = strip + 1; !walls && symbol === SPACE && line % down !== 0; line++) {
        const shift = lines.starts[line] - from;
        symbol = symbolIn(at + 1 + shift, Math.min(at + across + shift, lines.ends[line]));
      }
      cells.add(symbol, at + 1, end);
    }
  };
}

/** Here a room and the wall below it share their characters, so each line is two strips. */
function* readUnderscores(lines: Lines): Task<Sheet | undefined> {
  const strokes = strokesOf('');
  const pitch = yield* measure(lines.slice(1), strokes, Stroke.Vertical);
  // Where there are few pipes, a top line such as ` _ _ _` tells more than they do.
  const dashes = new Set(lines.head(0).match(/_+/g)?.slice(0, SAMPLE));
  const [dash] = dashes;
  if (dashes.size === 1 && pitch.across % (dash.length + 1) === 0 && pitch.across > 0)
    pitch.across = dash.length + 1;
  if (pitch.across <= 1) return undefined;

  const strips = yield* lines.map((line, list) => {
    for (let copy = line ? 2 : 1; copy > 0; copy--) list.add(lines.starts[line], lines.ends[line]);
  });
  const lattice = latticeOf(
    pitch,
    new Int32Array(strips.count + 1).map((_, row) => row),
  );
  return { form: 'underscore', strips, cutter: underscoreCutter(strokes, pitch), separator: '', lattice };
}

function underscoreCutter(strokes: Uint8Array, { across, width }: Pitch): Cutter {
  return (text, from, to, cells, strip) => {
    const walls = strip % 2 === 0;
    for (let at = from; at < to; at += across) {
      const stroke: Stroke = strokes[text.charCodeAt(at)];
      cells.add((walls && at - from <= width) || stroke === Stroke.Vertical ? BAR : SPACE, at, at + 1);
      const end = Math.min(at + across, to);
      if (end === at + 1) break;
      let symbol = SPACE;
      for (let inner = at + 1; inner < end; inner++) {
        const char = text[inner];
        if (char === '|') symbol = ASKEW;
        else if (walls && char === '_') symbol = BAR;
        else if (!walls && char !== '_' && char !== ' ') symbol = cells.alphabet.ofCode(char.charCodeAt(0));
      }
      cells.add(symbol, at + 1, end);
    }
  };
}
