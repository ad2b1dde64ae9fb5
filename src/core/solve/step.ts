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
  /** A log that shows no queue comes to the cell. */
  Reach,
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

const KEEP_LINK = 0xf8 << 8;
const NEW_LINK = LINKED | (0x78 << 16);
const KEEP_ALL = 0xff << 8;

/** What each kind does to a mark, a byte each: the bits it sets, those it keeps, and those that take the direction. */
const EFFECTS = Int32Array.from(
  Object.values({
    [Kind.Begin]: State.Trail,
    [Kind.Advance]: State.Trail | NEW_LINK,
    [Kind.Retreat]: State.Backtracked | KEEP_LINK,
    [Kind.Revisit]: KEEP_ALL,
    [Kind.Bounce]: KEEP_ALL,
    [Kind.Drop]: State.Backtracked | KEEP_LINK,
    [Kind.Seed]: State.Queued | (FROM_GOAL << 3),
    [Kind.Queue]: State.Queued | NEW_LINK,
    [Kind.Expand]: State.Explored | KEEP_LINK,
    [Kind.CrossOut]: State.CrossedOut,
    [Kind.Trace]: State.Trail | NEW_LINK,
    [Kind.Close]: State.Trail,
    [Kind.Reach]: State.Explored | NEW_LINK,
  } satisfies Record<Kind, number>),
);

export function markAfter(kind: Kind, mark: number, direction: number): number {
  const effect = EFFECTS[kind];
  return (effect | (mark & (effect >> 8)) | ((direction << 3) & (effect >> 16))) & 0xff;
}

export const movesInto = (kind: Kind): boolean => kind === Kind.Advance || kind === Kind.Revisit;
export const movesOutOf = (kind: Kind): boolean => kind === Kind.Retreat || kind === Kind.Bounce;

/** Hears each step before it is made. */
export type Listener = (kind: Kind, cell: number, direction: number, mark: number) => void;
