import type { Position } from '../../maze/grid';

/** How a list of positions was understood. */
export interface Convention {
  base: 0 | 1;
  colFirst: boolean;
  /** It runs from the goal to the start. */
  reversed: boolean;
}

/** Reads `(1,2) (1,3)`, JSON pairs or `r0c0`. Where it starts shows what it counts from. */
export function parsePositions(
  text: string,
  start: Position,
): (Convention & { positions: Position[] }) | undefined {
  if (/\p{L}/u.test(text.replace(/\b(row|col|column|x|y)\b|r(?=\d)|c(?=\d)/gi, ''))) return undefined;
  const numbers = (text.match(/(?<![\d)\]])-\d+|\d+/g) ?? []).map(Number);
  if (numbers.length === 0 || numbers.length % 2) return undefined;
  const named = /^[^\p{L}]*(x|c)/iu.test(text) ? [true] : /\p{L}/u.test(text) ? [false] : [false, true];

  const count = numbers.length / 2;
  const positionAt = ({ base, colFirst, reversed }: Convention, index: number): Position => {
    const at = 2 * (reversed ? count - 1 - index : index);
    return [numbers[at + +colFirst] + 1 - base, numbers[at + 1 - +colFirst] + 1 - base];
  };
  const conventions = [false, true].flatMap((reversed) =>
    named.flatMap((colFirst) => ([1, 0] as const).map((base) => ({ base, colFirst, reversed }))),
  );
  const convention =
    conventions.find((candidate) => String(positionAt(candidate, 0)) === String(start)) ??
    conventions[+numbers.includes(0)];
  return {
    ...convention,
    positions: Array.from({ length: count }, (_, index) => positionAt(convention, index)),
  };
}
