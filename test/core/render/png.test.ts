import assert from 'node:assert/strict';
import { decode } from 'fast-png';
import type { Picture } from '../../../src/core/render/picture';
import { pngOf } from '../../../src/core/render/png';
import { printColourOf, Shade } from '../../../src/core/render/shade';
import { finish } from '../../../src/core/task';
import { sketch } from './sketch';

const { Floor, Wall, Path, Backtracked, Start, Goal } = Shade;

const imageOf = (picture: Picture) => decode(finish(pngOf(picture)), { checkCrc: true });

type Image = ReturnType<typeof imageOf>;

const lineOf = ({ data, width }: Image, y: number) => [...data.subarray(y * width, (y + 1) * width)];
const columnOf = ({ data, width, height }: Image, x: number) =>
  Array.from({ length: height }, (_, y) => data[y * width + x]);

function runsOf(pixels: number[]) {
  const runs: [shade: number, length: number][] = [];
  for (const shade of pixels) {
    const last = runs.at(-1);
    if (last?.[0] === shade) last[1]++;
    else runs.push([shade, 1]);
  }
  return runs;
}

describe('pngOf', () => {
  it('draws each block as a large square in its print colour, inside a white margin', () => {
    const image = imageOf(sketch('block', ['#*x', '  #']));
    assert.deepEqual(
      runsOf(lineOf(image, 240)),
      [Floor, Wall, Path, Backtracked, Floor].map((shade) => [shade, 240]),
    );
    assert.deepEqual(
      runsOf(columnOf(image, 720)),
      [Floor, Backtracked, Wall, Floor].map((shade) => [shade, 240]),
    );
    for (const shade of [Floor, Wall, Path, Goal]) {
      assert.equal(`#${Buffer.from(image.palette?.[shade] ?? []).toString('hex')}`, printColourOf(shade));
    }
  });

  it('draws thin walls thin, and the route as a line down the middle', () => {
    const image = imageOf(sketch('thin', ['#######', '#S***G#', '#######']));
    const runs = runsOf(columnOf(image, image.width / 2));
    assert.deepEqual(
      runs.map(([shade]) => shade),
      [Floor, Wall, Floor, Path, Floor, Wall, Floor],
    );
    assert.deepEqual(
      runs.map(([, length]) => length),
      [240, 30, 75, 60, 75, 30, 240],
    );
    const along = runsOf(lineOf(image, image.height / 2)).map(([shade]) => shade);
    assert.deepEqual(along, [Floor, Wall, Floor, Start, Path, Goal, Floor, Wall, Floor]);
  });

  it('melts a lone post into the shade around it', () => {
    const image = imageOf(sketch('thin', ['#####', '#xxx#', '#x#x#', '#xxx#', '#####']));
    const across = runsOf(lineOf(image, image.height / 2)).map(([shade]) => shade);
    assert.deepEqual(across, [Floor, Wall, Backtracked, Wall, Floor]);
  });

  it('draws the start as a disc, and the goal as a star on two legs', () => {
    const image = imageOf(sketch('block', ['SG']));
    const disc = image.data.filter((shade) => shade === Start).length;
    assert.ok(Math.abs(disc / (Math.PI * (0.36 * 240) ** 2) - 1) < 0.01);
    const low = runsOf(lineOf(image, 440)).map(([shade]) => shade);
    assert.deepEqual(low, [Floor, Start, Floor, Goal, Floor, Goal, Floor]);
  });

  it('shrinks a huge maze to a pixel a cell, and loses none', () => {
    const inside = `#S${'*'.repeat(4997)}G#`;
    for (const walls of ['block', 'thin'] as const) {
      const picture = sketch(walls, ['#'.repeat(5001), inside, '#'.repeat(5001)]);
      const image = imageOf(picture);
      const margin = (image.height - 3) / 2;
      const cells = [0, 1, 2].flatMap((y) => lineOf(image, margin + y).slice(margin, -margin));
      assert.deepEqual(cells, [...picture.shades]);
    }
  });
});
