import assert from 'node:assert/strict';
import { convert } from '../../../src/core/edit/convert';
import { commandFor, fitsRecipe, newMaze } from '../../../src/core/edit/new-maze';
import { STYLE_IDS, type StyleId } from '../../../src/core/edit/styles';
import { DEFAULT_RECIPE } from '../../../src/core/generate/generate';
import { GENERATOR_IDS } from '../../../src/core/generate/generators';
import type { Maze } from '../../../src/core/maze/maze';
import { finish } from '../../../src/core/task';
import { draw, forAll, mazeOf, mazes, runOf } from '../../support/mazes';
import { readingOf } from './forms';

const converted = (maze: Maze, style: StyleId, keys = {}) => finish(convert(maze, keys, style));

describe('a conversion', () => {
  const small = mazeOf('#####\n#S E#\n#####');
  const texts = {
    hash: '#####\n#S E#\n#####\n',
    digits: '1 1 1 1 1\n1 S 0 E 1\n1 1 1 1 1\n',
    csv: '1,1,1,1,1\n1,S,0,E,1\n1,1,1,1,1\n',
    thin: '+---+---+\n| S   E |\n+---+---+\n',
    console: '3 5\n2 2 2 2 2\n2 1 1 1 2\n2 2 2 2 2\n2 2\n2 4\n',
  };
  for (const [style, text] of Object.entries(texts))
    it(`writes ${style}`, () => assert.equal(converted(small, style as StyleId)?.text, text));

  it('writes JSON that parses', () => {
    const { start, goal, maze } = JSON.parse(converted(small, 'json')?.text ?? '');
    assert.deepEqual(
      [start, goal, maze[1]],
      [
        [1, 1],
        [1, 3],
        [1, 0, 0, 0, 1],
      ],
    );
  });

  it('says all that a style cannot hold', () => {
    const maze = mazeOf('S5E\n#.E', { moves: 8 });
    assert.deepEqual(converted(maze, 'console', { solver: 'astar' })?.losses, [
      'costs',
      'goals',
      'keys',
      'solver',
      'moves',
    ]);
    assert.deepEqual(converted(maze, 'hash', { solver: 'astar' }), {
      text: 'solver: astar\nmoves: 8\nS5E\n#.E\n',
      losses: [],
    });
  });

  for (const style of STYLE_IDS) {
    it(`to ${style} reads back as the same maze, or says what it lost`, () => {
      forAll(mazes({ size: 6 }), (maze) => {
        const conversion = converted(maze, style);
        // The reader takes the rows of a very narrow maze for a header, and one room for a frame.
        if (
          !conversion &&
          (maze.goals.length === 0 || Math.min(maze.grid.rows, maze.grid.cols) <= (style === 'thin' ? 3 : 2))
        )
          return;
        assert.ok(conversion);
        const { text, losses } = conversion;
        const back = readingOf(text).maze;
        assert.ok(back, text);
        const kept = (...parts: string[]) => !losses.some((loss) => parts.includes(loss));
        const [before, after] = [maze, back].map((each) => runOf(each, 'dijkstra'));
        if (kept('goals', 'corners') && (kept('moves') || !maze.grid.cutsCorners))
          assert.equal(after.status, before.status, text);
        if (kept('goals', 'sealed', 'halved', 'doubled'))
          assert.equal(
            draw(back, () => false),
            draw(maze, () => false),
          );
        if (kept('goals', 'costs', 'moves', 'corners', 'halved', 'doubled'))
          assert.equal(after.cost, before.cost, text);
        if (kept('last-row')) assert.equal(back.lastRow, maze.lastRow);
      });
    });
  }
});

describe('a new maze', () => {
  for (const style of STYLE_IDS) {
    it(`in ${style} reads back and solves at every size`, () => {
      for (let size = 1; size < 36; size++) {
        const [rows, cols] = [1 + Math.floor(size / 6), 1 + (size % 6)];
        for (const algorithm of GENERATOR_IDS) {
          const text = finish(newMaze({ ...DEFAULT_RECIPE, algorithm, rows, cols, seed: size }, style));
          const { maze } = readingOf(text);
          assert.ok(maze, text);
          assert.deepEqual([maze.grid.height, maze.grid.width], [2 * rows + 1, 2 * cols + 1]);
          assert.equal(runOf(maze, 'bfs').status, 'solved', text);
        }
      }
    });
  }

  it('begins with the command that makes it again', () => {
    const [comment] = finish(newMaze(DEFAULT_RECIPE, 'hash')).split('\n');
    assert.equal(comment, `// ${commandFor(DEFAULT_RECIPE, 'hash')}`);
  });

  it('needs two rooms, and a text within the limit', () => {
    const fits = (rows: number, style: StyleId) => fitsRecipe({ ...DEFAULT_RECIPE, rows, cols: rows }, style);
    assert.deepEqual([fits(1, 'hash'), fits(5000, 'hash'), fits(5000, 'csv')], [false, true, false]);
  });
});
