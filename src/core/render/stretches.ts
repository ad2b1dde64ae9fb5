import type { Drawing } from '../read/read';
import { type Scene, shadeOf } from './scene';
import type { Shade } from './shade';

/** Neighbouring cells of one shade in a strip. Those that were trimmed away have no text: `from` equals `to`. */
export type SpanVisitor = (shade: Shade, from: number, to: number, cells: number, x: number) => void;

/** Visits the stretches of a strip that lie before an offset. A stretch takes in the separators after its cells. */
export function eachShadedSpan(
  { grid, layout }: Drawing,
  scene: Scene,
  strip: number,
  visit: SpanVisitor,
  to = Infinity,
): void {
  const { count, spans } = layout.cut(strip, to);
  const first = grid.at(layout.rowOf(strip), 0);
  const end = count ? spans[2 * count - 1] : layout.strips.ends[strip];
  const width = to < layout.strips.ends[strip] ? count : Math.min(grid.width, count + Math.max(0, to - end));
  let x = 0;
  for (let shade = shadeOf(scene, first + x), next; x < width; shade = next) {
    const begin = x;
    do next = shadeOf(scene, first + ++x);
    while (next === shade && x < width && x !== count);
    visit(shade, begin < count ? spans[2 * begin] : end, x < count ? spans[2 * x] : end, x - begin, begin);
  }
}
