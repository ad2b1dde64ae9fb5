import { IntList } from '../../int-list';
import { each } from '../../task';
import { ASKEW, BAR, SPACE } from '../text/alphabet';
import { isSpace, type Lines } from '../text/lines';
import { refuse } from '../text/problem';
import { HORIZONTAL, isBoxDrawing } from '../text/symbols';
import type { Cutter } from './cutters';
import type { RowForm } from './form';
import { measure, onLattice, type Pitch, SIDE, Stroke, strokesOf } from './lattice';

/** Rooms taller than this are the inside of a frame. */
const TALLEST = 4;
const TOP = new RegExp(`^[${HORIZONTAL}+o─-╿.\\sSEGFAB^v]+$`, 'i');

/** Lines between posts on a regular lattice: `+--+`, `o---o` or box drawing. */
export const thin: RowForm = {
  name: (t) => t('thin walls'),
  *propose({ rows }) {
    const top = rows.head(0);
    if (rows.count < 2 || !TOP.test(top)) return undefined;
    const box = [...top].some(isBoxDrawing);
    const posts = ['+', 'o', 'O', '.'].find((post) => top.includes(post)) ?? '';
    if (!(box || posts) || !(yield* rows.holds(SIDE))) return undefined;

    const lines = yield* rows.dedent();
    const strokes = strokesOf(posts);
    const pitch = yield* measure(lines, strokes, Stroke.Post);
    const { across, down, width } = pitch;
    const isFrame = down > TALLEST || (down === lines.count - 1 && across === width);
    if (isFrame || across === 0 || down === 0) return undefined;
    if (across === 1 || down === 1) return box ? refuse('compact-box', lines.first) : undefined;
    if ((lines.count - 1) % down !== 0) refuse('askew', lines.span(lines.count - 1));

    const firstStrips = new IntList(lines.count + 1);
    yield* each(lines.count, 2, (line) => line % down <= 1 && firstStrips.push(line));
    firstStrips.push(lines.count);
    const lattice = { firstStrips: firstStrips.view(), strokes: box ? '─│' : '-|' };
    return onLattice(lines, latticeCutter(lines, strokes, pitch), pitch, lattice);
  },
};

function latticeCutter(lines: Lines, strokes: Uint8Array, { across, down, width }: Pitch): Cutter {
  return ({ text, strip, from, to, at, until }, cells) => {
    const walls = strip % down === 0;
    /** What a stretch between two lattice columns holds: a line, a label or nothing. */
    const symbolIn = (first: number, end: number): number => {
      let [label, labelEnd, symbol] = [-1, -1, SPACE];
      for (let inner = first; inner < end; inner++) {
        const code = text.charCodeAt(inner);
        const stroke: Stroke = strokes[code];
        if (stroke === Stroke.Horizontal && walls) symbol = BAR;
        else if (stroke === Stroke.Vertical || (stroke === Stroke.Post && walls)) return ASKEW;
        else if (!isSpace(code)) [label, labelEnd] = [label < 0 ? inner : label, inner + 1];
      }
      return label < 0 ? symbol : cells.alphabet.ofToken(text.slice(label, labelEnd));
    };
    for (; at < until; at += across) {
      const code = text.charCodeAt(at);
      const stroke: Stroke = strokes[code];
      const isPost = walls && at - from <= width;
      cells.add(isPost || stroke >= Stroke.Vertical ? BAR : cells.alphabet.ofCode(code), at, at + 1);
      const end = Math.min(at + across, to);
      if (end === at + 1) return to;
      let symbol = symbolIn(at + 1, end);
      // A tall room's label may be on any of its lines.
      for (let line = strip + 1; !walls && symbol === SPACE && line % down !== 0; line++) {
        const shift = lines.starts[line] - from;
        symbol = symbolIn(at + 1 + shift, Math.min(at + across + shift, lines.ends[line]));
      }
      cells.add(symbol, at + 1, end);
    }
    return at;
  };
}
