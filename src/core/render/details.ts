import { IntList } from '../int-list';
import { opposite } from '../maze/direction';
import type { Grid } from '../maze/grid';
import type { Label } from '../solve/label';
import { eachStretch, type Task } from '../task';
import { costShade, indexOf } from './picture';
import { type Route, type Scene, SOMEHOW, talliesOf } from './scene';
import type { Shade } from './shade';

/** Some columns and rows of a picture. The right and the bottom ones are not in it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The part of a picture that is drawn large enough for its routes, and whether it is for its marks and numbers too. */
export interface CloseUp extends Area {
  isLarge: boolean;
}

/** What is drawn over the shades of a close-up. Cells are given by their index in the picture. */
export interface Details {
  /** Lowest first. Each straight stretch is a pair: the room that it leaves, and the one that it comes to. */
  routes: { shade: Shade; stretches: Int32Array }[];
  tallies: [index: number, tallies: number][];
  costs: [index: number, text: string, tint: Shade][];
  /** Present if a label was asked for. */
  numbers?: [index: number, text: string][];
}

/** In a close-up of up to this many cells, costs show through the solver's shades though the cells are not large. */
const MOST_TINTED = 20_000;

export function* detailsOf(scene: Scene, closeUp: CloseUp, label?: Label): Task<Details> {
  const { grid, search, routes = [] } = scene;
  const numberAt = closeUp.isLarge && label && search && (yield* (yield* search.numbers()).labeller(label));
  const details: Details = { routes: [], tallies: [], costs: [], numbers: numberAt ? [] : undefined };
  for (const route of routes)
    details.routes.unshift({ shade: route.shade, stretches: yield* stretchesOf(grid, route, closeUp) });
  const { left, top, right, bottom, isLarge } = closeUp;
  if (!isLarge && !(grid.hasCosts && (right - left) * (bottom - top) <= MOST_TINTED)) return details;
  yield* eachRoomIn(grid, closeUp, (room) => {
    const index = indexOf(grid, room);
    const [tallies, cost, number] = [
      talliesOf(scene, room),
      grid.costOf(room),
      numberAt ? numberAt(room) : undefined,
    ];
    if (tallies && isLarge) details.tallies.push([index, tallies]);
    if (cost !== 1 && grid.isOpen(room)) details.costs.push([index, brief(cost), costShade(grid, room)]);
    if (number !== undefined) details.numbers?.push([index, brief(number)]);
  });
  return details;
}

/** A cell has no room for more than one decimal. */
export const brief = (value: number): string => `${+(value < 1 ? value.toPrecision(2) : value.toFixed(1))}`;

function* eachRoomIn(
  grid: Grid,
  { left, top, right, bottom }: Area,
  visit: (room: number) => void,
): Task<void> {
  const { span } = grid;
  const [x, y] = [Math.max(0, left) | (span - 1), Math.max(0, top) | (span - 1)];
  const cols = Math.max(0, Math.ceil((Math.min(right, grid.width) - x) / span));
  const rows = Math.ceil((Math.min(bottom, grid.height) - y) / span);
  yield* eachStretch(rows, cols, (row, from, to) => {
    const first = grid.at(y + row * span, x);
    for (let col = from; col < to; col++) visit(first + col * span);
  });
}

/** A longer stretch is cut, so that none costs much to find or to draw. */
const LONGEST_STRETCH = 64;

function* stretchesOf(grid: Grid, { waysIn }: Route, area: Area): Task<Int32Array> {
  const stretches = new IntList();
  const add = (from: number, to: number): void =>
    [from, to].forEach((room) => stretches.push(indexOf(grid, room)));
  const goesOn = (room: number, way: number): boolean => {
    const isCut = ((grid.x(room) + (way < 4 ? grid.y(room) : 0)) >> (grid.span - 1)) % LONGEST_STRETCH === 0;
    return isIn(grid, area, room) && !isCut && (waysIn(room) & (1 << way)) !== 0;
  };
  yield* eachRoomIn(grid, area, (room) => {
    const ways = waysIn(room);
    if (ways & SOMEHOW) add(room, room);
    for (let way = 0; way < 8 && ways >> way; way++) {
      if (!(ways & (1 << way))) continue;
      const from = grid.neighbour(room, opposite(way));
      // It is part of the stretch that comes to the room before.
      if (goesOn(room, way) && isIn(grid, area, from) && waysIn(from) & (1 << way)) continue;
      let to = room;
      while (goesOn(grid.neighbour(to, way), way)) to = grid.neighbour(to, way);
      add(from, to);
    }
  });
  return stretches.view().slice();
}

function isIn(grid: Grid, { left, top, right, bottom }: Area, cell: number): boolean {
  const [y, x] = [grid.y(cell), grid.x(cell)];
  return y >= top && y < bottom && x >= left && x < right;
}
