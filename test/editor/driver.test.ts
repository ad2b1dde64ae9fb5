import assert from 'node:assert/strict';
import type { Task } from '../../src/core/task';
import { drive } from '../../src/editor/driver';

function* until(isDone: () => boolean): Task<string> {
  while (!isDone()) yield 0;
  return 'done';
}

describe('the driver', () => {
  it('lets the event loop go round between turns', async () => {
    let rounds = 0;
    const count = () => ++rounds < 5 && setImmediate(count);
    const seen = new Set<number>();
    setImmediate(count);
    await drive(until(() => seen.add(rounds).has(5)));
    assert.ok(seen.size > 1, [...seen].join());
  });

  it('waits on no timer, as those of Windows tick only every 15.6 ms', async () => {
    const { setTimeout } = globalThis;
    const callers: string[] = [];
    globalThis.setTimeout = ((...args: Parameters<typeof setTimeout>) => {
      callers.push(new Error().stack ?? '');
      return setTimeout(...args);
    }) as typeof setTimeout;
    let isDone = false;
    setTimeout(() => (isDone = true), 50);
    await drive(until(() => isDone)).finally(() => (globalThis.setTimeout = setTimeout));
    assert.deepEqual(
      callers.filter((stack) => /\bdrive\b/.test(stack)),
      [],
    );
  });
});
