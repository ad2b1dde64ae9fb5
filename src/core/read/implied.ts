import type { Grid } from '../maze/grid';
import type { Guess } from './problem';

export interface Ends {
  start?: number;
  goals?: number[] | 'last-row';
}

const MICROMOUSE_SIDES = [16, 32];

/** The endpoints that a maze with no marks has by custom, and which custom that is. */
export function impliedEnds(
  grid: Grid,
  findGaps: () => number[][],
): (Required<Ends> & { guess: Guess }) | undefined {
  const { rows, cols, thin } = grid;
  const [first, last] = [grid.cellAt([1, 1]), grid.cellAt([rows, cols])];
  const corners = { start: first, goals: [last], guess: { code: 'corners', args: [] } as Guess };
  if (!thin && grid.isOpen(first) && grid.isOpen(last)) return corners;
  const gaps = findGaps();
  if (gaps.length === 2) {
    const [[start], goals] = gaps;
    return { start, goals, guess: { code: 'gaps', args: [grid.position(start), grid.position(goals[0])] } };
  }
  if (thin) {
    if (rows !== cols || !MICROMOUSE_SIDES.includes(rows)) return corners;
    const half = rows / 2;
    const goals = [half, half + 1].flatMap((row) => [half, half + 1].map((col) => grid.cellAt([row, col])));
    return { start: grid.cellAt([rows, 1]), goals, guess: { code: 'micromouse', args: [] } };
  }
  const upper = gaps.filter((gap) => grid.y(gap[gap.length - 1]) < rows - 1);
  if (upper.length !== 1) return undefined;
  const [[start]] = upper;
  return { start, goals: 'last-row', guess: { code: 'gap-to-last-row', args: [grid.position(start)] } };
}

/** Where one endpoint is known, the other is the one gap left in a border that is mostly wall. */
export function loneGap(grid: Grid, gaps: number[][], known: readonly number[]): number[] | undefined {
  const taken = new Set(known);
  const others = gaps.filter((gap) => !gap.some((cell) => taken.has(cell)));
  const isNarrow = gaps.reduce((sum, gap) => sum + gap.length, 0) <= Math.max(2, (grid.rows + grid.cols) / 4);
  return others.length === 1 && isNarrow && Math.min(grid.height, grid.width) > 2 ? others[0] : undefined;
}
