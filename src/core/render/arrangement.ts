import type { Size } from './picture';

const GAP_PENALTY = 0.8;

/** How many columns of equal pictures make them largest in a space. A row that is not full must earn its gap. */
export function columnsFor(count: number, picture: Size, space: Size): number {
  const scaleOf = (columns: number): number =>
    (count % columns ? GAP_PENALTY : 1) *
    Math.min(
      space.width / columns / picture.width,
      space.height / Math.ceil(count / columns) / picture.height,
    );
  return [count, 2, 1]
    .filter((columns) => columns <= count)
    .reduce((best, next) => (scaleOf(next) > scaleOf(best) ? next : best));
}
