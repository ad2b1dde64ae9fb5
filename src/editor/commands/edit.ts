import type { Disposable } from 'vscode';
import { isBuildable, moveEnd, setWalls } from '../../core/edit/cells';
import { addBorder, deleteColumn, insertColumn, padRows } from '../../core/edit/columns';
import { deleteRow, insertRow } from '../../core/edit/rows';
import type { Position } from '../../core/maze/grid';
import type { Role } from '../../core/read/problem';
import { each, type Task } from '../../core/task';
import { drive } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { cellAt } from '../views/hover';
import { apply, edit } from './apply';
import { object, register } from './register';
import { cursorCell, drawn, type Drawn, editorOf, findTarget, solvable } from './target';

const MOST_SELECTED = 2 ** 20;

/** The cell at each cursor, and every cell that a selection touches. */
function* selectedCells({ session, drawing }: Drawn): Task<number[]> {
  const { grid, layout, sheet } = drawing;
  const cells = new Set<number>();
  for (const selection of editorOf(session)?.selections ?? []) {
    const [from, to] = [selection.start, selection.end].map(
      (position) => session.document.offsetAt(position) - session.offset,
    );
    const cell = selection.isEmpty ? cellAt(session, drawing, selection.active) : undefined;
    if (cell !== undefined) cells.add(cell);
    const first = Math.max(0, layout.strips.indexAt(from) - 1);
    yield* each(selection.isEmpty ? 0 : layout.strips.indexAt(to) + 1 - first, 32 * grid.width, (index) => {
      const { count, spans } = layout.cut(first + index);
      for (let x = 0; x < count; x++) {
        if (spans[2 * x] < to && spans[2 * x + 1] > from) cells.add(grid.at(layout.rowOf(first + index), x));
      }
      if (cells.size > MOST_SELECTED) object(t('Select at most {0} cells at a time.', MOST_SELECTED));
    });
  }
  // An underscore is the wall below the room that it stands in.
  const walls = [...cells].map((cell) =>
    sheet.form === 'underscore' && grid.isRoom(cell) ? cell + grid.stride : cell,
  );
  return walls.filter((cell) => isBuildable(drawing, cell));
}

/** The open room at a cell, for an endpoint. */
export function openRoom({ drawing: { grid } }: Drawn, cell: number): number {
  const room = grid.roomNear(cell);
  return grid.isOpen(room) ? room : object(t('That cell is a wall. Choose an open one.'));
}

export function editCommands(sessions: Sessions): Disposable {
  // A key that is held down must not work an edit out while the last one is still on its way.
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = (run: (target: Drawn) => Promise<void>) => (uri?: unknown) => {
    const done = queue.then(async () => run(drawn(await findTarget(sessions, uri))));
    queue = done.catch(() => undefined);
    return done;
  };
  const cursor = (target: Drawn): Position =>
    target.drawing.grid.position(target.drawing.grid.roomNear(cursorCell(target)));
  const move = (role: Role): ReturnType<typeof inTurn> =>
    inTurn((target) => edit(target, moveEnd(target.drawing, role, openRoom(target, cursorCell(target)))));

  /** Refuses to delete the last row or column, or one that holds the start or every goal. */
  const deletable = (target: Drawn, axis: 0 | 1): number => {
    const { grid, start, goals, sources } = target.drawing;
    const index = cursor(target)[axis];
    const isIn = (cell: number): boolean => grid.position(cell)[axis] === index;
    const holdsStart = start !== undefined && sources.start !== 'custom' && isIn(start);
    const holdsGoal =
      Array.isArray(goals) && goals.length > 0 && sources.goal !== 'custom' && goals.every(isIn);
    if (holdsStart || holdsGoal) object(t('The start or the goal is there. Move it first.'));
    return [grid.rows, grid.cols][axis] > 1
      ? index
      : object(t('A maze needs at least one row and one column.'));
  };

  return register({
    toggleWall: inTurn(async (target) => {
      const cells = await drive(selectedCells(target), target.session.facts.signal);
      if (cells.length === 0)
        object(t('No wall can stand there. Put the cursor on a cell, or between two rooms.'));
      await edit(target, setWalls(target.drawing, cells));
    }),
    openWalls: inTurn(async (target) => {
      const { blockage } = await target.session.facts.truth(solvable(target).maze);
      await edit(
        target,
        setWalls(target.drawing, blockage?.walls ?? object(t('This maze has a route already.')), false),
      );
    }),
    moveStart: move('start'),
    moveGoal: move('goal'),
    insertRow: inTurn((target) => edit(target, insertRow(target.drawing, cursor(target)[0]))),
    deleteRow: inTurn((target) => edit(target, deleteRow(target.drawing, deletable(target, 0)))),
    insertColumn: inTurn((target) => edit(target, insertColumn(target.drawing, cursor(target)[1]))),
    deleteColumn: inTurn((target) => edit(target, deleteColumn(target.drawing, deletable(target, 1)))),
    addBorder: inTurn((target) => edit(target, addBorder(target.drawing))),
    padRows: inTurn(async (target) =>
      apply(target, { edits: await drive(padRows(target.drawing), target.session.facts.signal), pins: {} }),
    ),
  });
}
