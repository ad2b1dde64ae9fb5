import { asciiText, code } from '../ascii';
import type { Run } from '../solve/solve';
import { State, stateOf } from '../solve/step';
import type { Task } from '../task';
import { marksLayer } from './scene';
import { Shade } from './shade';

const ZERO = code('0');

function* digits(height: number, width: number, digitAt: (y: number, x: number) => number): Task<string> {
  return `${yield* asciiText(height, width, ' ', ' \n', (y, x) => ZERO + digitAt(y, x))} \n`;
}

/** 1 on the path and 0 elsewhere. */
export function* matrixOf({ status, marks, maze: { grid } }: Run): Task<string> {
  if (status !== 'solved') return status === 'gave-up' ? 'Gave up\n' : 'No solution\n';
  const { rows, cols, span, stride } = grid;
  const isOnPath = (y: number, x: number): number =>
    +(stateOf(marks[span * ((y + 1) * stride + x + 1)]) === State.Trail);
  return `The path is:\n${yield* digits(rows, cols, isOnPath)}`;
}

/** 1 is wall, 2 the path and 3 backtracked. */
export function marksOf({ marks, maze: { grid } }: Run): Task<string> {
  const shadeAt = marksLayer(grid, marks);
  return digits(grid.height, grid.width, (y, x) => {
    const cell = grid.at(y, x);
    const shade = shadeAt(cell);
    return shade === Shade.Path ? 2 : shade === Shade.Backtracked ? 3 : +!grid.isOpen(cell);
  });
}
