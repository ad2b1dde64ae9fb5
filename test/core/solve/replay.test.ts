import assert from 'node:assert/strict';
import { agendaOf } from '../../../src/core/solve/agenda';
import { Replay } from '../../../src/core/solve/replay';
import { SOLVER_IDS, SOLVERS } from '../../../src/core/solve/solvers';
import { Kind, sideOf, State, stateOf } from '../../../src/core/solve/step';
import { watch } from '../../../src/core/solve/visit';
import { finish } from '../../../src/core/task';
import { forAll, mazeOf, mazes, runOf } from '../../support/mazes';
import * as oracle from '../../support/oracle';

const replayOf = (maze, id) => finish(Replay.record(runOf(maze, id)));
const agendaAt = (replay, most) => agendaOf(replay, finish(replay.numbers()), most);
const small = mazes({ size: 5 });

function* everyStep(replay) {
  for (let step = 0; step <= replay.run.steps; step++) {
    replay.seek(step);
    yield step;
  }
}

const cellsIn = ({ marks }, state) => [...marks.keys()].filter((cell) => stateOf(marks[cell]) === state);

for (const id of SOLVER_IDS) {
  describe(`a replay of ${id}`, () => {
    it('ends as the run did', () => {
      forAll(mazes(), (maze) => {
        const replay = replayOf(maze, id);
        replay.seek(Infinity);
        assert.equal(replay.at, replay.run.steps);
        assert.deepEqual(replay.marks, replay.run.marks);
        assert.deepEqual(replay.passages, replay.run.passages);
      });
    });

    it('shows a step the same from either side', () => {
      forAll(small, (maze) => {
        const replay = replayOf(maze, id);
        const snapshot = () => JSON.stringify([replay.marks.join(), replay.passages, replay.focus()]);
        const forward = Array.from(everyStep(replay), snapshot);
        for (let step = replay.run.steps; step >= 0; step--) {
          replay.seek(step);
          assert.equal(snapshot(), forward[step]);
        }
      });
    });

    if (SOLVERS[id].walks) {
      it('lists the trail as its stack, from the top down to the start', () => {
        forAll(small, (maze) => {
          const replay = replayOf(maze, id);
          for (const step of everyStep(replay)) {
            const { size, cells } = agendaAt(replay, Infinity);
            assert.equal(size, cells.length);
            assert.deepEqual(new Set(cells), new Set(cellsIn(replay, State.Trail)), `step ${step}`);
            assert.equal(cells.at(-1) ?? maze.start, maze.start);
            assert.deepEqual(agendaAt(replay, 2), { size, cells: cells.slice(0, 2) });
          }
        });
      });
    } else {
      it('lists the waiting cells as its queue, the next to be expanded first', () => {
        forAll(small, (maze) => {
          const replay = replayOf(maze, id);
          for (const step of everyStep(replay)) {
            const { cells } = agendaAt(replay, Infinity);
            const others = cells.filter((cell) => cell !== maze.start);
            assert.deepEqual(new Set(others), new Set(cellsIn(replay, State.Queued)), `step ${step}`);
            if (step === replay.run.steps || replay.kind(step + 1) !== Kind.Expand) continue;
            const next = replay.cell(step + 1);
            const side = (cell) => sideOf(replay.marks[cell]);
            assert.equal(
              cells.find((cell) => side(cell) === side(next)),
              next,
              `step ${step}`,
            );
            if (id !== 'bidirectional') assert.deepEqual(agendaAt(replay, 1).cells, [next]);
          }
        });
      });
    }

    it('agrees with watching one cell', () => {
      forAll(mazes({ size: 4 }), (maze) => {
        const replay = replayOf(maze, id);
        const { run } = replay;
        const stood = Array.from(everyStep(replay), () => replay.focus().cell).filter(
          (_, step) => replay.kind(step) !== Kind.Drop,
        );
        for (const cell of oracle.rooms(maze.grid)) {
          const { first, left, entries } = finish(watch(run, cell));
          assert.equal(first ?? -1, replay.firstStepAt(cell));
          if (stateOf(run.marks[cell]) === State.Backtracked) assert.ok(left > first);
          if (SOLVERS[id].walks) assert.equal(entries, stood.filter((at) => at === cell).length);
        }
      });
    });
  });
}

describe('a replay', () => {
  const maze = mazeOf(`
    ##.##
    ##.##
    S...E`);

  it('stops at junctions and where the walker turns back', () => {
    const replay = replayOf(maze, 'backtrack');
    const stops = [];
    while (replay.at < replay.run.steps) {
      replay.seek(replay.nextDecision());
      stops.push(replay.at);
    }
    assert.deepEqual(stops, [2, 5, 8]);
  });

  it('tells the history of a cell up to a step', () => {
    const run = runOf(maze, 'backtrack');
    const cell = maze.grid.cellAt([2, 3]);
    assert.deepEqual(finish(watch(run, cell)), { first: 3, left: 6, entries: 2 });
    assert.deepEqual(finish(watch(run, cell, 4)), { first: 3, entries: 1 });
    assert.deepEqual(finish(watch(run, cell, 2)), { entries: 0 });
  });
});
