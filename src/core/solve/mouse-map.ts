import FlatQueue from 'flatqueue';
import { type Grid, WALL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Task } from '../task';
import { distances, openField } from './distances';

const FAR = 2 ** 30;

/**
 * What a micromouse knows: the walls that it has seen, and the distance to the goal if there are no others.
 * A new wall spoils only some distances, and only those that could matter to the mouse are mended (D* Lite).
 */
export class MouseMap {
  private readonly spoilt = new FlatQueue<number>();
  /** The moves made so far. Adding it to new priorities keeps the old ones from being too high. */
  private travelled = 0;

  private constructor(
    private readonly real: Grid,
    private readonly known: Grid,
    private readonly distance: Int32Array,
    private mouse: number,
  ) {}

  static *blank(maze: Maze): Task<MouseMap> {
    const known = yield* openField(maze.grid);
    const distance = yield* distances({ ...maze, grid: known, moves: 4 }, maze.goals);
    const map = new MouseMap(maze.grid, known, distance, maze.start);
    map.arrive(maze.start);
    return map;
  }

  /** The mouse moves here and sees the walls beside it. */
  arrive(cell: number): void {
    const { known } = this;
    this.mouse = cell;
    this.travelled++;
    for (let direction = 0; direction < 4; direction++) {
      if (!known.canMove(cell, direction) || this.real.canMove(cell, direction)) continue;
      const beyond = known.neighbour(cell, direction);
      known.cells[cell + known.deltas[direction]] = WALL;
      this.check(cell);
      this.check(beyond);
      this.checkAround(beyond);
    }
  }

  /** Mends one distance, or returns false if the mouse can trust the map. */
  mend(): boolean {
    const { spoilt, distance, mouse } = this;
    const first = spoilt.peekValue() ?? Infinity;
    const own = this.expected(mouse);
    if (own === distance[mouse] && first >= this.priority(mouse, own)) return false;
    const cell = spoilt.pop() as number;
    const expected = this.expected(cell);
    if (expected === distance[cell]) return true;
    if (first >= this.priority(cell, expected)) {
      distance[cell] = expected < distance[cell] ? expected : FAR;
      this.checkAround(cell);
    }
    this.check(cell);
    return true;
  }

  /** The first direction that leads toward the goal, or -1 if the map shows no route. */
  downhill(): number {
    const { known, distance, mouse } = this;
    for (let direction = 0; direction < 4 && distance[mouse] < FAR; direction++) {
      if (known.canMove(mouse, direction) && distance[known.neighbour(mouse, direction)] < distance[mouse]) {
        return direction;
      }
    }
    return -1;
  }

  /** The distance that a cell should have, going by its neighbours. */
  private expected(cell: number): number {
    const { known } = this;
    if (this.real.isGoal(cell)) return 0;
    let least = FAR;
    for (let direction = 0; direction < 4; direction++) {
      if (!known.canMove(cell, direction)) continue;
      least = Math.min(least, this.distance[known.neighbour(cell, direction)] + 1);
    }
    return least;
  }

  private check(cell: number): void {
    if (!this.known.isOpen(cell)) return;
    const expected = this.expected(cell);
    if (expected !== this.distance[cell]) this.spoilt.push(cell, this.priority(cell, expected));
  }

  private checkAround(cell: number): void {
    for (let direction = 0; direction < 4; direction++) {
      if (this.known.canMove(cell, direction)) this.check(this.known.neighbour(cell, direction));
    }
  }

  /** The least length of the mouse's route through this cell; among equals, nearer the goal comes first. */
  private priority(cell: number, expected: number): number {
    const { known, mouse } = this;
    const distance = Math.min(this.distance[cell], expected);
    const apart = Math.abs(known.y(cell) - known.y(mouse)) + Math.abs(known.x(cell) - known.x(mouse));
    return distance + apart / known.span + this.travelled + distance / (known.cells.length + 1);
  }
}
