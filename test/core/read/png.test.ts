import assert from 'node:assert/strict';
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { convertIndexedToRgb, decode } from 'fast-png';
import { seeded } from '../../../src/core/random';
import { textOfBytes } from '../../../src/core/read/bytes/bytes';
import { inkOf } from '../../../src/core/read/bytes/inks';
import { inksOf } from '../../../src/core/read/bytes/png';
import { chunksOf } from '../../../src/core/read/bytes/png-samples';
import { problemIn } from '../../../src/core/read/text/problem';
import { finish } from '../../../src/core/task';

const settings = { seed: 1, numRuns: Number(process.env.MAZE_RUNS ?? 300) };

function chunk(type: string, data: ArrayLike<number>): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Uint8Array.from(data), Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** The pixels of an 8 by 8 tile, by the pass that holds each. */
const TILE = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

/** Pictures of random bytes under random filters. Each kind is a colour type, its channels and their depth. */
const files = fc
  .record({
    kind: fc.constantFrom(
      [0, 1, 8],
      [0, 1, 16],
      [2, 3, 8],
      [2, 3, 16],
      [3, 1, 1],
      [3, 1, 2],
      [3, 1, 4],
      [3, 1, 8],
      [4, 2, 8],
      [6, 4, 8],
      [6, 4, 16],
    ),
    width: fc.integer({ min: 1, max: 70 }),
    height: fc.integer({ min: 1, max: 40 }),
    interlace: fc.nat(1),
    seed: fc.nat(),
  })
  // The library that we compare with does not interlace pixels of less than a byte.
  .filter(({ kind, interlace }) => !interlace || kind[2] >= 8)
  .map(({ kind: [type, channels, depth], width, height, interlace, seed }) => {
    const random = seeded(seed);
    const noise = (length: number) => Array.from({ length }, () => random(256));
    const rows = [...(interlace ? '1234567' : '0')].flatMap((pass) =>
      Array.from({ length: height }, (_, y) => {
        const { length } = [...Array(width).keys()].filter((x) => !interlace || TILE[y % 8][x % 8] === pass);
        return length ? [random(5), ...noise(Math.ceil((length * channels * depth) / 8))] : [];
      }).flat(),
    );
    const packed = deflateSync(Uint8Array.from(rows));
    const split = random(packed.length);
    return Buffer.concat([
      Buffer.from('89504e470d0a1a0a', 'hex'),
      chunk('IHDR', [0, 0, 0, width, 0, 0, 0, height, depth, type, 0, 0, interlace]),
      ...(type === 3 ? [chunk('PLTE', noise(3 << depth)), chunk('tRNS', noise(2))] : []),
      chunk('IDAT', packed.subarray(0, split)),
      chunk('IDAT', packed.subarray(split)),
      chunk('IEND', []),
    ]);
  });

function inksByLibrary(file: Uint8Array): Uint8Array {
  const png = decode(file);
  const [samples, channels] = png.palette ? [convertIndexedToRgb(png), 4] : [png.data, png.channels];
  return Uint8Array.from({ length: png.width * png.height }, (_, pixel) => {
    const own = [...samples.subarray(pixel * channels, (pixel + 1) * channels)].map((value) =>
      png.depth > 8 ? value >> 8 : value,
    );
    const [red, green, blue] = channels > 2 ? own : [own[0], own[0], own[0]];
    return inkOf(red, green, blue, channels % 2 ? 255 : own[channels - 1]);
  });
}

describe('a PNG', () => {
  it('of any kind, under any filters, has the pixels that a library finds', () => {
    const property = fc.property(files, (file) =>
      assert.deepEqual(finish(inksOf(chunksOf(file))).inks, inksByLibrary(file)),
    );
    fc.assert(property, settings);
  });

  it('that is damaged is read or refused, and never a fault of ours', () => {
    const property = fc.property(files, fc.nat(), fc.nat(255), fc.boolean(), (file, place, byte, isCut) => {
      // The two high bytes of the height and the width are left alone, as a huge picture is only slow.
      const at = 19 + (place % (file.length - 19));
      const damaged = isCut
        ? file.subarray(0, at)
        : Uint8Array.from(file).fill(at > 19 && at < 23 ? 0 : byte, at, at + 1);
      try {
        const task = textOfBytes(damaged);
        if (task) finish(task());
      } catch (error) {
        problemIn(error);
      }
    });
    fc.assert(property, settings);
  });
});
