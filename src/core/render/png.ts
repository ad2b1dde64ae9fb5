import { type Axis, formatLattice, LATTICE_KEYWORD } from '../read/bytes/pixel-lattice';
import { each, type Task } from '../task';
import type { Picture } from './picture';
import { PngFile } from './png-file';
import { printColourOf, Shade, SHADES } from './shade';
import { DISC_RADIUS, isMarker, type Plate, type Sheet, sheetOf, STAR } from './sheet';

/** The pixels along the maze's longer side, unless that would leave a cell less than one. */
const LONGEST_SIDE = 4096;

/** Two centimetres at 300 dots an inch. */
const MAX_PITCH = 240;

/** In a smaller room a marker's shape would not show, so it fills the room. */
const MIN_SHAPED_ROOM = 6;

export function* pngOf(picture: Picture): Task<Uint8Array> {
  const sheet = sheetOf(picture, pitchOf(picture));
  const file = new PngFile(sheet.width, sheet.height, SHADES.map(printColourOf));
  const { thin, width, height } = picture;
  const pitch = pitchOf(picture);
  const axis = (cells: number): Axis => ({
    from: sheet.plates[0].edge(0),
    count: thin ? cells >> 1 : cells,
    pitch,
    line: pitch - sheet.room,
  });
  file.addText(LATTICE_KEYWORD, formatLattice([axis(width), axis(height)]));
  const pixels = new Uint8Array(sheet.width);
  // The row of the lattice that each plate has on the current line. It is -1 in the top margin.
  const rows = sheet.plates.map(() => -1);
  let marked = false;
  yield* each(sheet.height, sheet.width, (line) => {
    let changed = line === 0 || marked;
    sheet.plates.forEach(({ edge }, plate) => {
      for (; rows[plate] < picture.height && edge(rows[plate] + 1) <= line; rows[plate]++) changed = true;
    });
    if (!changed) return file.repeatLine();
    const isRow = (y: number): boolean => y >= 0 && y < picture.height;
    pixels.fill(Shade.Floor);
    sheet.plates.forEach((plate, index) => {
      if (isRow(rows[index])) paintPlate(pixels, plate, rows[index], picture.width);
    });
    marked = isRow(rows[0]) && paintMarkers(pixels, picture, sheet, rows[0], line);
    file.addLine(pixels);
  });
  return file.end();
}

function pitchOf({ width, height, thin }: Picture): number {
  const span = thin ? 2 : 1;
  const rooms = Math.floor(Math.max(width, height) / span);
  return Math.max(span, Math.min(MAX_PITCH, Math.floor(LONGEST_SIDE / rooms)));
}

function paintPlate(pixels: Uint8Array, { edge, shadeAt }: Plate, y: number, width: number): void {
  for (let x = 0; x < width; x++) {
    const shade = shadeAt(y, x);
    if (shade === Shade.Floor) continue;
    for (let pixel = edge(x), end = edge(x + 1); pixel < end; pixel++) pixels[pixel] = shade;
  }
}

/** Paints one line of the markers in row `y`, and tells whether there are any. */
function paintMarkers(pixels: Uint8Array, picture: Picture, sheet: Sheet, y: number, line: number): boolean {
  const { room } = sheet;
  const { edge } = sheet.plates[0];
  const fromCentre = (pixel: number): number => (pixel + 0.5) / room - 0.5;
  const down = fromCentre(line - edge(y));
  let found = false;
  for (let x = 0; x < picture.width; x++) {
    const shade: Shade = picture.shades[y * picture.width + x];
    if (!isMarker(shade)) continue;
    found = true;
    const covers = shade === Shade.Start ? isInDisc : isInStar;
    for (let pixel = 0; pixel < room; pixel++) {
      if (room < MIN_SHAPED_ROOM || covers(fromCentre(pixel), down)) pixels[edge(x) + pixel] = shade;
    }
  }
  return found;
}

const isInDisc = (x: number, y: number): boolean => x * x + y * y <= DISC_RADIUS ** 2;

/** A point is inside when a ray from it crosses an odd number of sides. */
function isInStar(x: number, y: number): boolean {
  let inside = false;
  STAR.forEach(([x1, y1], corner) => {
    const [x2, y2] = STAR[(corner + 1) % STAR.length];
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
  });
  return inside;
}
