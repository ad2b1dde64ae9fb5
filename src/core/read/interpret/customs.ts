import type { Position } from '../../maze/grid';
import { micromouseEnds } from '../../maze/micromouse';
import { BAR } from '../text/alphabet';
import { type Guess, guess, type Role } from '../text/problem';
import type { End, Ends, Evidence, Legend } from './evidence';

const MICROMOUSE_SIDES = [16, 32];
/** A common exercise, usually in `Map.txt`, enters its grid of 0s and 1s here and may leave by any cell of the last row. */
const MAP_ENTRANCE = '3,1';

/** Nearly all of a drawn border is line, and it may have millions of cells. */
function pastBars(border: Uint16Array, index: number): number {
  while (index < border.length && border[index] === BAR) index++;
  return index;
}

/** The gaps in a maze's border, in reading order, each a run of open cells with its first cell first. */
export function gapsOf({ symbols, grid }: Evidence, { isOpen }: Legend): number[][] {
  const runs: number[][] = [];
  const { border } = symbols;
  let lastOpen = -2;
  for (let index = pastBars(border, 0); index < border.length; index = pastBars(border, index + 1)) {
    const cell = grid.at(symbols.borderY(index), symbols.borderX(index));
    if (!isOpen(cell)) continue;
    if (index > lastOpen + 1) runs.push([]);
    runs[runs.length - 1].push(cell);
    lastOpen = index;
  }
  const isRing = grid.height > 1 && grid.width > 1;
  if (isRing && lastOpen === border.length - 1 && runs.length > 1 && runs[0][0] === grid.at(0, 0))
    runs[0] = runs[0].concat(runs.pop() ?? []);
  return runs.map((run) => run.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
}

/** The ways in and out of a border that is mostly wall. In a thin-wall drawing they are the rooms behind the gaps. */
export function doorsOf(evidence: Evidence, legend: Legend): number[][] {
  const { grid } = evidence;
  const gaps = gapsOf(evidence, legend);
  if (grid.thin) return gaps.flat().map((gap) => [grid.roomNear(gap)]);
  const isNarrow = gaps.reduce((sum, gap) => sum + gap.length, 0) <= Math.max(2, (grid.rows + grid.cols) / 2);
  return isNarrow && Math.min(grid.height, grid.width) > 2 ? gaps : [];
}

const custom = (cells: End['cells'], ...guesses: Guess[]): End => ({ source: 'custom', cells, guesses });

/** An endpoint that nothing in the file marks. */
export const implied = (role: Role, cells: number[], { grid }: Evidence): End =>
  custom(role === 'start' ? cells.slice(0, 1) : cells, guess('implied', role, grid.position(cells[0])));

/** The endpoints that a maze with no marks may have by custom. */
export function customEnds(evidence: Evidence, legend: Legend): Required<Ends>[] {
  const { grid, sheet } = evidence;
  const { rows, cols, thin } = grid;
  const between = (start: number, goal: End['cells'], told: Guess): Required<Ends> => ({
    start: custom([start], told),
    goal: custom(goal),
  });
  const at = ({ start, goal }: { start: Position; goal: readonly Position[] }, told: Guess): Required<Ends> =>
    between(
      grid.cellAt(start),
      goal.map((position) => grid.cellAt(position)),
      told,
    );
  const fromGap = ([start]: number[], goal: number[]): Required<Ends> =>
    between(start, goal, guess('gaps', grid.position(start), grid.position(goal[0])));
  if (sheet.isTerrain) return [];
  const { usual } = sheet.stated;
  if (usual)
    return [
      {
        start: implied('start', [grid.cellAt(usual.start)], evidence),
        goal: implied(
          'goal',
          usual.goal.map((goal) => grid.cellAt(goal)),
          evidence,
        ),
      },
    ];

  const [first, last] = [grid.cellAt([1, 1]), grid.cellAt([rows, cols])];
  const corners = between(first, [last], guess('corners'));
  if (!thin && legend.isOpen(first) && legend.isOpen(last)) return [corners];
  const gaps = thin ? doorsOf(evidence, legend) : gapsOf(evidence, legend);
  if (gaps.length === 2) return [fromGap(gaps[0], gaps[1])];

  // One gap, and the last row for a goal, as in `Map.txt`.
  const upper = gaps.filter((gap) => grid.y(gap[gap.length - 1]) < rows - 1);
  const entrance = upper.length === 1 && !thin ? grid.position(upper[0][0]) : undefined;
  if (entrance && (gaps.length > 1 || String(entrance) === MAP_ENTRANCE))
    return [between(upper[0][0], 'last-row', guess('gap-to-last-row', entrance))];

  const doors = doorsOf(evidence, legend).slice(0, 4);
  const byDoors =
    doors.length > 2
      ? doors.flatMap((from, index) =>
          doors
            .slice(index + 1)
            .reverse()
            .map((to) => fromGap(from, to)),
        )
      : [];
  if (!thin) return byDoors;
  const micromouse = at(micromouseEnds(rows, cols), guess('micromouse'));
  if (rows === cols && MICROMOUSE_SIDES.includes(rows)) return [micromouse];
  if (hasCentreRoom(evidence, legend))
    return [
      corners,
      micromouse,
      {
        ...micromouse,
        start: implied('start', [first], evidence),
        goal: implied('goal', micromouse.goal.cells as number[], evidence),
      },
    ];
  const [door] = doors[0] ?? [first];
  return doors.length > 2
    ? [...byDoors, corners]
    : door === first || door === last
      ? [corners]
      : [corners, { start: implied('start', [door], evidence), goal: implied('goal', [last], evidence) }];
}

/** The four rooms in the middle of a square are one, with a way or two in, as in a micromouse maze of any size. */
function hasCentreRoom({ grid }: Evidence, { isOpen }: Legend): boolean {
  const { rows, cols, deltas } = grid;
  if (rows !== cols || rows % 2 || rows < 6) return false;
  const post = grid.at(rows, cols);
  const sides = deltas.slice(0, 4);
  const ways = deltas.slice(4).flatMap((room) => sides.filter((side) => isOpen(post + room + side)));
  return sides.every((side) => isOpen(post + side)) && ways.length <= 10;
}

/** The first and the last open room, for a choice that would otherwise have no endpoints. */
export function farthestEnds(
  evidence: Evidence,
  legend: Legend,
  { start, goal }: Ends,
): Required<Ends> | undefined {
  const { grid } = evidence;
  const taken = [start?.cells, goal?.cells].flat();
  const find = (role: Role, from: number, step: number): End | undefined => {
    for (let index = from; index >= 0 && index < grid.rows * grid.cols; index += step) {
      const cell = grid.cellAt([Math.floor(index / grid.cols) + 1, (index % grid.cols) + 1]);
      if (legend.isOpen(cell) && !taken.includes(cell)) return implied(role, [cell], evidence);
    }
    return undefined;
  };
  const [from, to] = [start ?? find('start', 0, 1), goal ?? find('goal', grid.rows * grid.cols - 1, -1)];
  return from && to && { start: from, goal: to };
}
