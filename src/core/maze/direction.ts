/** Directions 0 to 3 run clockwise from up; 4 to 7 are the diagonals, clockwise from up-right. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

export const ROW_CHANGE: readonly number[] = [-1, 0, 1, 0, -1, 1, 1, -1];
export const COL_CHANGE: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

/** The order in which a solver tries the four straight directions. */
export type Order = readonly number[];

export const CLOCKWISE: Order = [UP, RIGHT, DOWN, LEFT];
export const DIAGONALS: readonly number[] = [4, 5, 6, 7];

const permutations = (items: Order): Order[] =>
  items.length < 2
    ? [items]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );

export const ORDERS: readonly Order[] = permutations(CLOCKWISE);

export const spellOrder = (order: Order): string => order.map((direction) => 'URDL'[direction]).join('');

export const opposite = (direction: number): number => direction ^ 2;

/** Turns a straight direction clockwise by `quarters`, which may be negative. */
export const turn = (direction: number, quarters: number): number => (direction + quarters) & 3;

/** The direction of a move by one cell, or -1 for any other move. */
export const directionOf = (rows: number, cols: number): number =>
  ROW_CHANGE.findIndex((change, direction) => change === rows && COL_CHANGE[direction] === cols);

/** Reads an order such as `RDLU` or `E,S,W,N`. */
export function parseOrder(text: string): Order | undefined {
  const letters = [...text.toUpperCase().replace(/[\s,]/g, '')];
  const names = ['URDL', 'NESW'].find((set) => [...set].every((name) => letters.includes(name)));
  return names && letters.length === 4 ? letters.map((letter) => names.indexOf(letter)) : undefined;
}
