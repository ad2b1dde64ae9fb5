import { numberRows } from '../core/render/number-rows';
import type { Scene } from '../core/render/scene';
import type { Labeller } from '../core/solve/numbers';
import type { Input } from './input';
import type { ViewOptions } from './options';
import { print, printPieces, printScene, withProgress } from './output';

export const labellerOf = ({ search }: Scene, { labels = 'none' }: ViewOptions): Labeller | undefined =>
  search && labels !== 'none' ? withProgress(withProgress(search.numbers()).labeller(labels)) : undefined;

/** Prints a scene in the file's own symbols and, with labels, a table of its numbers. */
export async function printLabelled(input: Input, scene: Scene, options: ViewOptions): Promise<void> {
  await printScene(input, scene);
  const numberAt = labellerOf(scene, options);
  if (!numberAt) return;
  print('\n');
  printPieces(numberRows(scene.grid, numberAt));
}
