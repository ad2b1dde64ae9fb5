import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Picture } from '../../../src/core/render/picture';
import { printColourOf, Shade } from '../../../src/core/render/shade';
import { svgOf } from '../../../src/core/render/svg';
import { finish } from '../../../src/core/task';
import { sketch } from './sketch';

const svg = (picture: Picture, title = 'maze') => finish(svgOf(picture, title));

const outlinesOf = (text: string, shade: Shade) =>
  [...text.matchAll(new RegExp(`<path fill="${printColourOf(shade)}" d="([^"]*)"`, 'g'))]
    .map((path) => path[1])
    .join('');

/** Each is left, top, width and height. */
const rectanglesOf = (text: string, shade: Shade) =>
  [...outlinesOf(text, shade).matchAll(/M(\d+) (\d+)h(\d+)v(\d+)h-\3z/g)]
    .map((match) => match.slice(1).map(Number))
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);

describe('svgOf', () => {
  it('draws merged blocks on a white sheet with a margin, and has no size of its own', () => {
    const text = svg(sketch('block', ['####', '#  #', '#  #']));
    assert.match(text, /^<svg xmlns="[^"]+" viewBox="0 0 96 80" role="img">/);
    assert.match(text, /<rect width="96" height="80" fill="#ffffff"\/>/);
    assert.deepEqual(rectanglesOf(text, Shade.Wall), [
      [16, 16, 64, 16],
      [16, 32, 16, 32],
      [64, 32, 16, 32],
    ]);
  });

  it('covers each cell of a block maze once, in its own colour', () => {
    const row = fc.string({ unit: fc.constantFrom(...' ##*x'), minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 8 }), (rows) => {
        const picture = sketch('block', rows);
        const text = svg(picture);
        const painted = new Uint8Array(picture.shades.length);
        for (const shade of [Shade.Wall, Shade.Path, Shade.Backtracked]) {
          for (const rectangle of rectanglesOf(text, shade)) {
            const [left, top, width, height] = rectangle.map((length) => length / 16);
            for (let y = top; y < top + height; y++) {
              for (let x = left; x < left + width; x++) painted[(y - 1) * 6 + x - 1] += shade;
            }
          }
        }
        assert.deepEqual(painted, picture.shades);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('loses no wall when there are too many for one path', () => {
    const rows = Array.from({ length: 100 }, (_, y) => (y % 2 ? '# ' : ' #').repeat(50));
    assert.equal(rectanglesOf(svg(sketch('block', rows)), Shade.Wall).length, 5000);
  });

  it('draws thin walls thin, and the route as a line between the centres of rooms', () => {
    const text = svg(sketch('thin', ['#######', '#S***G#', '#######']));
    assert.deepEqual(rectanglesOf(text, Shade.Wall), [
      [16, 16, 50, 2],
      [16, 18, 2, 14],
      [64, 18, 2, 14],
      [16, 32, 50, 2],
    ]);
    assert.deepEqual(rectanglesOf(text, Shade.Path), [[27, 23, 28, 4]]);
  });

  it('draws the start as a disc and the goal as a star', () => {
    const text = svg(sketch('block', ['SG']));
    assert.match(outlinesOf(text, Shade.Start), /^M16 16m2.24 8a5.76 5.76 0 0 0 11.52 0a/);
    assert.match(outlinesOf(text, Shade.Goal), /^M32 16m8 0.8( -?[\d.]+){18}z$/);
  });

  it('needs four rectangles for an empty grid of 2,001 by 2,001, thin walls and their posts included', () => {
    const border = '#'.repeat(2001);
    const open = `#${' '.repeat(1999)}#`;
    for (const [walls, even] of [
      ['block', open],
      ['thin', `${'# '.repeat(1000)}#`],
    ] as const) {
      const inside = Array.from({ length: 1999 }, (_, index) => (index % 2 ? even : open));
      const text = svg(sketch(walls, [border, ...inside, border]));
      assert.equal(rectanglesOf(text, Shade.Wall).length, 4);
      assert.ok(text.length < 500);
    }
  });

  it('keeps the title as text', () => {
    const text = svg(sketch('block', ['SG']), '</title><b>R&D \u0000\ud800 迷路 🐭');
    assert.ok(text.includes('<title>&#60;/title&#62;&#60;b&#62;R&#38;D \ufffd\ufffd 迷路 🐭</title>'));
  });
});
