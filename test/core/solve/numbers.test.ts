import assert from 'node:assert/strict';
import fc from 'fast-check';
import { judgeTrace } from '../../../src/core/analyze/trace/trace';
import { Race } from '../../../src/core/solve/race';
import { traceRun } from '../../../src/core/words/trace';
import { LABELS } from '../../../src/core/solve/label';
import { Numbers } from '../../../src/core/solve/numbers';
import { SOLVER_IDS } from '../../../src/core/solve/solvers';
import { Kind, State, stateOf } from '../../../src/core/solve/step';
import { finish } from '../../../src/core/task';
import { laneTitle, wordCounts, wordRace } from '../../../src/core/words/race';
import { english } from '../../../src/core/words/translate';
import { raceOf } from '../../support/figures';
import { forAll, mazeOf, mazes, runOf } from '../../support/mazes';
import * as oracle from '../../support/oracle';

const small = mazes({ size: 5 }).filter(({ grid, start }) => !grid.isGoal(start));
const close = (a, b) => assert.ok(a === b || Math.abs(a - b) < 1e-9, `${a} is not ${b}`);

/** Each room that has a number, with that number. */
function labelled(numbers: Numbers, maze, label) {
  const numberAt = finish(numbers.labeller(label));
  return new Map(
    oracle.rooms(maze.grid).flatMap((room) => (numberAt(room) === undefined ? [] : [[room, numberAt(room)]])),
  );
}

const numbersAt = (replay, label) => labelled(finish(replay.numbers()), replay.run.maze, label);

/** The plain searches yield their notes after each step, as far as the goal. */
function* plainBreadthFirst({ grid, start, goals, moves }) {
  const notes = {
    order: new Map([[start, 1]]),
    distance: new Map([[start, 0]]),
    cost: new Map([[start, 0]]),
  };
  yield notes;
  for (const [cell, distance] of notes.distance) {
    if (!notes.order.has(cell)) notes.order.set(cell, notes.order.size + 1);
    yield notes;
    for (const { to, cost } of oracle.movesFrom(grid, cell, moves)) {
      if (notes.distance.has(to)) continue;
      notes.distance.set(to, distance + 1);
      notes.cost.set(to, notes.cost.get(cell) + cost);
      yield notes;
      if (goals.includes(to)) return;
    }
  }
}

function* plainDepthFirst({ grid, start, goals }) {
  const notes = { order: new Map(), distance: new Map(), cost: new Map() };
  function* enter(cell, distance, paid) {
    notes.order.set(cell, notes.order.size + 1);
    notes.distance.set(cell, distance);
    notes.cost.set(cell, paid);
    yield notes;
    if (goals.includes(cell)) return true;
    for (const { to, cost } of oracle.movesFrom(grid, cell, 4))
      if (!notes.order.has(to) && (yield* enter(to, distance + 1, paid + cost))) return true;
    yield notes;
    return false;
  }
  yield* enter(start, 0, 0);
}

