import type { Disposable } from 'vscode';
import { isBuildable, moveEnd, setWalls } from '../../core/edit/cells';
import { addBorder, deleteColumns, insertColumn, padRows } from '../../core/edit/columns';
import { deleteRows, insertRow } from '../../core/edit/rows';
import { CLOCKWISE } from '../../core/maze/direction';
import type { Drawing } from '../../core/read/read';
import type { Role } from '../../core/read/text/problem';
import { directionName } from '../../core/words/translate';
import { drive } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { apply, edit, offerConversion } from './apply';
import { choose } from './choose';
import { inTurn } from './find';
import { refuse, register } from './register';
import { selectedCells, selectedLines } from './selected';
import { cursorCell, drawn, type Drawn, openRoom, solvable } from './target';

/** The rows or the columns that are selected, unless they are all, or hold the start or every goal. */
function deletable(target: Drawn, axis: 0 | 1): number[] {
  const { grid, start, goals, ends } = target.drawing;
  const lines = selectedLines(target, axis);
  const isIn = (cell: number): boolean => lines.includes(grid.position(cell)[axis]);
  const holdsStart = start !== undefined && ends.start?.source !== 'custom' && isIn(start);
  const holdsGoal =
    goals !== 'last-row' && goals?.length && ends.goal?.source !== 'custom' && goals.every(isIn);
  if (lines.length >= [grid.rows, grid.cols][axis])
    refuse(t('A maze needs at least one row and one column.'));
  if (holdsStart || holdsGoal) refuse(t('The start or the goal is there. Move it first.'));
  return lines;
}

/** Makes cells wall or floor, or flips each, and says why if none can be. */
export async function buildWalls(target: Drawn, cells: readonly number[], wall?: boolean): Promise<void> {
  const { drawing } = target;
  const { grid, sheet, start } = drawing;
  if (sheet.rooms && !sheet.rooms.rewrite) offerConversion(target);
  if (cells.some((cell) => isBuildable(drawing, cell))) return edit(target, setWalls(drawing, cells, wall));
  if (cells.some((cell) => cell === start || grid.isGoal(cell)))
    refuse(t('The start or the goal is there. Move it first.'));
  refuse(t('No wall can stand there. Put the cursor on a cell, or between two rooms.'));
}

async function toggleWall(target: Drawn): Promise<void> {
  const { grid, sheet, openings } = target.drawing;
  const cells = await drive(selectedCells(target), target.session.facts.signal);
  // An underscore is the wall below the room that it stands in.
  let step = sheet.lattice?.sharesLines ? grid.stride : 0;
  if (sheet.rooms?.rewrite && cells.length) {
    const isWall = (cell: number): boolean => !grid.isOpen(cell) && !openings.has(cell);
    const side = await choose(t('Which side of the room?'), CLOCKWISE, (direction) => ({
      label: directionName(t, direction),
      description: isWall(cells[0] + grid.deltas[direction]) ? t('wall') : t('open'),
    }));
    step = grid.deltas[side];
  }
  await buildWalls(
    target,
    cells.map((cell) => (grid.isRoom(cell) ? cell + step : cell)),
  );
}

async function openWalls(target: Drawn): Promise<void> {
  const { blockage } = await target.session.facts.solvability(solvable(target).maze);
  if (!blockage) refuse(t('This maze has a route already.'));
  await buildWalls(target, blockage.walls, false);
}

/** Of several goals that the file gives, the nearest. A custom gives its goals together, so they all go. */
function nearestGoal({ grid, goals, ends }: Drawing, to: number): number | undefined {
  if (goals === 'last-row' || !goals?.length || ends.goal?.source === 'custom') return undefined;
  const distance = (cell: number): number => Math.hypot(grid.y(cell) - grid.y(to), grid.x(cell) - grid.x(to));
  return goals.reduce((best, goal) => (distance(goal) < distance(best) ? goal : best));
}

/** Moves an endpoint to the room at a cell. Without `from`, the start or the nearest goal. */
export function moveTo(target: Drawn, role: Role, cell: number, from?: number): Promise<void> {
  const { drawing } = target;
  const to = openRoom(target, cell);
  if (
    role === 'start'
      ? drawing.start === to
      : drawing.grid.isGoal(to) && drawing.ends.goal?.source !== 'custom'
  )
    refuse(t('It is there already.'));
  return edit(
    target,
    moveEnd(drawing, role, to, from ?? (role === 'goal' ? nearestGoal(drawing, to) : undefined)),
  );
}

export function editCommands(sessions: Sessions): Disposable {
  const on = (run: (target: Drawn) => Promise<void>) => (uri?: unknown, index?: unknown) =>
    inTurn(sessions, uri, (target) => run(drawn(target)), index);
  /** A list of rooms has no rows and columns of text. */
  const onRows = (run: (target: Drawn) => Promise<void>): ReturnType<typeof on> =>
    on((target) => (target.drawing.sheet.rooms ? offerConversion(target) : run(target)));
  const [moveStart, moveGoal] = (['start', 'goal'] as const).map((role) =>
    on((target) => moveTo(target, role, cursorCell(target))),
  );
  return register({
    toggleWall: on(toggleWall),
    openWalls: on(openWalls),
    moveStart,
    moveGoal,
    setStart: moveStart,
    setGoal: moveGoal,
    insertRow: onRows((target) => edit(target, insertRow(target.drawing, selectedLines(target, 0)[0]))),
    deleteRow: onRows((target) => edit(target, deleteRows(target.drawing, deletable(target, 0)))),
    insertColumn: onRows((target) => edit(target, insertColumn(target.drawing, selectedLines(target, 1)[0]))),
    deleteColumn: onRows((target) => edit(target, deleteColumns(target.drawing, deletable(target, 1)))),
    addBorder: onRows((target) => edit(target, addBorder(target.drawing))),
    padRows: onRows(async (target) =>
      apply(target, { edits: await drive(padRows(target.drawing), target.session.facts.signal), pins: {} }),
    ),
  });
}
