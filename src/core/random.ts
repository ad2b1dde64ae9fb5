import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export const MAX_SEED = 2 ** 32 - 1;

/** Saved mazes name their seed, so the numbers that a seed gives must never change. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return (bound) => Math.floor(((generator.next() >>> 0) / 2 ** 32) * bound);
}
