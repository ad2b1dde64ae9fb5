import { COL_CHANGE, ROW_CHANGE } from '../../core/maze/direction';
import type { Picture } from '../../core/render/picture';
import { Shade } from '../../core/render/shade';
import { isEndpoint, isWall, shadeAt, spanOf } from './lattice';

const isOnRoute = (shade: Shade): boolean => shade === Shade.Path || isEndpoint(shade);

/** The directions in which the path leaves a room. A picture holds no order, so they go by the neighbours. */
export function linksOf(picture: Picture, x: number, y: number): number[] {
  const span = spanOf(picture);
  const at = (right: number, down: number): Shade => shadeAt(picture, x + right, y + down);
  const goesStraight = (right: number, down: number): boolean => isOnRoute(at(right, down));
  const cutsCorner = (right: number, down: number): boolean =>
    !goesStraight(right, 0) &&
    !goesStraight(0, down) &&
    ![at(right, 0), at(0, down), at(span * right, down), at(right, span * down)].some(isWall) &&
    !(picture.thin && (goesStraight(span * right, down) || goesStraight(right, span * down)));

  const toPath: number[] = [];
  const toEndpoints: number[] = [];
  for (let direction = 0; direction < 8; direction++) {
    const right = COL_CHANGE[direction];
    const down = ROW_CHANGE[direction];
    const next = at(span * right, span * down);
    if (isOnRoute(next) && (direction < 4 ? goesStraight : cutsCorner)(right, down)) {
      (next === Shade.Path ? toPath : toEndpoints).push(direction);
    }
  }
  // A path that comes in and goes on is only passing a goal.
  return toPath.length < 2 || picture.thin ? [...toPath, ...toEndpoints] : toPath;
}
