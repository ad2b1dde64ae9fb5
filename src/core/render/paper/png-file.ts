import crc32 from 'crc-32';
import { Zlib } from 'fflate';
import { each, SLICE, type Task } from '../../task';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** Eight bits a pixel, indexed colour, and the standard compression and filters, not interlaced. */
const FORMAT = [8, 3, 0, 0, 0];

/** The byte before each line tells how it is filtered. */
const MINUS_LINE_ABOVE = 2;

/** Writes an indexed PNG a few lines at a time, so that the image is never whole in memory or compressed in one go. */
export class PngFile {
  private readonly data: Uint8Array[] = [];
  private readonly zlib = new Zlib({ level: 3, mem: 6 }, (data) => this.data.push(...chunk('IDAT', data)));
  private readonly above: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.above = new Uint8Array(width);
  }

  *addLines(pixels: Uint8Array): Task<void> {
    const { width, above } = this;
    const bytes = new Uint8Array(pixels.length + pixels.length / width);
    for (let from = 0, to = 0; from < pixels.length;) {
      bytes[to++] = MINUS_LINE_ABOVE;
      for (let x = 0; x < width; x++, from++) {
        bytes[to++] = pixels[from] - above[x];
        above[x] = pixels[from];
      }
    }
    const piece = 4 * SLICE;
    yield* each(bytes.length / piece, SLICE, (at) =>
      this.zlib.push(bytes.subarray(at * piece, (at + 1) * piece)),
    );
  }

  /** Each colour is red, green and blue. The texts and their keywords are ASCII. */
  end(palette: number[][], texts: Record<string, string>): Uint8Array {
    this.zlib.push(new Uint8Array(), true);
    return joined([
      SIGNATURE,
      ...chunk('IHDR', Uint8Array.from([...bigEndian(this.width), ...bigEndian(this.height), ...FORMAT])),
      ...chunk('PLTE', Uint8Array.from(palette.flat())),
      ...Object.entries(texts).flatMap((entry) => chunk('tEXt', new TextEncoder().encode(entry.join('\0')))),
      ...this.data,
      ...chunk('IEND', new Uint8Array()),
    ]);
  }
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const name = new TextEncoder().encode(type);
  return [bigEndian(data.length), name, data, bigEndian(crc32.buf(data, crc32.buf(name)))];
}

const bigEndian = (value: number): Uint8Array => Uint8Array.from([24, 16, 8, 0], (shift) => value >>> shift);

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
