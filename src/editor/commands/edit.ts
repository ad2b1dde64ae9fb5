import type { Disposable } from 'vscode';
import { isBuildable, moveEnd, setWalls } from '../../core/edit/cells';
import { addBorder, deleteColumn, insertColumn, padRows } from '../../core/edit/columns';
import { deleteRow, insertRow } from '../../core/edit/rows';
import type { Position } from '../../core/maze/grid';
import type { Role } from '../../core/read/problem';
import type { Drawing } from '../../core/read/read';
import { each, type Task } from '../../core/task';
import { drive } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { apply, edit } from './apply';
import { inTurn } from './queue';
import { refuse, register } from './register';
import { cursorCell, drawn, type Drawn, editorOf, findTarget, openRoom, solvable } from './target';

const MOST_SELECTED = 2 ** 20;

/** The cell at each cursor, and every cell that a selection touches. */
function* selectedCells({ session, drawing }: Drawn): Task<number[]> {
  const { grid, sheet } = drawing;
  const cells = new Set<number>();
  for (const { isEmpty, start, end } of editorOf(session)?.selections ?? []) {
    const cell = isEmpty ? session.cellAt(drawing, start) : undefined;
    if (cell !== undefined) cells.add(cell);
    if (!isEmpty) yield* addTouched(cells, drawing, session.offsetAt(start), session.offsetAt(end));
  }
  // An underscore is the wall below the room that it stands in.
  const walls = [...cells].map((cell) =>
    sheet.form === 'underscore' && grid.isRoom(cell) ? cell + grid.stride : cell,
  );
  return walls.filter((cell) => isBuildable(drawing, cell));
}

function* addTouched(cells: Set<number>, { grid, layout }: Drawing, from: number, to: number): Task<void> {
  const first = Math.max(0, layout.strips.indexAt(from) - 1);
  yield* each(layout.strips.indexAt(to) + 1 - first, 32 * grid.width, (index) => {
    const { count, spans } = layout.cut(first + index);
    for (let x = 0; x < count; x++) {
      if (spans[2 * x] < to && spans[2 * x + 1] > from) cells.add(grid.at(layout.rowOf(first + index), x));
    }
    if (cells.size > MOST_SELECTED) refuse(t('Select at most {0} cells at a time.', MOST_SELECTED));
  });
}

function cursorPosition(target: Drawn): Position {
  const { grid } = target.drawing;
  return grid.position(grid.roomNear(cursorCell(target)));
}

/** The row or the column at the cursor, unless it is the last one, or holds the start or every goal. */
function deletable(target: Drawn, axis: 0 | 1): number {
  const { grid, start, goals, sources } = target.drawing;
  const index = cursorPosition(target)[axis];
  const isIn = (cell: number): boolean => grid.position(cell)[axis] === index;
  const holdsStart = start !== undefined && sources.start !== 'custom' && isIn(start);
  const holdsGoal =
    Array.isArray(goals) && goals.length > 0 && sources.goal !== 'custom' && goals.every(isIn);
  if (holdsStart || holdsGoal) refuse(t('The start or the goal is there. Move it first.'));
  if ([grid.rows, grid.cols][axis] === 1) refuse(t('A maze needs at least one row and one column.'));
  return index;
}

async function toggleWall(target: Drawn): Promise<void> {
  const cells = await drive(selectedCells(target), target.session.facts.signal);
  if (cells.length === 0)
    refuse(t('No wall can stand there. Put the cursor on a cell, or between two rooms.'));
  await edit(target, setWalls(target.drawing, cells));
}

async function openWalls(target: Drawn): Promise<void> {
  const { blockage } = await target.session.facts.truth(solvable(target).maze);
  if (!blockage) refuse(t('This maze has a route already.'));
  await edit(target, setWalls(target.drawing, blockage.walls, false));
}

const moveToCursor = (target: Drawn, role: Role): Promise<void> =>
  edit(target, moveEnd(target.drawing, role, openRoom(target, cursorCell(target))));

export function editCommands(sessions: Sessions): Disposable {
  const on = (run: (target: Drawn) => Promise<void>) => (uri?: unknown) =>
    inTurn(async () => run(drawn(await findTarget(sessions, uri))));
  return register({
    toggleWall: on(toggleWall),
    openWalls: on(openWalls),
    moveStart: on((target) => moveToCursor(target, 'start')),
    moveGoal: on((target) => moveToCursor(target, 'goal')),
    insertRow: on((target) => edit(target, insertRow(target.drawing, cursorPosition(target)[0]))),
    deleteRow: on((target) => edit(target, deleteRow(target.drawing, deletable(target, 0)))),
    insertColumn: on((target) => edit(target, insertColumn(target.drawing, cursorPosition(target)[1]))),
    deleteColumn: on((target) => edit(target, deleteColumn(target.drawing, deletable(target, 1)))),
    addBorder: on((target) => edit(target, addBorder(target.drawing))),
    padRows: on(async (target) =>
      apply(target, { edits: await drive(padRows(target.drawing), target.session.facts.signal), pins: {} }),
    ),
  });
}
