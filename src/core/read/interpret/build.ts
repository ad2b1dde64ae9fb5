import { type Costs, FLOOR, GOAL, Grid, WALL } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { each, eachStretch, type Task } from '../../task';
import type { Tally } from '../cells/symbol-grid';
import { isNumber, plainName, SOME_NUMBER, SPACE } from '../text/alphabet';
import { refuse, ROLES } from '../text/problem';
import { type Evidence, type Meaning, MOST_MARKS } from './evidence';
import { isDrawn } from './walls';

/** The numbers that stand in open cells, other than as marks or by a convention. */
export const numbersOnFloor = (
  { symbols, convention, sheet }: Evidence,
  { legend, ends }: Meaning,
): Tally[] =>
  symbols.tallies.filter(
    (tally) =>
      isNumber(tally.name) &&
      !sheet.isTerrain &&
      !legend.walls.includes(tally.name) &&
      !convention?.floors.test(tally.name) &&
      !ROLES.some((role) => ends[role]?.marks?.includes(tally)),
  );

const blankLike = ({ height, width, span }: Grid): Grid => new Grid(height, width, span);

/** The maze of one meaning. Where that lacks an endpoint, the start is -1 or there are no goals. It fills `grid`. */
export function* mazeOf(evidence: Evidence, meaning: Meaning, grid = blankLike(evidence.grid)): Task<Maze> {
  const { symbols, keys, convention } = evidence;
  const { legend, ends } = meaning;
  const moves = keys.moves ?? 4;
  grid.cutsCorners = moves === 8 && keys.corners === 'cut';

  const values = new Uint8Array(symbols.layout.alphabet.size);
  values[SPACE] = legend.walls.includes(' ') ? WALL : FLOOR;
  for (const tally of symbols.tallies)
    if (isDrawn(tally) && !legend.walls.includes(tally.name)) values[tally.symbol] = FLOOR;
  // Among wall characters a digit is a cost, and `0` is plain floor.
  const areCosts = keys.costs ? keys.costs === 'yes' : !legend.isNumberGrid;
  const costs = areCosts
    ? numbersOnFloor(evidence, meaning).filter(({ name }) => keys.costs ?? +name > 0)
    : [];
  const negative = costs.find(({ name }) => +name < 0);
  if (negative) refuse('negative-cost', symbols.firstOf(negative), negative.name);
  if (costs.every(({ name }) => /^[1-9]$/.test(name)))
    for (const { symbol, name } of costs) values[symbol] = +name;
  else grid.costs = yield* costsOf(costs, evidence);
  grid.hasCosts = costs.some(({ name }) => name !== '1');

  yield* symbols.translate(values, grid);
  if (grid.thin) yield* eachStretch(grid.height, grid.width, (y, from, to) => settleRow(grid, y, from, to));

  const cellsOf = function* (tallies: Tally[]): Task<number[]> {
    const cells: number[] = [];
    for (const tally of tallies)
      yield* symbols.eachOf(tally, (y, x) => cells.push(grid.roomNear(grid.at(y, x))));
    return cells;
  };
  const { cells: given = [], marks } = ends.goal ?? {};
  const lastRow = given === 'last-row';
  const goals = yield* flagGoals(grid, marks && given.length > MOST_MARKS ? yield* cellsOf(marks) : given);
  const items = convention?.item
    ? yield* cellsOf(symbols.tallies.filter(({ name, symbol }) => name === convention.item && values[symbol]))
    : undefined;
  return { grid, start: (ends.start?.cells[0] as number | undefined) ?? -1, goals, lastRow, moves, items };
}

function* costsOf(numbers: Tally[], { symbols, grid }: Evidence): Task<Costs> {
  const { layout } = symbols;
  const bySymbol = new Float64Array(layout.alphabet.size).fill(1);
  for (const { symbol, name } of numbers) bySymbol[symbol] = +name;
  const costs = { values: new Float64Array(grid.cells.length), least: 1, unit: 1 };
  const hasUnnamed = numbers.some(({ symbol }) => symbol === SOME_NUMBER);
  let spans: ArrayLike<number> = [];
  const priceStretch = (y: number, from: number, to: number): void => {
    if (hasUnnamed && from === 0) spans = layout.cut(layout.stripsOf(y).first).spans;
    for (let x = from; x < to; x++) {
      const symbol = symbols.at(y, x);
      const cost =
        symbol === SOME_NUMBER
          ? +plainName(layout.strips.text.slice(spans[2 * x], spans[2 * x + 1]))
          : bySymbol[symbol];
      costs.values[grid.at(y, x)] = cost;
      if (cost < costs.least) costs.least = cost;
      if (cost < costs.unit && cost > 0) costs.unit = cost;
    }
  };
  yield* eachStretch(grid.height, grid.width, priceStretch, hasUnnamed ? 64 : 4);
  return costs;
}

/** Posts and the border are wall, an open gap costs nothing, and a filled room is sealed. */
function settleRow(grid: Grid, y: number, from: number, to: number): void {
  const { cells, height, width } = grid;
  const isEdge = y === 0 || y === height - 1;
  for (let x = from, cell = grid.at(y, from); x < to; x++, cell++) {
    if (isEdge || x === 0 || x === width - 1 || !((x | y) & 1)) cells[cell] = WALL;
    else if (!(x & y & 1)) cells[cell] &&= FLOOR;
    else if (cells[cell] === WALL) {
      for (const delta of grid.deltas.slice(0, 4)) cells[cell + delta] = WALL;
      cells[cell] = FLOOR;
    }
  }
}

/** Gives the goals in order, each once. */
function* flagGoals(grid: Grid, goals: number[] | 'last-row'): Task<number[]> {
  const cells: number[] = [];
  let isSorted = true;
  yield* each(goals === 'last-row' ? grid.cols : goals.length, 1, (index) => {
    const cell = goals === 'last-row' ? grid.cellAt([grid.rows, index + 1]) : goals[index];
    if (!grid.isOpen(cell) || grid.isGoal(cell)) return;
    grid.cells[cell] |= GOAL;
    isSorted &&= !(cell < cells[cells.length - 1]);
    cells.push(cell);
  });
  return isSorted ? cells : cells.sort((a, b) => a - b);
}
