import { COL_CHANGE, ROW_CHANGE } from '../../maze/direction';
import type { Details } from '../details';
import { isEndpoint, isWall, Shade } from '../shade';
import type { Frame } from './frame';
import { cornersOf, moved, type Pen } from './pen';
import { STRIKES, tally } from './shapes';

/** Smaller than this many points, digits cannot be read. */
const LEAST_TEXT = 6.5;

/** The size of a cell's number, as a share of the pitch: as large as lets it fit. */
const numberSize = (digits: number): number => Math.min(0.42, 1.25 / digits);

export const isLegible = ({ pitch, point }: Pick<Frame, 'pitch' | 'point'>, digits: number): boolean =>
  numberSize(digits) * pitch >= LEAST_TEXT * point;

/** A cell has its number in the middle, so its strike goes to a corner. */
export function paintStrikes(pen: Pen, frame: Frame, hasNumbers: boolean): void {
  const { pyramid, palette, pitch, point } = frame;
  const [shift, reach] = hasNumbers ? [0.3 * pitch, 0.07 * pitch] : [0, 0.12 * pitch];
  for (const [shade, strike] of STRIKES) {
    if (!pyramid.holds(shade)) continue;
    frame.eachRoom((room, index) => {
      if (pyramid.picture.shades[index] !== +shade) return;
      strike(
        pen,
        palette.strikes[shade],
        moved(frame.centreOf(room), -shift, -shift),
        reach,
        Math.max(point, pitch / 20),
      );
    });
  }
}

/** How far a costly cell's tint is from its sides, where the solver's shade shows round it. */
const COST_INSET = 0.1;

/** A costly cell keeps its tint whatever else it shows. */
export function paintCostTints(pen: Pen, frame: Frame, { costs }: Details): void {
  const inset = Math.max(1, Math.round(frame.pitch * COST_INSET));
  for (const [index, , tint] of costs) {
    const [{ x, y }, , far] = frame.boxOf(frame.cellAt(index));
    if (tint !== Shade.Floor)
      pen.polygon(frame.palette.fills[tint], cornersOf(x + inset, y + inset, far.x - inset, far.y - inset));
  }
}

/** A cost gives way to a number, a line or a marker, and goes to the bottom right corner. */
export function paintCosts(pen: Pen, frame: Frame, { costs, numbers }: Details): void {
  const { palette, pitch, point, pyramid } = frame;
  for (const [index, text, tint] of costs) {
    const centre = frame.centreOf(frame.cellAt(index));
    const isAlone =
      !numbers &&
      !frame.placing.leavesRoom &&
      pyramid.picture.shades[index] < +Shade.Best &&
      !STRIKES.some(([shade]) => pyramid.picture.shades[index] === +shade);
    const size = isAlone
      ? pitch * numberSize(text.length)
      : Math.max(LEAST_TEXT * point, pitch * Math.min(0.25, 0.9 / text.length));
    if (
      size < LEAST_TEXT * point ||
      (!isAlone && size * text.length > pitch * (text.length > 1 ? 0.9 : 0.33))
    )
      continue;
    if (isAlone) pen.text(palette.letters[tint], centre, text, { size, anchor: 'middle' });
    else
      pen.text(palette.letters[tint], moved(centre, pitch * 0.44, pitch * 0.34), text, {
        size,
        anchor: 'end',
      });
  }
}

/** Trémaux's marks lie just inside the sides of each room, beside the route's line. */
export function paintTallies(pen: Pen, frame: Frame, { tallies }: Details): void {
  const { pitch, palette } = frame;
  for (const [index, all] of tallies) {
    for (let way = 0, rest = all; rest; way++, rest >>= 2) {
      const at = moved(
        frame.centreOf(frame.cellAt(index)),
        COL_CHANGE[way] * pitch * 0.36,
        ROW_CHANGE[way] * pitch * 0.36,
      );
      if (rest & 3) tally(pen, palette.text, at, rest & 3, pitch * 0.07);
    }
  }
}

/** On the route a number sits on a bead of the line's colour. */
export function paintNumbers(pen: Pen, frame: Frame, { numbers = [] }: Details): void {
  const { palette, pitch, pyramid } = frame;
  for (const [index, text] of numbers) {
    if (!isLegible(frame, text.length)) continue;
    const shade: Shade = pyramid.picture.shades[index];
    const centre = frame.centreOf(frame.cellAt(index));
    const isOnRoute = shade === Shade.Path || isEndpoint(shade);
    const size = pitch * numberSize(text.length) * (isOnRoute ? (text.length > 3 ? 0.8 : 0.86) : 1);
    if (shade === Shade.Path) pen.disc(palette.fills[shade], centre, pitch * (text.length > 2 ? 0.36 : 0.3));
    pen.text(palette.letters[shade], centre, text, { size, anchor: 'middle', bold: isOnRoute });
  }
}

/** Rules open ground into cells, for a student to write in. */
export function paintGridLines(pen: Pen, frame: Frame): void {
  const { pyramid, palette, pitch, columns, rows } = frame;
  const { picture } = pyramid;
  const { shades, width, height } = picture;
  const thickness = Math.ceil(pitch / 50);
  const colour = palette.fills[Shade.Unseen];
  frame.eachRoom(({ x, y }, index) => {
    if (isWall(shades[index])) return;
    const [left, top, right, bottom] = [columns.edge(x), rows.edge(y), columns.edge(x + 1), rows.edge(y + 1)];
    const isOpen = (delta: number, isEdge: boolean): boolean => isEdge || !isWall(shades[index + delta]);
    if (isOpen(1, x === width - 1)) pen.polygon(colour, cornersOf(right - thickness, top, right, bottom));
    if (isOpen(width, y === height - 1))
      pen.polygon(colour, cornersOf(left, bottom - thickness, right, bottom));
    if (x === 0) pen.polygon(colour, cornersOf(left, top, left + thickness, bottom));
    if (y === 0) pen.polygon(colour, cornersOf(left, top, right, top + thickness));
  });
}
