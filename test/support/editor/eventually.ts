import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

/** Long enough for a busy machine. A test that passes never waits it out. */
const PATIENCE = 25_000;

async function poll<T>(probe: () => T | PromiseLike<T>, holds: (value: T) => unknown): Promise<T> {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(30)) {
    const value = await probe();
    if (holds(value) || Date.now() > deadline) return value;
  }
}

/** Polls until `probe` gives something truthy, and gives that. */
export async function until<T>(what: string, probe: () => Promise<T | false | undefined>): Promise<T> {
  return (await poll(probe, Boolean)) || assert.fail(`Waited ${PATIENCE / 1000} s for ${what}.`);
}

/** Polls until `probe` gives the expected value, or a text that matches it. */
export async function eventually<T>(probe: () => T | PromiseLike<T>, expected: T | RegExp): Promise<void> {
  if (expected instanceof RegExp)
    assert.match(String(await poll(probe, (value) => expected.test(String(value)))), expected);
  else assert.deepEqual(await poll(probe, (value) => isDeepStrictEqual(value, expected)), expected);
}
