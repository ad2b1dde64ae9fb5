/** What a solver knows of a cell. */
export const enum State {
  Unseen,
  Trail,
  Backtracked,
  Explored,
  Queued,
  CrossedOut,
}

/** Everything that a solver can do. A step is a kind, a cell and a direction, and changes that one cell. */
export const enum Kind {
  /** The walker stands on the start. Step 0 of every run, and the first of each new attempt. */
  Begin,
  /** The walker moves into the cell, which joins the trail. */
  Advance,
  /** The walker gives the cell up and moves back along the trail. */
  Retreat,
  /** The walker moves into a cell that it knows already. */
  Revisit,
  /** The walker turns back from the cell that it has just revisited. */
  Bounce,
  /** The cell is cut from the trail while the walker stays where it is. */
  Drop,
  /** A goal joins the queue, for a search that also begins there. */
  Seed,
  /** The cell joins the queue, reached from its neighbour. */
  Queue,
  /** The cell leaves the queue and its neighbours are looked at. */
  Expand,
  CrossOut,
  /** The cell is marked as part of the route that a search has found. */
  Trace,
  /** The route has been traced back to the start. */
  Close,
}

/** Added to the direction of a step made by the half of a search that began at the goal. */
export const FROM_GOAL = 8;

const LINKED = 0x80;

/*
 * A cell's mark is one byte: its state, the direction in which it was entered, and whether it has such a link.
 * The links form the walker's stack and the search's tree, so neither needs an array of its own.
 */
export const stateOf = (mark: number): State => mark & 7;
export const entryOf = (mark: number): number => (mark >> 3) & 7;
export const isLinked = (mark: number): boolean => (mark & LINKED) !== 0;
export const sideOf = (mark: number): number => (mark >> 3) & FROM_GOAL;

export function markAfter(kind: Kind, mark: number, direction: number): number {
  switch (kind) {
    case Kind.Queue:
      return State.Queued | (direction << 3) | LINKED;
    case Kind.Expand:
      return (mark & ~7) | State.Explored;
    case Kind.Advance:
    case Kind.Trace:
      return State.Trail | (direction << 3) | LINKED;
    case Kind.Retreat:
    case Kind.Drop:
      return (mark & ~7) | State.Backtracked;
    case Kind.Begin:
    case Kind.Close:
      return State.Trail;
    case Kind.Seed:
      return State.Queued | (FROM_GOAL << 3);
    case Kind.CrossOut:
      return State.CrossedOut;
    default:
      return mark;
  }
}

export const movesInto = (kind: Kind): boolean => kind === Kind.Advance || kind === Kind.Revisit;
export const movesOutOf = (kind: Kind): boolean => kind === Kind.Retreat || kind === Kind.Bounce;

/** Hears each step before it is made. */
export type Listener = (kind: Kind, cell: number, direction: number, mark: number) => void;
