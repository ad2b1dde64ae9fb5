import { Unzlib } from 'fflate';
import { eachStretch, every, SLICE, type Task } from '../../task';
import { viewOf } from './byte-form';

// No library decodes a PNG in slices, so only the inflating is left to one. What cannot be decoded throws.

/** What the chunks of a PNG say. */
export interface PngChunks {
  width: number;
  height: number;
  /** The bits of one channel. */
  depth: number;
  channels: number;
  isInterlaced: boolean;
  /** Three bytes for each colour, and the alpha of the first few. */
  palette?: Uint8Array;
  alphas?: Uint8Array;
  text: Record<string, string>;
  /** The packed rows, in pieces that inflate to a megabyte at the most. */
  packed: Uint8Array[];
}

/** Rows of pixels, each after a byte that names its filter. They are all of a picture, or a pass of an interlaced one. */
export interface Pass {
  bytes: Uint8Array;
  stride: number;
  rows: number;
  cols: number;
  /** Its first pixel's place in the picture, and the distance to the next. */
  top: number;
  left: number;
  down: number;
  across: number;
}

const PIECE = 1024;
const INDEXED = 3;
const CHANNELS: Partial<Record<number, number>> = { 0: 1, 2: 3, [INDEXED]: 1, 4: 2, 6: 4 };
const WHOLE = [[0, 0, 1, 1]];
/** The `top`, `left`, `down` and `across` of each pass. */
const ADAM7 = [
  [0, 0, 8, 8],
  [0, 4, 8, 8],
  [4, 0, 8, 4],
  [0, 2, 4, 4],
  [2, 0, 4, 2],
  [0, 1, 2, 2],
  [1, 0, 2, 1],
];

const enum Filter {
  None,
  Sub,
  Up,
  Average,
  Paeth,
}

export function chunksOf(bytes: Uint8Array): PngChunks {
  const view = viewOf(bytes);
  const latin1 = (from: number, to: number): string =>
    Array.from(bytes.subarray(from, to), (byte) => String.fromCharCode(byte)).join('');
  const [depth, colourType, , , interlace] = bytes.subarray(24, 29);
  const [width, height, channels] = [view.getUint32(16), view.getUint32(20), CHANNELS[colourType]];
  const depths = channels === 1 ? [1, 2, 4, 8, 16] : [8, 16];
  if (latin1(12, 16) !== 'IHDR' || !width || !height || !channels || !depths.includes(depth) || interlace > 1)
    throw new Error('invalid header');
  const png: PngChunks = { width, height, depth, channels, isInterlaced: !!interlace, text: {}, packed: [] };
  for (let at = 8, type; type !== 'IEND';) {
    const from = at + 8;
    const to = from <= bytes.length ? from + view.getUint32(at) : Infinity;
    if (to > bytes.length) throw new Error('unexpected end of file');
    const data = bytes.subarray(from, to);
    type = latin1(at + 4, from);
    if (type === 'PLTE' && colourType === INDEXED) png.palette = data;
    else if (type === 'tRNS') png.alphas = data;
    else if (type === 'tEXt')
      png.text[latin1(from, from + data.indexOf(0))] = new TextDecoder().decode(
        data.subarray(data.indexOf(0) + 1),
      );
    else if (type === 'IDAT')
      for (let part = 0; part < data.length; part += PIECE)
        png.packed.push(data.subarray(part, part + PIECE));
    at = to + 4;
  }
  return png;
}

/** Inflates the rows and undoes their filters. */
export function* passesOf({ width, height, depth, channels, isInterlaced, packed }: PngChunks): Task<Pass[]> {
  const shapes = (isInterlaced ? ADAM7 : WHOLE)
    .map(([top, left, down, across]) => {
      const [rows, cols] = [Math.ceil((height - top) / down), Math.ceil((width - left) / across)];
      return { top, left, down, across, rows, cols, stride: 1 + Math.ceil((cols * channels * depth) / 8) };
    })
    .filter(({ rows, cols }) => rows > 0 && cols > 0);
  const all = yield* inflated(
    packed,
    shapes.reduce((sum, { rows, stride }) => sum + rows * stride, 0),
  );
  let end = 0;
  const passes = shapes.map((shape) => ({
    ...shape,
    bytes: all.subarray(end, (end += shape.rows * shape.stride)),
  }));
  const pixel = Math.ceil((channels * depth) / 8);
  for (const pass of passes)
    yield* eachStretch(pass.rows, pass.stride - 1, (y, from, to) => unfilter(pass, pixel, y, from, to));
  return passes;
}

function* inflated(packed: Uint8Array[], size: number): Task<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Unzlib((chunk) => {
    bytes.set(chunk.subarray(0, size - filled), filled);
    filled = Math.min(size, filled + chunk.length);
  });
  yield* every(packed.length, SLICE, (index) => {
    inflater.push(packed[index], index === packed.length - 1);
    return filled < size;
  });
  if (filled < size) throw new Error('unexpected end of data');
  return bytes;
}

/** Adds to each byte what the row's filter foretold from the bytes one `pixel` to its left, above it, and above that. */
function unfilter({ bytes, stride }: Pass, pixel: number, y: number, from: number, to: number): void {
  const filter: Filter = bytes[y * stride];
  if (filter > Filter.Paeth) throw new Error('invalid filter');
  for (let x = from, at = y * stride + 1 + from; x < to && filter !== Filter.None; x++, at++) {
    const left = x < pixel ? 0 : bytes[at - pixel];
    const above = y === 0 ? 0 : bytes[at - stride];
    if (filter === Filter.Sub) bytes[at] += left;
    else if (filter === Filter.Up) bytes[at] += above;
    else if (filter === Filter.Average) bytes[at] += (left + above) >> 1;
    else bytes[at] += paeth(left, above, x < pixel || y === 0 ? 0 : bytes[at - stride - pixel]);
  }
}

function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}
