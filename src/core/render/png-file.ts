import crc32 from 'crc-32';
import { Zlib } from 'fflate';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** Eight bits a pixel, indexed colour, and the standard compression and filters, not interlaced. */
const FORMAT = [8, 3, 0, 0, 0];

/** The byte before each line tells how it is filtered. */
const AS_IT_IS = 0;
const MINUS_LINE_ABOVE = 2;

/** Writes an indexed PNG line by line, so that the image is never whole in memory or compressed in one go. */
export class PngFile {
  private readonly parts: Uint8Array[] = [SIGNATURE];
  private readonly zlib = new Zlib({ level: 3, mem: 6 }, (data) => this.addChunk('IDAT', data));
  private readonly line: Uint8Array;

  /** The palette's colours are written `#rrggbb`. */
  constructor(width: number, height: number, palette: readonly string[]) {
    this.line = new Uint8Array(1 + width);
    this.addChunk('IHDR', Uint8Array.from([...bigEndian(width), ...bigEndian(height), ...FORMAT]));
    const colours = palette.flatMap((colour) => bigEndian(parseInt(colour.slice(1), 16)).slice(1));
    this.addChunk('PLTE', Uint8Array.from(colours));
  }

  /** Both are ASCII. */
  addText(keyword: string, text: string): void {
    this.addChunk('tEXt', new TextEncoder().encode(`${keyword}\0${text}`));
  }

  addLine(pixels: Uint8Array): void {
    this.line[0] = AS_IT_IS;
    this.line.set(pixels, 1);
    this.zlib.push(this.line);
  }

  repeatLine(): void {
    this.line.fill(0)[0] = MINUS_LINE_ABOVE;
    this.zlib.push(this.line);
  }

  end(): Uint8Array {
    this.zlib.push(new Uint8Array(), true);
    this.addChunk('IEND', new Uint8Array());
    const file = new Uint8Array(this.parts.reduce((length, part) => length + part.length, 0));
    let offset = 0;
    for (const part of this.parts) {
      file.set(part, offset);
      offset += part.length;
    }
    return file;
  }

  private addChunk(type: string, data: Uint8Array): void {
    const name = new TextEncoder().encode(type);
    const checksum = crc32.buf(data, crc32.buf(name));
    this.parts.push(
      Uint8Array.from(bigEndian(data.length)),
      name,
      data,
      Uint8Array.from(bigEndian(checksum)),
    );
  }
}

const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
