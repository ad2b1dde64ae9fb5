import type { Position } from '../../maze/grid';
import { repeat, SLICE, type Task } from '../../task';

/** How a list of positions was understood. */
export interface Convention {
  base: 0 | 1;
  colFirst: boolean;
  /** It runs from the goal to the start. */
  reversed: boolean;
}

/** What may stand among the numbers, as in `move down to (row 2, col 1)`. */
const WORDS =
  /\b(?:row|col|column|x|y|r|c|from|to|then|and|go|move|moving|up|down|left|right)\b|[rcxy](?=\d)/gi;
const FIRST_AXIS = /(?<![a-z])(?:(x|c|col|column)|y|r|row)["']?\s*[:=]?\s*\d/i;
/** A dash after a number or a bracket is no minus sign. */
const NUMBER = /(?<![\d)\]])-\d+|\d+/g;

/**
 * Reads `(1,2) (1,3)`, JSON pairs or `r0c0`, in each way that makes it begin at the start, the likeliest first.
 * Where none does, it gives the usual one.
 */
export function* parsePositions(
  text: string,
  start: Position,
): Task<{ convention: Convention; positions: Iterator<Position, unknown> }[]> {
  const numbers: number[] = [];
  const matches = text.matchAll(NUMBER);
  const step = (): boolean => {
    const { value } = matches.next();
    return value !== undefined && numbers.push(Number(value[0])) > 0;
  };
  yield* repeat(step, () => 0, SLICE / 4);
  if (numbers.length === 0 || numbers.length % 2 || /\p{L}/u.test(text.replace(WORDS, ''))) return [];

  function* positionsBy({ base, colFirst, reversed }: Convention): Generator<Position> {
    for (let index = 0; index < numbers.length; index += 2) {
      const at = reversed ? numbers.length - 2 - index : index;
      yield [numbers[at + +colFirst] + 1 - base, numbers[at + 1 - +colFirst] + 1 - base];
    }
  }
  // Some programs call the row x, so that name only says which order to try first.
  const axis = FIRST_AXIS.exec(text);
  const saysColFirst = axis?.[1] !== undefined;
  const orders = /^[rc]/i.test(axis?.[0] ?? '') ? [saysColFirst] : [saysColFirst, !saysColFirst];
  const fitting = [false, true]
    .flatMap((reversed) =>
      orders.flatMap((colFirst) => ([1, 0] as const).map((base) => ({ base, colFirst, reversed }))),
    )
    .filter((convention) => String(positionsBy(convention).next().value) === String(start));
  const usual: Convention = { base: numbers.includes(0) ? 0 : 1, colFirst: saysColFirst, reversed: false };
  return (fitting.length ? fitting : [usual]).map((convention) => ({
    convention,
    positions: positionsBy(convention),
  }));
}
