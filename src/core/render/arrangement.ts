import type { Size } from './picture';

/** How many columns of equal pictures make them largest in a space. Three stand in one row or one column, or leave a gap. */
export function columnsFor(count: number, picture: Size, space: Size): number {
  const scaleOf = (columns: number): number =>
    Math.min(
      space.width / columns / picture.width,
      space.height / Math.ceil(count / columns) / picture.height,
    );
  return [count, 2, 1]
    .filter((columns) => columns <= count)
    .reduce((best, next) => (scaleOf(next) > scaleOf(best) ? next : best));
}