describe('the numbers in the cells', () => {
  for (const [id, search] of [
    ['bfs', plainBreadthFirst],
    ['backtrack', plainDepthFirst],
  ] as const) {
    it(`of ${id} equal a plain search's at every step`, () =>
      forAll(small, (maze) => {
        const [replay] = raceOf(maze, id).lanes;
        let step = 0;
        for (const notes of search(maze)) {
          replay.seek(step++);
          for (const label of ['order', 'distance', 'cost']) {
            const ours = numbersAt(replay, label);
            assert.equal(ours.size, notes[label].size, `${label} at step ${replay.at}`);
            for (const [cell, number] of ours) close(number, notes[label].get(cell));
          }
        }
      }));
  }

  for (const id of ['dijkstra', 'astar']) {
    it(`of ${id} are the least cost where it has been, and the best offer so far in its queue`, () =>
      forAll(small, (maze) => {
        const { grid, start, moves } = maze;
        const least = oracle.leastTo(grid, [start], moves, ({ cost }) => cost);
        const [replay] = raceOf(maze, id).lanes;
        const expanded: number[] = [];
        for (let step = 1; step <= replay.run.steps; step++) {
          if (replay.kind(step) !== Kind.Expand) continue;
          replay.seek(step - 1);
          const offers = expanded.flatMap((from) =>
            oracle
              .movesFrom(grid, from, moves)
              .map(({ to, cost }) => ({ to, total: least.get(from) + cost })),
          );
          for (const [cell, cost] of numbersAt(replay, 'cost')) {
            const isQueued = stateOf(replay.marks[cell]) === State.Queued;
            close(
              cost,
              isQueued
                ? Math.min(...offers.filter(({ to }) => to === cell).map(({ total }) => total))
                : least.get(cell),
            );
          }
          if (step > 1)
            assert.deepEqual(numbersAt(replay, 'order'), new Map(expanded.map((cell, at) => [cell, at + 1])));
          expanded.push(replay.cell(step));
        }
      }));
  }

  it('of astar estimate the way to the nearest goal with no walls, in the cells that it has reached', () =>
    forAll(
      small.filter(({ goals }) => goals.length > 0 && goals.length <= 8),
      (maze) => {
        const { grid, goals, moves } = maze;
        const [replay] = raceOf(maze, 'astar').lanes;
        replay.seek(replay.run.steps >> 1);
        const estimates = numbersAt(replay, 'estimate');
        assert.equal(estimates.size, replay.visited);
        for (const [cell, estimate] of estimates) {
          const apart = goals.map((goal) =>
            grid.position(goal).map((at, axis) => Math.abs(at - grid.position(cell)[axis])),
          );
          close(
            estimate,
            Math.min(
              ...apart.map(([a, b]) => (moves === 4 ? a + b : Math.abs(a - b) + Math.SQRT2 * Math.min(a, b))),
            ),
          );
        }
      },
    ));

  it('of flood-fill are a flood over the walls that it has stood beside, and it steps down them', () =>
    forAll(
      small.filter(({ goals }) => goals.length > 0),
      (maze) => {
        const { grid, goals } = maze;
        const [replay] = raceOf(maze, 'flood-fill').lanes;
        const known = grid.copy();
        for (const cell of oracle.lattice(grid))
          if (!grid.thin || !grid.isOnEdge(cell)) known.cells[cell] = 1;
        for (let step = 0; step < replay.run.steps; step++) {
          replay.seek(step);
          const { cell } = replay.focus();
          for (const side of oracle.around(grid, cell).slice(0, 4)) known.cells[side] = grid.cells[side];
          const values = numbersAt(replay, 'estimate');
          assert.deepEqual(values, oracle.leastTo(known, goals, 4));
          if (replay.kind(step + 1) === Kind.Advance)
            assert.equal(values.get(replay.cell(step + 1)), values.get(cell) - 1);
        }
      },
    ));

  it('are the same whichever way a replay comes to its step, and end as those of the run', () =>
    fc.assert(
      fc.property(
        small,
        fc.constantFrom(...SOLVER_IDS),
        fc.array(fc.nat(80), { maxLength: 4 }),
        (maze, id, steps) => {
          const [replay] = raceOf(maze, id).lanes;
          for (const step of [...steps, Infinity]) {
            const [fresh] = raceOf(maze, id).lanes;
            for (const each of [replay, fresh]) each.seek(step);
            for (const label of LABELS) assert.deepEqual(numbersAt(replay, label), numbersAt(fresh, label));
          }
          const whole = finish(Numbers.of(replay.run));
          for (const label of LABELS)
            assert.deepEqual(labelled(whole, maze, label), numbersAt(replay, label));
          const { path, moves, cost } = replay.run;
          if (moves !== null) assert.equal(whole.distance(path.at(-1)), moves);
          if (cost !== null) close(whole.cost(path.at(-1)), cost);
        },
      ),
      { seed: 1, numRuns: 400 },
    ));
});

