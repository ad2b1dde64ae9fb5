import { opposite } from '../maze/direction';
import type { Grid } from '../maze/grid';
import type { Numbers } from '../solve/numbers';
import type { Passages } from '../solve/passages';
import type { Run } from '../solve/solve';
import { entryOf, isLinked, State, stateOf } from '../solve/step';
import type { Task } from '../task';
import { Shade } from './shade';

/** A layer gives a cell's shade, or `Floor` to let the layers under it show. */
export type Layer = (cell: number) => Shade;

/** Among a route's ways in, this says that the cell is on it, with no word of where it came from. */
export const SOMEHOW = 1 << 8;

/** A route in order. Each cell tells how the route comes into it, so a step of a replay changes one cell and no list. */
export interface Route {
  shade: Shade;
  /** A bit for each direction in which the route moves into the room. */
  waysIn: (room: number) => number;
}

/** All that is shown of a maze. The text, the preview, the terminal and the exports are views of it. */
export interface Scene {
  grid: Grid;
  start?: number;
  /** Gaps in a thin border, which are wall to a solver and open to the eye. */
  openings?: ReadonlySet<number>;
  /** Topmost first. */
  layers: readonly Layer[];
  /** Topmost first. */
  routes?: readonly Route[];
  /** The run that is shown, with its marks and its numbers at the step that is shown. */
  search?: { run: Run; marks: Uint8Array; numbers: () => Task<Numbers> };
  passages?: Passages;
  walker?: { cell: number; heading?: number; isHome: boolean };
}

export function shadeOf({ grid, start, layers, openings }: Scene, cell: number): Shade {
  if (cell === start) return Shade.Start;
  if (grid.isGoal(cell)) return Shade.Goal;
  for (let index = 0; index < layers.length; index++) {
    const shade = layers[index](cell);
    if (shade !== Shade.Floor) return shade;
  }
  return grid.isOpen(cell) || (openings?.size && openings.has(cell)) ? Shade.Floor : Shade.Wall;
}

/** A solver's marks. The queue is told from the explored cells only while the search is going on. */
export function marksLayer(grid: Grid, marks: Uint8Array, running = false): Layer {
  const queued = running ? Shade.Queued : Shade.Explored;
  const shades = [Shade.Floor, Shade.Path, Shade.Backtracked, Shade.Explored, queued, Shade.CrossedOut];
  if (!grid.thin) return (cell) => shades[stateOf(marks[cell])];
  return (cell) => shades[grid.isRoom(cell) ? stateOf(marks[cell]) : gapState(grid, marks, cell)];
}

/** The walker's trail, or as much of its route as a search has traced. */
export const trailOf = (marks: Uint8Array): Route => ({
  shade: Shade.Path,
  waysIn: (room) =>
    stateOf(marks[room]) === State.Trail && isLinked(marks[room]) ? 1 << entryOf(marks[room]) : 0,
});

/** Whether two neighbouring cells are both on the topmost route, which does not go from one to the other. */
export function runsBeside({ grid, routes, start }: Scene, cell: number, direction: number): boolean {
  const route = routes?.[0];
  if (!route) return false;
  const next = grid.neighbour(cell, direction);
  const [here, there] = [route.waysIn(cell), route.waysIn(next)];
  const joined =
    (here & (1 << opposite(direction))) | (there & (1 << direction)) | ((here | there) & SOMEHOW);
  return (here !== 0 || cell === start) && (there !== 0 || next === start) && joined === 0;
}

/** Trémaux's marks on a room's sides, two bits a direction from up: 1 is a dot and 2 a cross. */
export function talliesOf({ passages }: Scene, room: number): number {
  let tallies = 0;
  for (let direction = 0; passages && direction < 4; direction++)
    tallies |= passages.drawn(room, direction) << (2 * direction);
  return tallies;
}

/** A gap between two rooms has the state of the room that was entered through it. */
function gapState(grid: Grid, marks: Uint8Array, gap: number): State {
  if (!grid.isOpen(gap)) return State.Unseen;
  const direction = grid.across(gap);
  const before = marks[gap - grid.deltas[direction]];
  const after = marks[gap + grid.deltas[direction]];
  if (isLinked(after) && entryOf(after) === direction) return stateOf(after);
  if (isLinked(before) && entryOf(before) === opposite(direction)) return stateOf(before);
  if (stateOf(before) === State.CrossedOut || stateOf(after) === State.CrossedOut) return State.CrossedOut;
  return stateOf(before) === stateOf(after) && stateOf(before) !== State.Trail
    ? stateOf(before)
    : State.Unseen;
}

/** A shade for each room. A gap takes the shade of the room after it, if the room before has one too. */
export function roomLayer(grid: Grid, shade: Layer): Layer {
  return (cell) => {
    if (!grid.isOpen(cell)) return Shade.Floor;
    if (grid.isRoom(cell)) return shade(cell);
    const delta = grid.deltas[grid.across(cell)];
    return shade(cell - delta) && shade(cell + delta);
  };
}

export function spotLayer(cells: Iterable<number>, shade: Shade): Layer {
  const spots = new Set(cells);
  return (cell) => (spots.has(cell) ? shade : Shade.Floor);
}
