import { ASKEW, BAR, SPACE } from '../text/alphabet';
import type { Cutter } from './cutters';
import type { RowForm } from './form';
import { measure, onLattice, type Pitch, SIDE, Stroke, strokesOf } from './lattice';

/** `|_  |_|`. A room and the wall below it share their characters, so each line is two strips. */
export const underscore: RowForm = {
  name: (t) => t('underscores and pipes'),
  *propose({ rows }) {
    if (rows.count < 2 || !/^[\s.]*_[\s_.]*$/.test(rows.head(0)) || !(yield* rows.holds(SIDE)))
      return undefined;
    const lines = yield* rows.dedent();
    const strokes = strokesOf('');
    const pitch = yield* measure(lines.slice(1), strokes, Stroke.Vertical);
    // Where there are few pipes, a top line such as ` _ _ _` tells more than they do.
    const dashes = new Set(
      lines
        .head(0)
        .replace(/(?<=.{200})_+$/, '')
        .match(/_+/g),
    );
    const [dash] = dashes;
    if (dashes.size === 1 && pitch.across % (dash.length + 1) === 0 && pitch.across > 0)
      pitch.across = dash.length + 1;
    if (pitch.across <= 1) return undefined;

    const strips = yield* lines.map((line, list) => {
      for (let copy = line ? 2 : 1; copy > 0; copy--) list.add(lines.starts[line], lines.ends[line]);
    });
    const firstStrips = new Int32Array(strips.count + 1).map((_, row) => row);
    return onLattice(strips, underscoreCutter(strokes, pitch), pitch, {
      firstStrips,
      strokes: '_|',
      sharesLines: true,
    });
  },
};

function underscoreCutter(strokes: Uint8Array, { across, width }: Pitch): Cutter {
  return ({ text, strip, from, to, at, until }, cells) => {
    const walls = strip % 2 === 0;
    for (; at < until; at += across) {
      const stroke: Stroke = strokes[text.charCodeAt(at)];
      cells.add((walls && at - from <= width) || stroke === Stroke.Vertical ? BAR : SPACE, at, at + 1);
      const end = Math.min(at + across, to);
      if (end === at + 1) return to;
      let symbol = SPACE;
      for (let inner = at + 1; inner < end; inner++) {
        const char = text[inner];
        if (char === '|') symbol = ASKEW;
        else if (walls && char === '_') symbol = BAR;
        else if (!walls && char !== '_' && char !== ' ') symbol = cells.alphabet.ofCode(char.charCodeAt(0));
      }
      cells.add(symbol, at + 1, end);
    }
    return at;
  };
}
