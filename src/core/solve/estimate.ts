import type { Maze } from '../maze/maze';

/** Past this many goals, the box around them all stands in for them: never too far, and quick. */
export const FEW_GOALS = 8;

/** The distance from a cell to the nearest goal, were there no walls. */
export function estimator({ grid, goals, moves }: Maze): (cell: number) => number {
  const boxes = goals.map((goal) => {
    const [y, x] = [grid.y(goal), grid.x(goal)];
    return { top: y, bottom: y, left: x, right: x };
  });
  const all = (): (typeof boxes)[number] =>
    boxes.reduce((a, b) => ({
      top: Math.min(a.top, b.top),
      bottom: Math.max(a.bottom, b.bottom),
      left: Math.min(a.left, b.left),
      right: Math.max(a.right, b.right),
    }));
  const targets = boxes.length > FEW_GOALS ? [all()] : boxes;
  const saving = moves === 8 ? 2 - Math.SQRT2 : 0;
  return (cell) => {
    const y = grid.y(cell);
    const x = grid.x(cell);
    let nearest = targets.length ? Infinity : 0;
    for (let index = 0; index < targets.length; index++) {
      const { top, bottom, left, right } = targets[index];
      const down = Math.max(top - y, y - bottom, 0);
      const across = Math.max(left - x, x - right, 0);
      nearest = Math.min(nearest, down + across - saving * Math.min(down, across));
    }
    return nearest / grid.span;
  };
}
