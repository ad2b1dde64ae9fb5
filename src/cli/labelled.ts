import { numberRows } from '../core/render/number-rows';
import type { Scene } from '../core/render/scene';
import type { Labeller } from '../core/solve/numbers';
import type { Input } from './input';
import type { ViewOptions } from './options';
import { printPieces, printScene, withProgress } from './output';

export const labellerOf = ({ search }: Scene, { labels = 'none' }: ViewOptions): Labeller | undefined =>
  search && labels !== 'none' ? withProgress(withProgress(search.numbers()).labeller(labels)) : undefined;

/** Prints a scene in the file's own symbols or, with labels, as a table of numbers. */
export async function printLabelled(input: Input, scene: Scene, options: ViewOptions): Promise<void> {
  const numberAt = labellerOf(scene, options);
  if (numberAt) printPieces(numberRows(scene.grid, numberAt));
  else await printScene(input, scene);
}
