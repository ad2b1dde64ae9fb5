import type { Drawing } from '../../core/read/read';
import { each, type Task } from '../../core/task';
import { t } from '../translate';
import { refuse } from './register';
import { cellMeant, cursorCell, type Drawn } from './target';

const MOST_SELECTED = 2 ** 20;

/** The cell at each cursor, and every cell that a selection touches. */
export function* selectedCells({ session, drawing, selections }: Drawn): Task<number[]> {
  const cells = new Set<number>();
  for (const selection of selections) {
    const cell =
      selection.isEmpty || drawing.sheet.rooms ? cellMeant(session, drawing, selection) : undefined;
    if (cell !== undefined) cells.add(cell);
    else
      yield* addTouched(cells, drawing, session.offsetAt(selection.start), session.offsetAt(selection.end));
  }
  return [...cells];
}

function* addTouched(
  cells: Set<number>,
  { grid, layout, sheet }: Drawing,
  from: number,
  to: number,
): Task<void> {
  const first = Math.max(0, layout.strips.indexAt(from) - 1);
  yield* each(sheet.rooms ? 0 : layout.strips.indexAt(to) + 1 - first, 32 * grid.width, (index) => {
    const { count, spans } = layout.cut(first + index);
    for (let x = 0; x < count; x++) {
      if (spans[2 * x] < to && spans[2 * x + 1] > from) cells.add(grid.at(layout.rowOf(first + index), x));
    }
    if (cells.size > MOST_SELECTED) refuse(t('Select at most {0} cells at a time.', MOST_SELECTED));
  });
}

/**
 * The rows (axis 0) or the columns (1) that the cursors and selections touch. A selection of several lines touches
 * every column, so it means the one where it begins.
 */
export function selectedLines(target: Drawn, axis: 0 | 1): number[] {
  const { session, drawing, selections } = target;
  const { grid, layout } = drawing;
  const indexOf = (cell: number): number => grid.position(grid.roomNear(cell))[axis];
  const lines = selections.flatMap((selection) => {
    const cell = cellMeant(session, drawing, selection);
    if (cell === undefined) return [];
    const first = indexOf(cell);
    if (selection.isEmpty || (axis === 1 && !selection.isSingleLine)) return first;
    const end = session.offsetAt(selection.end) - 1;
    const strip = layout.strips.indexAt(end);
    const { y, x } = layout.cellAt(Math.min(end, layout.strips.ends[strip] - 1)) ?? {
      y: layout.rowOf(strip),
      x: grid.width - 1,
    };
    // A line of thin walls at the end of a selection belongs to the rooms before it.
    const last = indexOf(grid.thin ? grid.at(Math.max(0, y - 1), Math.max(0, x - 1)) : grid.at(y, x));
    return Array.from({ length: Math.max(1, last - first + 1) }, (_, step) => first + step);
  });
  return lines.length ? [...new Set(lines)] : [indexOf(cursorCell(target))];
}
