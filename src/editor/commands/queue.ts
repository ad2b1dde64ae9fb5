let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs an edit once those before it have landed. A key that is held down, or a quick second stroke, would
 * otherwise be worked out on a text that is about to change, and be lost.
 */
export function inTurn(run: () => Promise<void>): Promise<void> {
  const done = queue.then(run);
  queue = done.catch(() => undefined);
  return done;
}
