import assert from 'node:assert/strict';
import { hexOf } from '../../../src/core/render/paint/pen';
import { paperPalette } from '../../../src/core/render/paint/palette';
import { keyFigure, sceneFigure, stepFigure, worksheetFigure } from '../../../src/core/render/paper/figure';
import { svgOf } from '../../../src/core/render/paper/svg';
import { pictureOf } from '../../../src/core/render/picture';
import { printColourOf, Shade, SHADES } from '../../../src/core/render/shade';
import { runScene, sceneOf } from '../../../src/core/render/views';
import { finish } from '../../../src/core/task';
import { english } from '../../../src/core/words/translate';
import { drawingOf, raceOf } from '../../support/figures';
import { forAll, mazeOf, mazes, runOf } from '../../support/mazes';

function svg(figure) {
  const pieces: string[] = [];
  finish(svgOf(english, figure, (piece) => pieces.push(piece)));
  return pieces.join('');
}

const plain = (maze, name = 'maze') => svg(sceneFigure(sceneOf(drawingOf(maze)), name));
const solved = (maze, id, label?) => svg(sceneFigure(runScene(drawingOf(maze), runOf(maze, id)), '', label));
const textsOf = (text: string) => Array.from(text.matchAll(/<text[^>]*>([^<]*)/g), ([, words]) => words);
const outlinesOf = (text: string, style: string) =>
  Array.from(
    text.matchAll(new RegExp(`<path ${style}[^>]* d="([^"]*)"`, 'g')),
    ([, outline]) => outline,
  ).join('');

/** Each is left, top, width and height. */
const rectanglesOf = (text: string, shade: Shade) =>
  [
    ...outlinesOf(text, `fill="${hexOf(paperPalette().grounds[shade])}" shape-rendering`).matchAll(
      /M(\d+) (\d+)h(\d+)v(\d+)h-\3z/g,
    ),
  ]
    .map((match) => match.slice(1).map(Number))
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);

describe('an SVG', () => {
  it('has a view box and no size of its own', () => {
    assert.match(plain(mazeOf('S.E')), /^<svg xmlns="[^"]+" viewBox="0 0 \d+ \d+" role="img" font/);
  });

  it('covers each cell of a block maze once, in its own colour', () =>
    forAll(mazes({ thin: false, border: true }), (maze) => {
      const scene = runScene(drawingOf(maze), runOf(maze, 'backtrack'));
      const { shades, width: across } = finish(pictureOf(scene));
      const text = svg(sceneFigure(scene, ''));
      const [[x0, y0]] = rectanglesOf(text, Shade.Wall);
      const painted = new Uint8Array(shades.length);
      for (const shade of SHADES)
        for (const [left, top, width, height] of rectanglesOf(text, shade))
          for (let y = (top - y0) / 16; y < (top - y0 + height) / 16; y++)
            for (let x = (left - x0) / 16; x < (left - x0 + width) / 16; x++)
              painted[y * across + x] += shade;
      assert.deepEqual(painted, shades);
    }));

  it('loses no wall when there are too many for one path', () => {
    const rows = Array.from({ length: 100 }, (_, y) => (y % 2 ? '#.' : '.#').repeat(50));
    assert.equal(rectanglesOf(plain(mazeOf(rows.join('\n').replace('.', 'S'))), Shade.Wall).length, 5000);
  });

  it('draws thin walls thin, and the route as one line between the centres of rooms', () => {
    const text = solved(mazeOf('#######\n#S...E#\n#######', { thin: true }), 'bfs');
    const walls = rectanglesOf(text, Shade.Wall);
    assert.deepEqual(
      walls.map((box) => box.slice(2)),
      [
        [50, 2],
        [2, 14],
        [2, 14],
        [50, 2],
      ],
    );
    const line = outlinesOf(text, `stroke="${printColourOf(Shade.Path)}" stroke-width="3.2"`);
    assert.equal(line, `M${walls[0][0] + 9} ${walls[0][1] + 9}l32 0`);
  });

  it('stays small for an empty grid of 1,001 by 1,001, thin walls and their posts included', () => {
    const [border, open] = ['#'.repeat(1001), `#${'.'.repeat(999)}#`];
    for (const even of [open, `${'#.'.repeat(500)}#`]) {
      const inside = Array.from({ length: 999 }, (_, index) => (index % 2 ? even : open));
      const text = plain(
        mazeOf([border, ...inside, border].join('\n').replace('.', 'S'), { thin: even !== open }),
      );
      assert.equal(rectanglesOf(text, Shade.Wall).length, 4);
      assert.ok(text.length < 5000);
    }
  });

  it('explains the colours that it has and its numbers, and nothing else', () => {
    const maze = mazeOf('S.3\n.#.\n.#E');
    assert.deepEqual(textsOf(plain(maze)), ['3', 'Start', 'Goal', 'Cost to enter']);
    assert.deepEqual(textsOf(solved(maze, 'dijkstra', 'cost')), [
      ...['0', '1', '4', '1', '5', '2', '6', '3'],
      ...['Start', 'Goal', 'Path', 'Explored', 'Cost to enter', 'Numbers: cost so far'],
    ]);
  });

  it("has Trémaux's marks", () => {
    const maze = mazeOf('S..\n#.#\n#.E');
    const ink = hexOf(paperPalette().text);
    for (const style of [`fill="${ink}"`, `stroke="${ink}"`]) {
      assert.ok(outlinesOf(solved(maze, 'tremaux'), style));
      assert.equal(outlinesOf(solved(maze, 'backtrack'), style), '');
    }
  });

  it('of a race names each lane, with its counts', () => {
    const maze = mazeOf('S..\n..E');
    const race = raceOf(maze, 'dfs', 'bfs');
    race.seek(3);
    assert.deepEqual(textsOf(svg(stepFigure(english, drawingOf(maze), race))).slice(0, 4), [
      'dfs: done first',
      '3 moves, 4 reached, step 3',
      'bfs',
      'step 3, 5 reached, 2 waiting',
    ]);
  });

  it('of a worksheet asks for what its key has, and gives none of it away', () => {
    const maze = mazeOf('S.\n.E');
    const [sheet, key] = [worksheetFigure, keyFigure].map((figure) =>
      svg(figure(english, drawingOf(maze), runOf(maze, 'bfs'), 'order')),
    );
    const rulers = ['1', '2', '1', '2'];
    assert.deepEqual(textsOf(sheet).slice(0, 5), [...rulers, 'Worksheet: bfs']);
    assert.match(
      textsOf(sheet).join(' '),
      /order in which bfs visits them.*up, right, down, left.*as soon as that joins the queue/,
    );
    assert.ok(!sheet.includes(printColourOf(Shade.Path)));
    assert.deepEqual(textsOf(key).slice(0, 8), [...rulers, '1', '2', '3', 'Key: bfs']);
  });

  it('keeps its name as text', () => {
    const text = plain(mazeOf('SE'), '</title><b>R&D \u0000\ud800 迷路 🐭');
    assert.ok(text.includes('<title>&#60;/title&#62;&#60;b&#62;R&#38;D \ufffd\ufffd 迷路 🐭</title>'));
  });
});
