import type { Task } from '../task';

/** Runs a task as the part of a longer one that takes its progress from `from` to `to`. */
export function* during<Result>(from: number, to: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
    yield from + (to - from) * next.value;
  }
}
