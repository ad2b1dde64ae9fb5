import assert from 'node:assert/strict';
import fc from 'fast-check';
import { setWalls } from '../../../src/core/edit/cells';
import { textOfBytes } from '../../../src/core/read/bytes/bytes';
import { finish } from '../../../src/core/task';
import { pictureOf, readOf } from '../../support/forms';
import { corridors, diceOf } from '../../support/people';
import { edited } from '../edit/support';

const settings = { seed: 1, numRuns: Number(process.env.MAZE_RUNS ?? 60) };
const side = fc.noBias(fc.integer({ min: 2, max: 12 }));
const lattices = fc
  .tuple(side, side, fc.nat(999), fc.constantFrom(0, 0.5))
  .map((recipe) => corridors(...recipe));

/** For each room, whether it has a wall to the north, east, south and west. */
const roomsOf = (rows: string[]): boolean[][][] =>
  Array.from({ length: rows.length >> 1 }, (_, r) =>
    Array.from({ length: rows[0].length >> 1 }, (_, c) =>
      [
        [0, 1],
        [1, 2],
        [2, 1],
        [1, 0],
      ].map(([y, x]) => rows[2 * r + y][2 * c + x] === '#'),
    ),
  );
const maskOf = (walls: boolean[], bits = [1, 2, 4, 8], areWalls = true) =>
  bits.reduce((sum, bit, index) => sum + (walls[index] === areWalls ? bit : 0), 0);
const hexOf = (rooms: boolean[][][]) =>
  rooms.map((row) => row.map((room) => maskOf(room).toString(16).toUpperCase()).join('')).join('\n');
const flat = (rooms: boolean[][][]) =>
  rooms.flatMap((row, r) => row.map((walls, c) => ({ r, c, flags: walls.map(Number) })));

const FORMS: Record<string, (rooms: boolean[][][]) => string> = {
  '42': (rooms) => `${hexOf(rooms)}\n\n0,0\n${rooms[0].length - 1},${rooms.length - 1}\n`,
  mms: (rooms) =>
    flat(rooms)
      .map(({ r, c, flags }) => [c, rooms.length - 1 - r, ...flags])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1])
      .map((line) => line.join(' '))
      .join('\n'),
  pyamaze: (rooms) =>
    [
      '  cell  ,E,W,N,S',
      ...flat(rooms).map(
        ({ r, c, flags: [n, e, s, w] }) => `"(${r + 1}, ${c + 1})",${[e, w, n, s].map((flag) => 1 - flag)}`,
      ),
    ].join('\r\n'),
  json: (rooms) =>
    JSON.stringify(
      {
        maze: rooms.map((row) =>
          row.map(([north, east, south, west]) => ({ walls: { north, east, south, west }, seen: false })),
        ),
      },
      null,
      1,
    ),
  'School 21': (rooms) =>
    `${rooms.length} ${rooms[0].length}\n${[1, 2].map((wall) => rooms.map((row) => row.map((walls) => +walls[wall]).join(' ')).join('\n')).join('\n\n')}`,
};

function assertReadsBack(text: string, rows: string[]) {
  const corners = { start: [1, 1], goal: [[rows.length >> 1, rows[0].length >> 1]] } as const;
  assert.equal(pictureOf(readOf(text, corners)), rows.join('\n'), text);
}

describe('walls given room by room read back:', () => {
  for (const [name, write] of Object.entries(FORMS))
    it(name, () =>
      fc.assert(
        fc.property(lattices, (rows) => assertReadsBack(write(roomsOf(rows)), rows)),
        settings,
      ),
    );

  it('as bits in any order, set for walls or for openings', () => {
    const spellings = [
      (row: number[]) => row.map((mask) => mask.toString(16)).join(''),
      (row: number[]) => row.join(' '),
      (row: number[]) => row.map((mask) => `0${mask.toString(16)}`).join(','),
      (row: number[]) => `{${row.map((mask) => `0x0${mask.toString(16)}`).join(', ')}},`,
    ];
    const orders = fc.shuffledSubarray([1, 2, 4, 8], { minLength: 4 });
    const larger = lattices.filter((rows) => Math.min(rows.length, rows[0].length) > 5);
    const property = fc.property(
      larger,
      orders,
      fc.boolean(),
      fc.constantFrom(...spellings),
      (rows, bits, areWalls, spell) =>
        assertReadsBack(
          roomsOf(rows)
            .map((row) => spell(row.map((walls) => maskOf(walls, bits, areWalls))))
            .join('\n'),
          rows,
        ),
    );
    fc.assert(property, { ...settings, numRuns: 5 * settings.numRuns });
  });

  it('as the bytes of a micromouse maze', () => {
    const rows = corridors(16, 16, 1);
    const rooms = roomsOf(rows);
    const text = finish(
      textOfBytes(
        Uint8Array.from({ length: 256 }, (_, index) => maskOf(rooms[15 - (index % 16)][index >> 4])),
      )(),
    );
    assertReadsBack(text, rows);
    assert.equal(readOf(text).guesses[0].code, 'micromouse');
  });
});

it('a tile map is never taken for a bitmask', () => {
  const property = fc.property(
    side,
    side,
    fc.nat(),
    fc.constantFrom(0, 0.6, 0.95),
    fc.boolean(),
    (height, width, seed, plain, isFramed) => {
      const dice = diceOf(seed);
      const [ground, frame] = [dice(), dice()].map((roll) => Math.floor(roll * 16));
      const tile = (y: number, x: number) =>
        isFramed && (y % (height + 1) === 0 || x % (width + 1) === 0)
          ? frame
          : dice() < plain
            ? ground
            : Math.floor(dice() * 16);
      const text = Array.from({ length: height + 2 }, (_, y) =>
        Array.from({ length: width + 2 }, (_, x) => tile(y, x)),
      ).join('\n');
      assert.equal(readOf(text).sheet?.rooms, undefined, text);
    },
  );
  fc.assert(property, { ...settings, numRuns: 20 * settings.numRuns });
});

it('a form gives its own endpoints', () => {
  const rooms = roomsOf(corridors(3, 4, 1));
  const ends = ['mms', 'pyamaze'].map((name) => {
    const { grid, start, goals } = readOf(FORMS[name](rooms)).maze;
    return [start, ...goals].map((cell) => grid.position(cell)).join(' ');
  });
  assert.deepEqual(ends, ['3,1 2,2 2,3', '3,4 1,1']);
});

it('a wall is toggled in both of its rooms', () => {
  const toggled = edited('D3\nD6\n\n0,0\n0,1\n', (drawing) => setWalls(drawing, [drawing.grid.at(2, 1)]));
  assert.deepEqual(toggled, { text: '93\nC6\n\n0,0\n0,1\n', pins: [] });
});
