import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { textOfBytes } from '../../../src/core/read/bytes/bytes';
import { LATTICE_KEYWORD, parseLattice } from '../../../src/core/read/bytes/pixel-lattice';
import { read } from '../../../src/core/read/read';
import { keyFigure, sceneFigure, stepFigure, worksheetFigure } from '../../../src/core/render/paper/figure';
import { gifOf, MOST_FRAMES } from '../../../src/core/render/paper/gif';
import { pngOf } from '../../../src/core/render/paper/png';
import { printColourOf, Shade } from '../../../src/core/render/shade';
import { runScene, sceneOf } from '../../../src/core/render/views';
import { LABELS } from '../../../src/core/solve/label';
import { SOLVER_IDS } from '../../../src/core/solve/solvers';
import { finish } from '../../../src/core/task';
import { english } from '../../../src/core/words/translate';
import { newMaze } from '../../../src/core/edit/new-maze';
import { DEFAULT_RECIPE } from '../../../src/core/generate/generate';
import { drawingOf, raceOf } from '../../support/figures';
import { draw, mazeOf, mazes, runOf } from '../../support/mazes';

const generated = (rows: number, cols: number, style = 'hash') =>
  finish(read(finish(newMaze({ ...DEFAULT_RECIPE, rows, cols, loops: 0.2 }, style)))).maze;

const hex = (channels) => `#${Buffer.from(channels).toString('hex')}`;

function countIn(file: Uint8Array, shade: Shade) {
  const { data, palette, width, text } = decode(file, { checkCrc: true });
  // The legend is below the maze.
  const [, { from, count, pitch }] = parseLattice(text[LATTICE_KEYWORD]);
  const index = palette.findIndex((colour) => hex(colour) === printColourOf(shade));
  return data
    .subarray(0, (from + count * pitch) * width)
    .reduce((count, pixel) => count + +(pixel === index), 0);
}

const spelt = (maze) =>
  draw(maze, (cell) => maze.grid.costOf(cell) > 1 && maze.grid.isRoom(cell) && `${maze.grid.costOf(cell)}`);

function assertReadsBack(file: Uint8Array, maze) {
  const reading = finish(read(finish(textOfBytes(file)())));
  assert.ok(reading.maze, JSON.stringify(reading.problems));
  assert.equal(spelt(reading.maze), spelt(maze));
}

describe('a PNG', function () {
  this.timeout(60_000);

  it('reads back as its maze, costs too, whatever is drawn on it', () => {
    const simple = mazes({ size: 4, lastRow: false }).filter(({ grid, start }) => !grid.isGoal(start));
    const property = fc.property(
      simple,
      fc.constantFrom(...SOLVER_IDS),
      fc.constantFrom(...LABELS),
      fc.nat(3),
      fc.nat(12),
      (maze, id, label, kind, step) => {
        const [drawing, race] = [drawingOf(maze), raceOf(maze, id)];
        race.seek(step);
        const figure = [
          () => sceneFigure(sceneOf(drawing), ''),
          () => stepFigure(english, drawing, race, label),
          () => worksheetFigure(english, drawing, race.runs[0], label),
          () => keyFigure(english, drawing, race.runs[0], label),
        ][kind]();
        assertReadsBack(finish(pngOf(figure)), maze);
      },
    );
    fc.assert(property, { seed: 1, numRuns: Number(process.env.MAZE_RUNS ?? 80) });
  });

  it('that states only its lattice, with a star for its goal, reads back too', () => {
    const saved = (name: string) => readFileSync(`test/fixtures/exports/${name}.png`);
    assertReadsBack(saved('blocks'), mazeOf('S.#.\n..#E\n....'));
    assertReadsBack(saved('thin'), mazeOf('#######\n#S#..E#\n#.#.###\n#.....#\n#######', { thin: true }));
  });

  for (const style of ['hash', 'thin']) {
    it(`of a large ${style} maze has its start and goal in sight, and they hide no wall`, () => {
      const maze = generated(500, 60, style);
      const file = finish(pngOf(sceneFigure(runScene(drawingOf(maze), runOf(maze, 'bfs')), '')));
      for (const shade of [Shade.Start, Shade.Goal]) assert.ok(countIn(file, shade) > 50 ** 2);
      assertReadsBack(file, maze);
    });
  }

  it('of a huge maze has a pixel for each cell, and loses none', () => {
    const maze = mazeOf(`${'#'.repeat(300_000)}\n#S${'.'.repeat(299_996)}E#\n${'#'.repeat(300_000)}`);
    const file = finish(pngOf(sceneFigure(runScene(drawingOf(maze), runOf(maze, 'bfs')), '')));
    assert.deepEqual(
      [Shade.Wall, Shade.Path].map((shade) => countIn(file, shade)),
      [600_002, 299_996],
    );
  });
});

describe('a GIF', function () {
  this.timeout(60_000);

  const gif = (maze, ids, label?) =>
    finish(
      gifOf(
        drawingOf(maze),
        ids.map((id) => runOf(maze, id)),
        label,
      ),
    );

  /** How many pixels of the route's colour each frame shows. */
  function routePixels(file: Uint8Array) {
    const reader = new GifReader(file);
    const pixels = new Uint8Array(reader.width * reader.height * 4);
    const colour = Buffer.from(`${printColourOf(Shade.Path).slice(1)}ff`, 'hex').readUInt32LE();
    return Array.from({ length: reader.numFrames() }, (_, frame) => {
      reader.decodeAndBlitFrameRGBA(frame, pixels);
      return new Uint32Array(pixels.buffer).filter((pixel) => pixel === colour).length;
    });
  }

  it('has a frame for each step of a short run, in which the trail grows and shrinks', () => {
    const counts = routePixels(gif(mazeOf('S..\n.##\nE##'), ['backtrack']));
    assert.deepEqual(
      counts.slice(1).map((count, at) => Math.sign(count - counts[at])),
      [1, 1, -1, -1, 1, 1],
    );
  });

  it('of a race of four on a classroom maze, with numbers, is under 1 MB', () => {
    assert.ok(gif(generated(12, 16), ['dfs', 'bfs', 'astar', 'flood-fill'], 'order').length < 1e6);
  });

  it('of a large maze is bounded in frames and in size, and ends on the route', () => {
    const file = gif(generated(600, 300), ['bfs']);
    const reader = new GifReader(file);
    assert.equal(reader.numFrames(), MOST_FRAMES);
    assert.ok(Math.max(reader.width, reader.height) < 1100);
    const counts = routePixels(file);
    assert.ok(counts.at(-1) > counts[0] + 500);
  });
});
