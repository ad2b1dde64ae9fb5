import { opposite } from '../maze/direction';
import type { Grid } from '../maze/grid';
import type { Passages } from '../solve/passages';
import { entryOf, isLinked, State, stateOf } from '../solve/step';
import { Shade } from './shade';

/** A layer gives a cell's shade, or `Floor` to let the layers under it show. */
export type Layer = (cell: number) => Shade;

/** All that is shown of a maze. The text, the preview, the terminal and the exports are views of it. */
export interface Scene {
  grid: Grid;
  start?: number;
  /** Gaps in a thin border, which are wall to a solver and open to the eye. */
  openings?: ReadonlySet<number>;
  /** Topmost first. */
  layers: readonly Layer[];
  passages?: Passages;
  walker?: { cell: number; heading?: number };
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
