import { turn, UP } from '../maze/direction';
import type { Task } from '../task';
import type { Board } from './board';
import type { Ending, Method } from './method';
import { Walker } from './walker';

/** The quarter turn toward a hand's side. */
export const LEFT_HAND = -1;
export const RIGHT_HAND = 1;

/** A walker with a heading and one hand for the wall. */
export class WallFollower extends Walker {
  /** The sum of its quarter turns, clockwise. It begins facing up. */
  turns = 0;
  private loop?: { cell: number; turns: number };

  get heading(): number {
    return turn(UP, this.turns);
  }

  isOpen(quarters: number): boolean {
    return this.grid.canMove(this.cell, turn(this.heading, quarters));
  }

  /** Takes the first open way, from the hand's side round. The cell must have a way out. */
  follow(hand: number): void {
    this.turns += hand;
    while (!this.isOpen(0)) this.turns -= hand;
    this.move(this.heading);
  }

  /**
   * The turns made since it last stood here with this heading, if it has come full circle. Following a wall
   * can be run backward, so the first place on a wall is also the first to come again: no other is kept.
   */
  lap(): number | undefined {
    const { loop, cell, turns } = this;
    if (loop && (loop.cell !== cell || turn(UP, loop.turns) !== this.heading)) return undefined;
    this.loop = { cell, turns };
    return loop && turns - loop.turns;
  }

  letGo(): void {
    this.loop = undefined;
  }
}

export const oneHand = (hand: number): Method =>
  function* (board: Board): Task<Ending> {
    const walker = new WallFollower(board);
    let touching = false;
    const ending = yield* walker.walk(() => {
      const exits = board.grid.exits(walker.cell);
      if (!touching && exits === 4) {
        walker.move(UP);
        return true;
      }
      while (!touching && walker.isOpen(hand)) walker.turns++;
      touching = true;
      if (exits === 0) return false;
      walker.follow(hand);
      return walker.lap() === undefined;
    });
    return { ...ending, reason: 'circling' };
  };
