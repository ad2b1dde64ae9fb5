import assert from 'node:assert/strict';
import fc from 'fast-check';
import { judgeTrace } from '../../../src/core/analyze/trace/trace';
import { ORDERS } from '../../../src/core/maze/direction';
import { traceJson } from '../../../src/core/render/json';
import { Replay } from '../../../src/core/solve/replay';
import { solve } from '../../../src/core/solve/solve';
import { Kind } from '../../../src/core/solve/step';
import { finish } from '../../../src/core/task';
import { narrate } from '../../../src/core/words/step';
import { traceRun } from '../../../src/core/words/trace';
import { english } from '../../../src/core/words/translate';
import { drawRun, mazeOf, mazes, runOf } from '../../support/mazes';

const MAZE = mazeOf('S...\n.##.\n...E');
const traceOf = (log: string) => finish(judgeTrace(log.replaceAll(' / ', '\n'), MAZE));
const json = (log: string) => JSON.parse(traceJson(traceOf(log), MAZE));

describe('a log stops at its first fault:', () => {
  const faults = {
    wall: ['(0,0) / (0,1) / (1,1)', 3, '2,2'],
    outside: ['(0,0) / (-1,0)', 2, '0,1'],
    jump: ['(0,0) / (0,1) / (2,2)', 3, '3,3'],
    repeat: ['(0,0) / (0,1) / (1,0) / (0,1)', 4, '1,2'],
    skipped: ['(0,0) / (0,1) / (0,2) / No path', 3, '1,4'],
  };
  for (const [kind, [log, step, position]] of Object.entries(faults))
    it(kind, () => {
      const { fault } = json(log as string);
      assert.deepEqual([fault.kind, fault.step, String(fault.position)], [kind, step, position]);
    });
});

describe('a log has no fault', () => {
  const tail = ['1 0', '2 0', '2 1', '2 2', '2 3'];
  const logs = {
    'for stepping back': ['0 0', '0 1', '0 2', '0 1', '0 0', ...tail].join(' / '),
    'for telling of the cells that it leaves': ['at 0 0', 'at 0 1', 'back from 0 1', ...tail].join(' / '),
    'for its headings, counts and clock': `Start: (0, 0) / Goal: (2, 3) / ${tail.map((cell, index) => `12:00:0${index} step ${index}: row=${cell[0]} col=${cell[2]}`).join(' / ')}`,
    'for the cells that it only queues': `pop (0,0) / push (0,1) / push (1,0) / ${tail.map((cell) => `pop (${cell})`).join(' / ')}`,
    'for not logging a goal that it has seen': `0 0 / ${tail.slice(0, -1).join(' / ')} / Found it`,
  };
  for (const [name, log] of Object.entries(logs)) it(name, () => assert.equal(json(log).fault, null));
});

describe('a log', () => {
  it('is no log without positions', () => assert.equal(traceOf('hello / 5'), undefined));

  it('is told the first step at which it leaves a solver', () => {
    const { matches, nearly } = json('1,1 / 1,2 / 2,1 / 1,3 / 3,1 / 3,2 / 3,3 / 3,4');
    assert.deepEqual([matches, nearly], [null, { solver: 'bfs', order: 'URDL', step: 6, position: [1, 4] }]);
  });

  it('replays with words of its own', () => {
    const run = finish(traceRun(traceOf('(0,0) / (0,1) / (1,0) / (1,1)'), MAZE));
    assert.equal(drawRun(run), 'Sb..\n*##.\n...E');
    const replay = finish(Replay.record(run));
    replay.seek(Infinity);
    assert.match(
      narrate(english, replay),
      /^Step 3: as your log says: move down to 2,1. Fault at step 4 of the log, on line 4/,
    );
  });

  it('of one of our solvers, in any order and notation, has no fault and names one that does the same', () => {
    const property = fc.property(
      mazes({ moves: 4, lastRow: false }),
      fc.constantFrom('backtrack' as const, 'bfs' as const, 'dfs-stack' as const),
      fc.constantFrom(...ORDERS),
      fc.boolean(),
      fc.nat(1),
      (maze, solver, order, colFirst, base) => {
        const visits = (plan) => {
          const cells = [maze.start];
          const arrival = { bfs: Kind.Queue, 'dfs-stack': Kind.Expand }[plan.solver] ?? Kind.Advance;
          finish(
            solve(
              maze,
              { ...plan, seed: 1 },
              (kind, cell) => kind === arrival && cell !== maze.start && cells.push(cell),
            ),
          );
          return cells;
        };
        const cells = visits({ solver, order });
        const log = cells.map((cell) => {
          const [row, col] = maze.grid.position(cell).map((number) => number - 1 + base);
          return colFirst ? `visit x=${col}, y=${row}` : `visit (${row}, ${col})`;
        });
        const trace = finish(judgeTrace(log.join('\n'), maze));
        assert.equal(trace.fault, undefined);
        assert.deepEqual(visits(trace.matches), cells);
        assert.equal(finish(traceRun(trace, maze)).status, runOf(maze, 'bfs').status);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

it('dfs-stack takes the neighbour that it pushed last, and tells of a stack', () => {
  const run = runOf(mazeOf('...\n.S.\nE..'), 'dfs-stack');
  assert.equal(drawRun(run), 'qqo\n*So\nEqo');
  const replay = finish(Replay.record(run));
  const told = (step: number) => (replay.seek(step), narrate(english, replay));
  assert.deepEqual([2, 6].map(told), [
    'Step 2: up is open: 1,2 goes on the stack',
    'Step 6: take 2,3 off the stack and look around',
  ]);
});
