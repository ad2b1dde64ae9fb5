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
  const strokes = strokesOf(underscores ? '' : posts);
  const { across, down, width } = yield* measure(lines, strokes, underscores ? Stroke.Vertical : Stroke.Post);
  if (underscores) return across > 1 ? yield* underscoreSheet(lines, strokes, across, width) : undefined;
  const isFrame = down > TALLEST || (down === lines.count - 1 && across === width);
  if (isFrame || across === 0 || down === 0) return undefined;
  if (across === 1 || down === 1) return box ? refuse('compact-box', lines.span(0)) : undefined;

  const firstStrips = new IntList();
  for (let line = 0; line < lines.count; line++) if (line % down <= 1) firstStrips.push(line);
  if ((lines.count - 1) % down !== 0) refuse('askew', lines.span(lines.count - 1));
  firstStrips.push(lines.count);
  const lattice = {
    width: 2 * Math.ceil(width / across) + 1,
    pitch: across,
    firstStrips: firstStrips.view(),
  };
  const cutter = latticeCutter(lines, strokes, across, down);
  return { form: 'thin', strips: lines, cutter, separator: '', lattice };
}

/** The lattice's pitch, from where its posts stand. A line that is being typed has slipped, so it has no say. */
function* measure(
  lines: Lines,
  strokes: Uint8Array,
  post: Stroke,
): Task<Record<'across' | 'down' | 'width', number>> {
  const { text, starts } = lines;
  const drawn = post === Stroke.Post ? lines : lines.slice(1);
  const lengths = Array.from({ length: Math.min(drawn.count, 33) }, (_, line) => drawn.length(line)).sort(
    (a, b) => a - b,
  );
  const usual = lengths[Math.floor(lengths.length * (lengths.length > 3 ? 0.75 : 0.5))];
  let [across, down] = [0, 0];
  yield* each(lines.count, lines.weight, (line) => {
    const length = lines.length(line);
    for (let col = 0; col < length; col++) {
      const stroke: Stroke = strokes[text.charCodeAt(starts[line] + col)];
      if (stroke !== post) continue;
      if (length === usual && (across === 0 || col % across !== 0)) across = gcd(across, col);
      if (col === 0 || col === usual - 1) down = gcd(down, line);
    }
  });
  return { across, down, width: usual - 1 };
}

function latticeCutter(lines: Lines, strokes: Uint8Array, pitch: number, down: number): Cutter {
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
    for (let at = from; at < to; at += pitch) {
      const code = text.charCodeAt(at);
      const stroke: Stroke = strokes[code];
      cells.add(walls || stroke >= Stroke.Vertical ? BAR : cells.alphabet.ofCode(code), at, at + 1);
      const end = Math.min(at + pitch, to);
      if (end === at + 1) break;
      let symbol = symbolIn(at + 1, end);
      // A tall room's label may be on any of its lines.
      for (let line = strip + 1; !walls && symbol === SPACE && line % down !== 0; line++) {
        const shift = lines.starts[line] - from;
        symbol = symbolIn(at + 1 + shift, Math.min(at + pitch + shift, lines.ends[line]));
      }
      cells.add(symbol, at + 1, end);
    }
  };
}

/** Here a room and the wall below it share their characters, so each line is two strips. */
function* underscoreSheet(lines: Lines, strokes: Uint8Array, pitch: number, width: number): Task<Sheet> {
  const strips = yield* lines.map((line, list) => {
    for (let copy = line ? 2 : 1; copy > 0; copy--) list.add(lines.starts[line], lines.ends[line]);
  });
  const cutter: Cutter = (text, from, to, cells, strip) => {
    const walls = strip % 2 === 0;
    for (let at = from; at < to; at += pitch) {
      const stroke: Stroke = strokes[text.charCodeAt(at)];
      cells.add(walls || stroke === Stroke.Vertical ? BAR : SPACE, at, at + 1);
      const end = Math.min(at + pitch, to);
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
  const firstStrips = Int32Array.from({ length: strips.count + 1 }, (_, row) => row);
  const lattice = { width: 2 * Math.ceil(width / pitch) + 1, pitch, firstStrips };
  return { form: 'underscore', strips, cutter, separator: '', lattice };
}
