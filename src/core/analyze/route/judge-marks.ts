import { IntList } from '../../int-list';
import type { Maze } from '../../maze/maze';
import { each, repeat, type Task } from '../../task';
import type { Walk } from './judge';
import { ON_ROUTE, orderMarks, waysOf } from './mark-order';

/** Marked cells are a route if they are open and make one line from the start to a goal. */
export function* judgeMarks(maze: Maze, marks: Uint8Array): Task<Walk | 'tangled'> {
  const { grid, start } = maze;
  const marked = new IntList();
  yield* grid.eachRoom((cell) => marks[cell] === ON_ROUTE && marked.push(cell));
  const cells = marked.view();
  const failed = (code: 'marked-wall' | 'unmarked-start' | 'broken' | 'branch', cell: number): Walk => ({
    cells: cells.filter((other) => grid.isOpen(other)),
    ordered: false,
    fault: { code, args: [grid.position(cell)], cell },
  });
  const wall = cells.find((cell) => !grid.isOpen(cell));
  if (wall !== undefined) return failed('marked-wall', wall);
  if (!marks[start]) return failed('unmarked-start', start);

  const { reached, farthest } = yield* spread(maze, marks);
  if (!maze.goals.some((goal) => reached[goal])) return failed('broken', farthest);
  let stray: number | undefined;
  yield* each(cells.length, 8, (index) => {
    const cell = cells[index];
    const isEnd = cell === start || grid.isGoal(cell);
    if (!reached[cell] || (!isEnd && waysOf(maze, marks, cell) < 2)) stray ??= cell;
  });
  if (stray !== undefined) return failed('branch', stray);

  const line = yield* orderMarks(maze, marks, cells);
  if (line === 'none')
    return failed('branch', cells.find((cell) => waysOf(maze, marks, cell) > 2) ?? farthest);
  return line === 'tangled' ? line : { cells: line, ordered: true };
}

/** The marks that are joined to the start. */
function* spread(
  { grid, start, moves }: Maze,
  marks: Uint8Array,
): Task<{ reached: Uint8Array; farthest: number }> {
  const reached = new Uint8Array(marks.length);
  const queue = new IntList();
  queue.push(start);
  let head = 0;
  reached[start] = 1;
  const step = (): boolean => {
    const cell = queue.items[head++];
    for (let direction = 0; direction < moves; direction++) {
      const next = grid.neighbour(cell, direction);
      if (!grid.canMove(cell, direction) || !marks[next] || reached[next]) continue;
      reached[next] = 1;
      queue.push(next);
    }
    return head < queue.length;
  };
  yield* repeat(step, () => 0);
  return { reached, farthest: queue.items[head - 1] };
}
