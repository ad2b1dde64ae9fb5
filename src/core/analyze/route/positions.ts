import { IntList } from '../../int-list';
import type { Position } from '../../maze/grid';
import { repeat, SLICE, type Task } from '../../task';

/** How a program writes a position. */
export interface Notation {
  base: 0 | 1;
  colFirst: boolean;
}

/** Pairs of numbers, and the notations that they may have, the likeliest first. */
export interface Pairs {
  numbers: Int32Array;
  notations: Notation[];
}

const FIRST_AXIS = /(?<![a-z])(?:(x|c|col|column)|y|r|row)["']? ?[:=]? ?\d/i;
/** A dash after a number or a bracket is no minus sign. */
const NUMBER = /(?<![\d)\]])-\d{1,9}|\d{1,9}/g;
/** `(1, 2)`, `{"row": 1, "col": 2}` or `(1, 2, E)`, where the third is a direction. */
const TUPLE =
  /[([{][^()[\]{}\d]{0,12}?(-?\d{1,9})[^()[\]{}\d]{1,16}?(-?\d{1,9})(?:[^()[\]{}\d]{1,16}\d{1,9})?[^()[\]{}\d]{0,24}[)\]}]/g;

/** Reads `(1,2) (1,3)`, JSON pairs, `r0c0`, or a row, a column and a direction to each line. It adds them to `list`. */
export function* parsePositions(bodies: Iterable<string>, list = new IntList()): Task<Pairs | undefined> {
  const numbers = numbersIn(bodies);
  const step = (): boolean => {
    const { done, value } = numbers.next();
    if (!done) list.push(+value);
    return !done;
  };
  yield* repeat(step, () => 0, SLICE / 8);
  const [first] = bodies;
  if (list.length % 2 || list.length < (/[([{]/.test(first) ? 2 : 4)) return undefined;
  return { numbers: list.view(), notations: notationsFor(first.slice(0, 200), list.view()) };
}

function* numbersIn(bodies: Iterable<string>): Generator<string, void> {
  for (const body of bodies) {
    if (body.search(TUPLE) >= 0) for (const tuple of body.matchAll(TUPLE)) yield* tuple.slice(1);
    else if (body.length < 40 && body.match(NUMBER)?.length === 3)
      yield* body.match(NUMBER)?.slice(0, 2) ?? [];
    else for (const [number] of body.matchAll(NUMBER)) yield number;
  }
}

/** Some programs call the row x, so that name only says which order to try first. */
export function notationsFor(example: string, numbers: Int32Array): Notation[] {
  const axis = FIRST_AXIS.exec(example);
  const saysColFirst = axis?.[1] !== undefined;
  const orders = /^[rc]/i.test(axis?.[0] ?? '') ? [saysColFirst] : [saysColFirst, !saysColFirst];
  const bases = numbers.includes(0) ? ([0, 1] as const) : ([1, 0] as const);
  return orders.flatMap((colFirst) => bases.map((base) => ({ base, colFirst })));
}

export const positionAt = (numbers: Int32Array, index: number, { base, colFirst }: Notation): Position => [
  numbers[2 * index + +colFirst] + 1 - base,
  numbers[2 * index + 1 - +colFirst] + 1 - base,
];

export function* positionsOf(
  numbers: Int32Array,
  notation: Notation,
  reversed: boolean,
): Generator<Position> {
  const count = numbers.length / 2;
  for (let index = 0; index < count; index++)
    yield positionAt(numbers, reversed ? count - 1 - index : index, notation);
}
