import { IntList } from '../int-list';
import { opposite } from '../maze/direction';
import { type Grid, WALL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Task } from '../task';
import { distances, openField } from './distances';
import { areaRound, FAR, reflood, roomsIn } from './reflood';

/** No cell has the number 0, and a link holds its direction plus 1. */
const NONE = 0;
/** The first flood reaches this many rooms from the mouse, and each further one before a move twice as far. */
const FIRST_RADIUS = 16;
/** An area is flooded once the search has raised one distance for this many of its rooms. */
const ROOMS_PER_RAISE = 256;
/** Flooding this many rooms counts as one step of work. */
const ROOMS_PER_STEP = 16;

/**
 * What a micromouse knows: the walls that it has seen, and its way to the goal if there are no others.
 *
 * A new wall can only make distances longer, so old ones stay as lower bounds, and few of them are ever put right.
 * From the mouse, a search follows the distances downhill and links each room to the next. Where it finds no way down,
 * it raises that room's distance and backs up. When it arrives at a goal or at older links, the distances on its path
 * are proven. One raise at a time is slow to fill a deep hollow, so then the rooms round the mouse are flooded afresh.
 */
export class MouseMap {
  /** The moves, the steps of the search and the floods so far, for the budget. */
  work = 0;
  /** Each room's first direction that lies on a shortest way to a goal, where that is known. */
  private readonly links: Uint8Array;
  /** Rooms whose way is broken, and so is that of every room that is linked to them. */
  private readonly broken = new IntList();
  private mouse = NONE;
  /** Where the search has got to. */
  private tip = NONE;
  private radius = FIRST_RADIUS;
  private raises = 0;

  private constructor(
    private readonly real: Grid,
    private readonly known: Grid,
    private readonly distance: Int32Array,
  ) {
    this.links = new Uint8Array(distance.length);
  }

  static *blank(maze: Maze): Task<MouseMap> {
    const known = yield* openField(maze.grid);
    const distance = yield* distances({ ...maze, grid: known, moves: 4 }, maze.goals);
    const map = new MouseMap(maze.grid, known, distance);
    map.arrive(maze.start);
    return map;
  }

  get hasRoute(): boolean {
    return this.distance[this.mouse] < FAR;
  }

  /** The first direction that leads toward the goal, once there is nothing to mend. */
  get downhill(): number {
    return this.links[this.mouse] - 1;
  }

  get needsFlood(): boolean {
    return this.raises > 0 && this.raises * ROOMS_PER_RAISE > this.areaSize;
  }

  private get areaSize(): number {
    const side = 2 * this.radius + 1;
    return Math.min(side, this.known.rows) * Math.min(side, this.known.cols);
  }

  /** The mouse moves here and sees the walls beside it. */
  arrive(cell: number): void {
    const { known, links } = this;
    this.mouse = this.tip = cell;
    this.radius = FIRST_RADIUS;
    this.raises = 0;
    this.work++;
    for (let direction = 0; direction < 4; direction++) {
      if (!known.canMove(cell, direction) || this.real.canMove(cell, direction)) continue;
      const beyond = known.neighbour(cell, direction);
      known.cells[cell + known.deltas[direction]] = WALL;
      if (links[cell] === direction + 1) this.broken.push(cell);
      if (!known.thin || links[beyond] === opposite(direction) + 1) this.broken.push(beyond);
    }
  }

  /** Takes one step toward knowing the way, or returns false if the mouse can trust `downhill`. */
  mend(): boolean {
    if (this.broken.length > 0) this.unlink(this.broken.pop());
    else if (this.links[this.tip] === NONE && this.distance[this.tip] > 0) this.descend();
    else return false;
    this.work++;
    return true;
  }

  /** Floods the area round the mouse, after which the search begins again. */
  *flood(): Task<void> {
    const area = areaRound(this.known, this.mouse, this.radius);
    this.broken.push(this.tip);
    this.tip = this.mouse;
    this.radius *= 2;
    this.raises = 0;
    this.work += Math.ceil(roomsIn(area) / ROOMS_PER_STEP);
    yield* reflood(this.known, this.distance, area);
  }

  private unlink(cell: number): void {
    this.links[cell] = NONE;
    for (let direction = 0; direction < 4; direction++)
      if (this.isLinkedFrom(cell, direction)) this.broken.push(this.known.neighbour(cell, direction));
  }

  private descend(): void {
    const { known, distance, links, tip } = this;
    let least = FAR;
    for (let direction = 0; direction < 4; direction++) {
      if (!known.canMove(tip, direction)) continue;
      const next = known.neighbour(tip, direction);
      least = Math.min(least, distance[next] + 1);
      if (distance[next] >= distance[tip]) continue;
      links[tip] = direction + 1;
      this.tip = next;
      return;
    }
    distance[tip] = least;
    this.raises++;
    // Only the room that the search came from can be linked to one that has no link.
    for (let direction = 0; direction < 4; direction++)
      if (this.isLinkedFrom(tip, direction)) links[(this.tip = known.neighbour(tip, direction))] = NONE;
  }

  private isLinkedFrom(cell: number, direction: number): boolean {
    return this.links[this.known.neighbour(cell, direction)] === opposite(direction) + 1;
  }
}