describe('a race', () => {
  it('has in each lane what its own replay has at its step, and ends with the counts of its run', () =>
    fc.assert(
      fc.property(
        small,
        fc.shuffledSubarray(SOLVER_IDS, { minLength: 2, maxLength: 4 }),
        fc.array(fc.nat(90)),
        (maze, ids, steps) => {
          const race = raceOf(maze, ...ids);
          for (const step of [...steps, Infinity]) {
            finish(race.travel(step));
            race.lanes.forEach((lane, index) => {
              const [own] = raceOf(maze, ids[index]).lanes;
              own.seek(lane.at);
              if (step === Infinity) assert.equal(own.at, own.run.steps);
              const seen = (replay) => [
                replay.marks,
                replay.focus(),
                replay.visited,
                numbersAt(replay, 'order'),
              ];
              assert.deepEqual(seen(lane), seen(own));
            });
          }
          for (const lane of race.lanes)
            assert.deepEqual(
              [lane.visited, lane.count(State.Backtracked)],
              [lane.run.visited, lane.run.backtracked],
            );
        },
      ),
      { seed: 1, numRuns: 200 },
    ));

  it('has every search visit one cell in each step', () =>
    forAll(small, (maze) => {
      const race = raceOf(maze, 'bfs', 'astar', 'dfs-stack', 'greedy');
      for (let step = 1; step <= race.steps; step++) {
        race.seek(step);
        for (const lane of race.lanes)
          assert.equal(numbersAt(lane, 'order').size, Math.min(step, race.lengthOf(lane)));
      }
    }));

  it("is a tie between bfs and a program's log of the same search", () => {
    const maze = mazeOf('S....\n.##..\n....E');
    const run = runOf(maze, 'bfs');
    const visits = [...labelled(finish(Numbers.of(run)), maze, 'order')].sort((a, b) => a[1] - b[1]);
    const log = visits.map(([cell]) => `visit (${maze.grid.position(cell)})`).join('\n');
    const race = finish(Race.record([finish(traceRun(finish(judgeTrace(log, maze)), maze)), run]));
    race.seek(Infinity);
    assert.deepEqual(
      race.lanes.map((lane) => race.placeOf(lane)),
      [1, 1],
    );
  });

  it('knows the first of its steps by which a lane has made each of its own', () =>
    forAll(small, (maze) => {
      const race = raceOf(maze, 'bfs', 'tremaux');
      for (const lane of race.lanes) {
        for (let own = 1; own <= lane.run.steps; own++) {
          const step = race.stepReaching(lane, own);
          assert.ok(race.stepOf(lane, step) >= own && (step === 0 || race.stepOf(lane, step - 1) < own));
        }
      }
    }));

  it('names the best route, where the first is not that', () => {
    const race = raceOf(mazeOf('S9E\n...'), 'backtrack', 'dijkstra');
    race.seek(Infinity);
    assert.equal(
      wordRace(english, race),
      'Found a route: backtrack at step 2, dijkstra at step 5. The best of these routes: dijkstra',
    );
  });

  it('gives places as lanes find a route, and none to one that gives up', () => {
    const race = raceOf(mazeOf('S....\n.....\n..E..\n.....\n.....'), 'bfs', 'greedy', 'left-hand');
    const titles = () => race.lanes.map((lane) => laneTitle(english, race, lane));
    race.seek(race.lengthOf(race.lanes[1]) - 1);
    assert.deepEqual(titles(), ['bfs', 'greedy', 'left-hand']);
    race.seek(Infinity);
    assert.deepEqual(titles(), ['bfs: done second', 'greedy: done first', 'left-hand']);
    assert.match(wordRace(english, race), /^Found a route: greedy at step \d+, bfs at step \d+$/);
    assert.match(wordCounts(english, race, race.lanes[2]), /^gave up, 16 reached/);
  });
});
