import type { Task } from '../task';
import { aldousBroder } from './aldous-broder';
import { binaryTree } from './binary-tree';
import { blank } from './blank';
import { division } from './division';
import { eller } from './eller';
import { backtracker, growingTree } from './growing-tree';
import { huntAndKill } from './hunt-and-kill';
import { kruskal } from './kruskal';
import { prim } from './prim';
import { sidewinder } from './sidewinder';
import type { Carver } from './carver';
import { wilson } from './wilson';

/** Saved mazes name their generator and seed, so what a generator does with its numbers must never change. */
export const GENERATORS = {
  backtracker,
  prim,
  kruskal,
  wilson,
  'aldous-broder': aldousBroder,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
  eller,
  division,
  'binary-tree': binaryTree,
  sidewinder,
  blank,
} as const satisfies Record<string, (carver: Carver) => Task<void>>;

export type GeneratorId = keyof typeof GENERATORS;

export const GENERATOR_IDS = Object.keys(GENERATORS) as readonly GeneratorId[];

export const DEFAULT_GENERATOR: GeneratorId = 'backtracker';
