import assert from 'node:assert/strict';
import fc from 'fast-check';
import { detailsOf } from '../../../src/core/render/details';
import { cellOf, patchOf, pictureOf } from '../../../src/core/render/picture';
import { runsBeside } from '../../../src/core/render/scene';
import { Shade } from '../../../src/core/render/shade';
import { replayScene, routeScene, runScene, sceneOf } from '../../../src/core/render/views';
import { SOLVER_IDS } from '../../../src/core/solve/solvers';
import { finish } from '../../../src/core/task';
import { closeUpFor } from '../../../src/preview/model/close-up';
import { drawingOf, raceOf } from '../../support/figures';
import { mazeOf, mazes, runOf } from '../../support/mazes';

const ALL = { left: -9, top: -9, right: 999, bottom: 999, isLarge: true };
const solvers = fc.constantFrom(...SOLVER_IDS);
const settings = { seed: 1, numRuns: 400 };

/** Every move of the stretches of a scene's topmost route. */
function movesIn(scene, area = ALL) {
  const { grid } = scene;
  const { stretches } = finish(detailsOf(scene, area)).routes.at(-1);
  const moves = [];
  for (let at = 0; at < stretches.length; at += 2) {
    const [from, to] = [stretches[at], stretches[at + 1]].map((index) => cellOf(grid, index));
    const move =
      grid.span * (Math.sign(grid.y(to) - grid.y(from)) * grid.stride + Math.sign(grid.x(to) - grid.x(from)));
    for (let cell = from; cell !== to; cell += move) moves.push(`${cell}>${cell + move}`);
  }
  return moves.sort();
}

const movesOf = (path) => Array.from(path.slice(1), (cell, at) => `${path[at]}>${cell}`).sort();

describe('the line of a route', () => {
  it('is its moves, each once and in its direction, diagonals too', () =>
    fc.assert(
      fc.property(mazes(), solvers, (maze, id) => {
        const run = runOf(maze, id);
        assert.deepEqual(movesIn(runScene(drawingOf(maze), run)), movesOf(run.path));
      }),
      settings,
    ));

  it('is the same in parts, however long its stretches', () => {
    const maze = mazeOf(`S${'.'.repeat(199)}\n${'.'.repeat(200)}\nE${'.'.repeat(199)}`);
    const run = runOf(maze, 'backtrack');
    const scene = runScene(drawingOf(maze), run);
    const parts = [
      { ...ALL, right: 77 },
      { ...ALL, left: 77, bottom: 1 },
      { ...ALL, left: 77, top: 1 },
    ];
    assert.deepEqual(parts.flatMap((area) => movesIn(scene, area)).sort(), movesOf(run.path));
  });

  it("follows a user's route that goes back over itself", () => {
    const maze = mazeOf('S..\n..E');
    const cells = [
      [1, 1],
      [1, 2],
      [1, 1],
      [2, 1],
      [2, 2],
      [2, 3],
    ].map((at) => maze.grid.cellAt(at));
    assert.deepEqual(
      movesIn(routeScene(drawingOf(maze), { cells, ordered: true, best: { path: [] } })),
      movesOf(cells),
    );
  });

  it('runs beside itself exactly where two of its cells touch out of turn', () =>
    fc.assert(
      fc.property(mazes({ thin: false }), solvers, (maze, id) => {
        const run = runOf(maze, id);
        const scene = runScene(drawingOf(maze), run);
        run.path.forEach((cell, at) => {
          for (let way = 0; way < 4; way++) {
            const other = run.path.indexOf(maze.grid.neighbour(cell, way));
            assert.equal(runsBeside(scene, cell, way), other >= 0 && Math.abs(other - at) > 1);
          }
        });
      }),
      settings,
    ));
});

describe('a picture', () => {
  it('is, after a patch, what it would be if drawn anew', () =>
    fc.assert(
      fc.property(mazes({ size: 6 }), solvers, fc.nat(60), fc.nat(60), (maze, id, from, to) => {
        const [replay] = raceOf(maze, id).lanes;
        const scene = replayScene(drawingOf(maze), replay);
        replay.seek(from);
        const { shades } = finish(pictureOf(scene));
        replay.seek(to);
        const patch = finish(
          patchOf(
            scene,
            replay,
            ...[from, to].map((step) => Math.min(step, replay.run.steps)).sort((a, b) => a - b),
          ),
        );
        patch.indexes.forEach((index, at) => (shades[index] = patch.shades[at]));
        assert.deepEqual(shades, finish(pictureOf(scene)).shades);
      }),
      { seed: 1, numRuns: 1500 },
    ));

  it('tints costs, and has their figures whatever lies on them', () => {
    const maze = mazeOf('S12359E');
    const { Start, Floor, Cost, Goal } = Shade;
    assert.deepEqual(
      [...finish(pictureOf(sceneOf(drawingOf(maze)))).shades],
      [Start, Floor, Cost, Cost + 1, Cost + 2, Cost + 3, Goal],
    );
    const { costs } = finish(detailsOf(runScene(drawingOf(maze), runOf(maze, 'bfs')), ALL));
    assert.deepEqual(
      costs.map(([index, text]) => `${index}:${text}`),
      ['2:2', '3:3', '4:5', '5:9'],
    );
  });

  it('tells the walls that a mouse has seen from the others', () => {
    const maze = mazeOf('###\nS.E\n###');
    const [replay] = raceOf(maze, 'flood-fill').lanes;
    replay.seek(1);
    const { shades } = finish(pictureOf(replayScene(drawingOf(maze), replay)));
    assert.deepEqual([...shades.subarray(0, 3)], [Shade.Wall, Shade.Wall, Shade.Unseen]);
  });

  it('leaves out a post that no wall touches', () => {
    const maze = mazeOf('#####\n#S..#\n#.#.#\n#..E#\n#####', { thin: true });
    assert.equal(finish(pictureOf(sceneOf(drawingOf(maze)))).shades[12], Shade.Floor);
  });
});

describe('the close-up that the preview asks for', () => {
  const view = { left: 100, top: 100, right: 200, bottom: 180, isLarge: false };
  const asked = closeUpFor(view, undefined);

  it('serves for a short pan', () =>
    assert.equal(closeUpFor({ ...view, left: 120, right: 220 }, asked), asked));

  it('is renewed by a long pan, by zooming far in, and when numbers come into sight', () => {
    for (const change of [{ left: 150, right: 250 }, { right: 120, bottom: 120 }, { isLarge: true }])
      assert.notEqual(closeUpFor({ ...view, ...change }, asked), asked);
  });
});
