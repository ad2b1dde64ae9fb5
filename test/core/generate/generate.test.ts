import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DEFAULT_RECIPE, fits, generate, GOAL_PLACES } from '../../../src/core/generate/generate';
import { GENERATOR_IDS } from '../../../src/core/generate/generators';
import { FLOOR, GOAL, WALL } from '../../../src/core/maze/grid';
import type { Maze } from '../../../src/core/maze/maze';
import { MAX_SEED } from '../../../src/core/random';
import { distances, UNREACHED } from '../../../src/core/solve/distances';
import { finish } from '../../../src/core/task';
import { draw, make, roomsOf } from './support';

const PERFECT = GENERATOR_IDS.filter((id) => id !== 'blank');
const RUNS = { seed: 1, numRuns: 200 };

const recipes = (least: number) =>
  fc
    .record({
      algorithm: fc.constantFrom(...PERFECT),
      rows: fc.integer({ min: least, max: 20 }),
      cols: fc.integer({ min: least, max: 20 }),
      seed: fc.integer({ min: 0, max: MAX_SEED }),
    })
    .filter(({ rows, cols }) => fits(rows, cols));

const deadEndsOf = (maze: Maze) => roomsOf(maze).filter((room) => maze.grid.exits(room) === 1).length;

function assertEnclosed({ grid, goals }: Maze) {
  const stray = grid.cells.findIndex((value, cell) => {
    const [y, x] = [grid.y(cell), grid.x(cell)];
    if (y < 1 || x < 1 || y > grid.height - 2 || x > grid.width - 2 || grid.isPost(cell))
      return value !== WALL;
    if (goals.includes(cell)) return value !== (FLOOR | GOAL);
    return value !== FLOOR && (grid.isRoom(cell) || value !== WALL);
  });
  assert.equal(stray, -1);
}

function assertPerfect(maze: Maze) {
  assertEnclosed(maze);
  const rooms = roomsOf(maze);
  const moves = finish(distances(maze));
  assert.equal(rooms.filter((room) => moves[room] === UNREACHED).length, 0);
  assert.equal(rooms.reduce((sum, room) => sum + maze.grid.exits(room), 0) / 2, rooms.length - 1);
}

describe('generate', () => {
  for (const algorithm of PERFECT) {
    it(`makes a perfect maze of every small size by ${algorithm}`, () => {
      for (let rows = 1; rows <= 8; rows++) {
        for (let cols = rows === 1 ? 2 : 1; cols <= 8; cols++) {
          for (let seed = 0; seed < 3; seed++) assertPerfect(make({ algorithm, rows, cols, seed }));
        }
      }
    });

    it(`makes a perfect maze over several slices by ${algorithm}`, () => {
      assertPerfect(make({ algorithm, rows: 97, cols: 101 }));
    });
  }

  it('makes a perfect maze from any seed', () => {
    fc.assert(
      fc.property(recipes(1), (recipe) => assertPerfect(make(recipe))),
      RUNS,
    );
  });

  it('makes a perfect maze when a row is longer than a slice', () => {
    assertPerfect(make({ algorithm: 'eller', rows: 3, cols: 9001 }));
    assertPerfect(make({ algorithm: 'sidewinder', rows: 3, cols: 9001 }));
  });

  it('makes a long corridor without walking it at random', () => {
    assertPerfect(make({ algorithm: 'aldous-broder', rows: 1, cols: 100_000 }));
  });

  for (const algorithm of ['wilson', 'aldous-broder'] as const) {
    it(`makes the 192 mazes of 3 x 3 rooms equally often by ${algorithm}`, () => {
      const expected = 50;
      const counts = new Map<string, number>();
      for (let seed = 0; seed < 192 * expected; seed++) {
        const key = make({ algorithm, rows: 3, cols: 3, seed }).grid.cells.join('');
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
      const chiSquared = [...counts.values()].reduce(
        (sum, count) => sum + (count - expected) ** 2 / expected,
        0,
      );
      assert.equal(counts.size, 192);
      // With 191 degrees of freedom, chance exceeds this once in a thousand.
      assert.ok(chiSquared < 257, `chi-squared is ${chiSquared}`);
    });
  }

  it('reports progress that rises from 0 to 1', () => {
    for (const algorithm of GENERATOR_IDS) {
      const progress = [
        ...generate({ algorithm, rows: 200, cols: 200, loops: 0.5, goal: 'farthest', seed: 1 }),
      ];
      assert.ok(new Set(progress).size >= 10, algorithm);
      assert.ok(
        progress.every((value, index) => value >= (progress[index - 1] ?? 0) && value <= 1),
        algorithm,
      );
    }
  });

  describe('loops', () => {
    it('opens that fraction of the dead ends, to within one, and closes nothing', () => {
      fc.assert(
        fc.property(recipes(2), fc.integer({ min: 0, max: 100 }), (recipe, percent) => {
          const loops = percent / 100;
          const [perfect, looped] = [make(recipe), make({ ...recipe, loops })];
          const extra = deadEndsOf(perfect) - deadEndsOf(looped) - Math.round(loops * deadEndsOf(perfect));
          assert.ok(extra === 0 || extra === 1, `${extra} too many`);
          assert.ok(perfect.grid.cells.every((value, cell) => value === WALL || looped.grid.isOpen(cell)));
          assertEnclosed(looped);
        }),
        RUNS,
      );
    });

    it('leaves no dead end at 1', () => {
      for (const algorithm of GENERATOR_IDS) assert.equal(deadEndsOf(make({ algorithm, loops: 1 })), 0);
    });

    it('leaves the ends of a corridor shut', () => {
      assert.deepEqual(draw(make({ rows: 1, cols: 3, loops: 1 })), ['#######', '#S   G#', '#######']);
    });
  });

  describe('goal', () => {
    const positionOf = ({ grid, goals }: Maze) => grid.position(goals[0]);

    it('is in the far corner or the centre', () => {
      assert.deepEqual(positionOf(make({ rows: 5, cols: 8, goal: 'corner' })), [5, 8]);
      assert.deepEqual(positionOf(make({ rows: 5, cols: 7, goal: 'centre' })), [3, 4]);
    });

    it('is as far from the start as any room, loops included', () => {
      fc.assert(
        fc.property(recipes(1), fc.constantFrom(0, 0.5), (recipe, loops) => {
          const maze = make({ ...recipe, loops, goal: 'farthest' });
          const moves = finish(distances(maze));
          assert.equal(moves[maze.goals[0]], Math.max(...moves));
        }),
        RUNS,
      );
    });

    it('is never the start', () => {
      for (const goal of GOAL_PLACES) {
        assert.deepEqual(draw(make({ rows: 1, cols: 2, goal })), ['#####', '#S G#', '#####']);
        assert.deepEqual(draw(make({ rows: 2, cols: 1, goal })), ['###', '#S#', '# #', '#G#', '###']);
      }
    });
  });

  describe('size', () => {
    it('fits from two rooms up to the limit on cells', () => {
      assert.deepEqual([fits(1, 2), fits(2, 1), fits(5792, 5792)], [true, true, true]);
      assert.deepEqual([fits(1, 1), fits(5793, 5792)], [false, false]);
    });

    it('must be whole and positive', () => {
      for (const count of [0, -2, 2.5, NaN, Infinity]) assert.equal(fits(count, count), false);
    });

    it('is checked before anything is allocated', () => {
      assert.throws(() => generate({ ...DEFAULT_RECIPE, rows: 20_000, cols: 20_000 }).next(), RangeError);
    });
  });
});
