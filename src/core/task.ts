/**
 * Work that may be long. It yields its progress, from 0 to 1, after each slice, so that a host can
 * show it, let other work run, or drop it.
 */
export type Task<Result> = Generator<number, Result, void>;

/** How many cheap operations make a slice: a millisecond or so. */
export const SLICE = 1 << 15;

/** Beginning a row costs about as much as this many of its cells. */
const ROW_WEIGHT = 4;

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
  }
}

/** Calls `step` until it returns false. */
export function* repeat(step: () => boolean, progress: () => number, slice = SLICE): Task<void> {
  while (repeatSlice(step, slice)) yield progress();
}

function repeatSlice(step: () => boolean, slice: number): boolean {
  for (let count = 0; count < slice; count++) if (!step()) return false;
  return true;
}

/** Calls `visit` with each index below `count`. One call costs about `weight` operations. */
export function* each(count: number, weight: number, visit: (index: number) => void): Task<void> {
  const slice = Math.ceil(SLICE / Math.max(1, weight));
  for (let from = 0; from < count; from += slice) {
    if (from > 0) yield from / count;
    visitSlice(from, Math.min(count, from + slice), visit);
  }
}

function visitSlice(from: number, to: number, visit: (index: number) => void): void {
  for (let index = from; index < to; index++) visit(index);
}

/** Whether each index below `count` passes a test. It stops at the first that fails. */
export function* every(count: number, weight: number, test: (index: number) => boolean): Task<boolean> {
  const slice = Math.ceil(SLICE / Math.max(1, weight));
  for (let from = 0; from < count; from += slice) {
    if (from > 0) yield from / count;
    if (!testSlice(from, Math.min(count, from + slice), test)) return false;
  }
  return true;
}

function testSlice(from: number, to: number, test: (index: number) => boolean): boolean {
  for (let index = from; index < to; index++) if (!test(index)) return false;
  return true;
}

/** Whether a text is so long that a few searches through it by the engine make a slice. */
export const isLong = (text: string): boolean => text.length > 64 * SLICE;

/**
 * Visits each row of a rectangle, from column `from` up to `to`. A row that is longer than a slice comes in several
 * stretches, in order. One cell costs about `weight` operations.
 */
export function eachStretch(
  height: number,
  width: number,
  visit: (y: number, from: number, to: number) => void,
  weight = 1,
): Task<void> {
  const most = Math.ceil(SLICE / weight);
  if (width <= most) return each(height, (width + ROW_WEIGHT) * weight, (y) => visit(y, 0, width));
  const parts = Math.ceil(width / most);
  return each(height * parts, SLICE, (part) => {
    const from = (part % parts) * most;
    visit(Math.floor(part / parts), from, Math.min(width, from + most));
  });
}

/** Runs a task as the part of a longer one that takes its progress from `from` to `to`. */
export function* during<Result>(from: number, to: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
    yield from + (to - from) * next.value;
  }
}
