import assert from 'node:assert/strict';
import { encode as encodeBmp } from 'bmp-ts';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { textOfBytes } from '../../../src/core/read/bytes/bytes';
import { problemIn } from '../../../src/core/read/text/problem';
import { finish } from '../../../src/core/task';
import { pictureOf, readOf } from '../../support/forms';
import { corridors, diceOf } from '../../support/people';

const COLOURS = { '#': [10, 10, 10], '.': [255, 255, 255], S: [0, 200, 0], E: [230, 0, 0] };

interface Painted {
  width: number;
  height: number;
  colourAt: (y: number, x: number) => number[];
}

/** `edge` says at which pixel each row or column of the lattice begins. */
function painted(rows: string[], edge: (index: number) => number, margin = 0, colours = COLOURS): Painted {
  const [width, height] = [rows[0].length, rows.length].map((count) => edge(count) + 2 * margin);
  const indexAt = Array.from({ length: Math.max(width, height) }, (_, pixel) =>
    [...Array(99).keys()].findLast((index) => edge(index) <= pixel - margin),
  );
  return { width, height, colourAt: (y, x) => colours[rows[indexAt[y]]?.[indexAt[x]] ?? '.'] };
}

const pixels = ({ width, height, colourAt }: Painted, order: (colour: number[]) => number[]) =>
  Uint8Array.from(
    Array.from({ length: width * height }, (_, pixel) =>
      order(colourAt(Math.floor(pixel / width), pixel % width)),
    ).flat(),
  );

const FILES: Record<string, (picture: Painted) => Uint8Array> = {
  png: (picture) => encode({ ...picture, channels: 3, data: pixels(picture, (colour) => colour) }),
  'png on no ground': (picture) =>
    encode({
      ...picture,
      channels: 4,
      data: pixels(picture, (colour) => (colour[2] === 255 ? [0, 0, 0, 0] : [...colour, 255])),
    }),
  bmp: (picture) =>
    encodeBmp({
      ...picture,
      bitPP: 24,
      data: Buffer.from(pixels(picture, ([red, green, blue]) => [255, blue, green, red])),
    }).data,
};

function readBytes(bytes: Uint8Array): string {
  try {
    const reading = readOf(finish(textOfBytes(bytes)()));
    return `${reading.maze?.grid.thin ? 'thin\n' : ''}${pictureOf(reading)}`;
  } catch (error) {
    return problemIn(error).code;
  }
}

describe('a picture reads back', () => {
  const side = fc.noBias(fc.integer({ min: 3, max: 8 }));
  const lattices = fc.tuple(side, side, fc.nat(999)).map((recipe) => corridors(...recipe));
  const files = fc.constantFrom(...Object.values(FILES));
  const settings = { seed: 1, numRuns: Number(process.env.MAZE_RUNS ?? 40) };

  it('in blocks of any size, with a margin', () => {
    const property = fc.property(
      lattices,
      fc.constantFrom(1, 2, 3, 7, 4.5, 6.3),
      fc.constantFrom(0, 1, 5),
      files,
      (rows, scale, margin, file) =>
        assert.equal(
          readBytes(file(painted(rows, (index) => Math.round(index * scale), margin))),
          rows.join('\n'),
        ),
    );
    fc.assert(property, settings);
  });

  it('in thin lines, as rooms', () => {
    const property = fc.property(
      lattices,
      fc.constantFrom([1, 3], [1, 10], [2, 16], [4, 10]),
      fc.constantFrom(0, 3),
      files,
      (rows, [line, pitch], margin, file) =>
        assert.equal(
          readBytes(file(painted(rows, (index) => (index >> 1) * pitch + (index & 1) * line, margin))),
          `thin\n${rows.join('\n')}`,
        ),
    );
    fc.assert(property, settings);
  });

  it('with gaps for endpoints, and with light walls', () => {
    const rows = ['###.#', '#...#', '#.#.#', '#...#', '#.###'];
    for (const colours of [COLOURS, { ...COLOURS, '#': COLOURS['.'], '.': COLOURS['#'] }])
      assert.equal(
        readBytes(FILES.png(painted(rows, (index) => index, 0, colours))),
        '###S#\n#...#\n#.#.#\n#...#\n#E###',
      );
  });
});

describe('a picture is refused', () => {
  it('before it is decoded, if its header claims too much', () => {
    const [png, bmp] = [FILES.png, FILES.bmp].map((file) =>
      Buffer.from(file(painted(['#.'], (index) => index))),
    );
    png.writeUInt32BE(2 ** 30, 16);
    bmp.writeInt32LE(-(2 ** 30), 22);
    assert.deepEqual([png, bmp].map(readBytes), ['too-large', 'too-large']);
  });

  it('if it has no lattice', () => {
    const dice = diceOf(1);
    const rings = (y: number, x: number) => COLOURS[Math.hypot(y - 100, x - 100) % 20 < 3 ? '#' : '.'];
    const noise = () => [dice(), dice(), dice()].map((channel) => channel * 255);
    assert.deepEqual(
      [rings, noise].map((colourAt) => readBytes(FILES.png({ width: 200, height: 200, colourAt }))),
      ['no-lattice', 'no-lattice'],
    );
  });

  it('if it is cut short, or a JPEG', () => {
    const whole = FILES.png(painted(corridors(5, 5, 1), (index) => index));
    assert.deepEqual([whole.subarray(0, 60), Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0)].map(readBytes), [
      'bad-picture',
      'photograph',
    ]);
  });
});
