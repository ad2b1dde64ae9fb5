import { bandsOf, isEndpoint, Shade } from '../shade';
import type { Palette } from './palette';
import { cornersOf, type Colour, moved, type Pen, type Point } from './pen';

// The one shape of each thing that is drawn, whether in a cell or in a legend.

/** A triangle that points along `way`, which is one unit long. */
export function arrow(pen: Pen, colour: Colour, centre: Point, way: Point, radius: number): void {
  const corner = (ahead: number, right: number): Point =>
    moved(centre, radius * (ahead * way.x - right * way.y), radius * (ahead * way.y + right * way.x));
  pen.polygon(colour, [corner(0.95, 0), corner(-0.65, 0.95), corner(-0.65, -0.95)]);
}

/** They differ in shape for the sake of grey printers: the start is a disc, a goal a diamond, and any other a square. */
export function marker(pen: Pen, colour: Colour, centre: Point, shade: Shade, radius: number): void {
  const { x, y } = centre;
  const [half, tip] = [radius * 0.8, radius * 1.25];
  if (shade === Shade.Start) return pen.disc(colour, centre, radius);
  if (shade !== Shade.Goal) return pen.polygon(colour, cornersOf(x - half, y - half, x + half, y + half));
  pen.polygon(colour, [
    moved(centre, 0, -tip),
    moved(centre, tip, 0),
    moved(centre, 0, tip),
    moved(centre, -tip, 0),
  ]);
}

export function slash(pen: Pen, colour: Colour, centre: Point, reach: number, width: number, lean = 1): void {
  pen.line(colour, moved(centre, -reach, reach * lean), moved(centre, reach, -reach * lean), width);
}

export function cross(pen: Pen, colour: Colour, centre: Point, reach: number, width: number): void {
  for (const lean of [1, -1]) slash(pen, colour, centre, reach, width, lean);
}

const dot = (pen: Pen, colour: Colour, centre: Point, reach: number): void => pen.disc(colour, centre, reach);

/** What a solver gave up is struck out, and what waits has a dot, so that colour is not all that tells them apart. */
export const STRIKES = [
  [Shade.Backtracked, slash],
  [Shade.CrossedOut, cross],
  [Shade.Queued, dot],
] as const;

/** Trémaux's mark for a passage that has been walked once or twice. */
export function tally(pen: Pen, colour: Colour, centre: Point, walked: number, radius: number): void {
  if (walked === 1) pen.disc(colour, centre, radius);
  else cross(pen, colour, centre, radius, radius * 0.65);
}

export function outline(pen: Pen, colour: Colour, corners: readonly Point[], width: number): void {
  corners.forEach((from, at) => pen.line(colour, from, corners[(at + 1) % corners.length], width));
}

/** How many times wider than high a shade's sample in a legend is. */
export const swatchWidth = (shade: Shade): number =>
  bandsOf(shade).length > 1 ? 2.5 : shade === Shade.Path || shade === Shade.Best ? 2 : 1;

/** A shade's sample in a legend, from the middle of its left side. */
export function swatch(pen: Pen, { fills, strikes }: Palette, left: Point, shade: Shade, size: number): void {
  const width = size * swatchWidth(shade);
  const centre = moved(left, width / 2, 0);
  if (isEndpoint(shade))
    return marker(pen, fills[shade], centre, shade, size * (shade === Shade.Start ? 0.48 : 0.4));
  if (shade === Shade.Path || shade === Shade.Best) {
    pen.line(fills[shade], moved(left, size / 6, 0), moved(left, width - size / 6, 0), size / 3);
    return arrow(pen, fills[shade], centre, { x: 1, y: 0 }, size / 2);
  }
  bandsOf(shade).forEach((band, at, { length }) => {
    const [from, to] = [at, at + 1].map((edge) => Math.round(left.x + (edge * width) / length));
    pen.polygon(
      fills[band],
      cornersOf(from, Math.round(left.y - size / 2), to, Math.round(left.y + size / 2)),
    );
  });
  STRIKES.find(([struck]) => struck === shade)?.[1](pen, strikes[shade], centre, size / 5, size / 10);
}
