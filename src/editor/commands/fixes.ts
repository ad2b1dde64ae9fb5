import { moveEnd, rename } from '../../core/edit/cells';
import type { Change } from '../../core/edit/change';
import { CellWriter, WALL_NAME } from '../../core/edit/cell-writer';
import type { TextEdit } from '../../core/edit/text-edit';
import type { Grid } from '../../core/maze/grid';
import type { Problem, Role } from '../../core/read/text/problem';
import type { Drawing } from '../../core/read/read';
import { finish } from '../../core/task';
import { at } from '../../core/words/translate';
import { t } from '../translate';

export type Fix = [title: string, change: Change];

const edited = (...edits: TextEdit[]): Change => ({ edits, pins: {} });

/** The ways to mend a problem. */
export function fixesFor(problem: Problem, drawing?: Drawing): Fix[] {
  const replace = (text: string | undefined): Fix[] =>
    text ? [[t('Change to "{0}"', text), edited({ ...problem.at, text })]] : [];
  if (problem.code === 'misspelt-key') return replace(problem.args[1]);
  if (problem.code === 'bad-value') return replace(problem.args[2]);
  if (!drawing) return [];

  const { grid, layout } = drawing;
  const become = (from: number, name: string): Change => {
    const { y, x } = layout.cellAt(from) ?? { y: 0, x: 0 };
    return edited(...finish(rename(drawing, new Map([[grid.at(y, x), name]]))));
  };
  const { floor } = new CellWriter(drawing);
  switch (problem.code) {
    case 'uneven-row':
      return evenRow(drawing, layout.strips.indexAt(problem.at.from), problem.args[1], problem.args[2]);
    case 'second-start':
      return [problem.at, problem.also ?? problem.at].map(({ from }, index) => [
        t('Keep only the start at {0}', at(problem.args[index])),
        become(from, floor),
      ]);
    case 'stray':
    case 'empty-cell':
    case 'unknown-symbols':
      return [[t('Replace it with floor'), become(problem.at.from, floor)]];
    case 'no-endpoints':
      return addEnds(drawing, problem.args[0]);
    default:
      return [];
  }
}

function evenRow(drawing: Drawing, strip: number, cells: number, width: number): Fix[] {
  const writer = new CellWriter(drawing);
  const { strips } = drawing.layout;
  const { spans } = drawing.layout.cut(strip);
  const end = spans[2 * Math.min(cells, width) - 1];
  if (cells > width) {
    const last = strips.starts[strip] + strips.length(strip);
    return [
      [
        t('Remove the extra cells at the end'),
        edited({ from: end, to: last - +(strips.text[last - 1] === drawing.sheet.separator), text: '' }),
      ],
    ];
  }
  const filled = (name: string): Change =>
    edited({
      from: end,
      to: end,
      text: (writer.glue + writer.spell(name, strip, cells)).repeat(width - cells),
    });
  return [
    [t('Fill the row with wall'), filled(WALL_NAME)],
    [t('Fill the row with floor'), filled(writer.floor)],
  ];
}

/** The first open room for a start and the last for a goal, which are easy to move from there. */
function addEnds(drawing: Drawing, roles: Role[]): Fix[] {
  const { grid } = drawing;
  const rooms = roles.map((role) => freeRoom(grid, role === 'start' ? 1 : -1, drawing.start));
  if (rooms.includes(-1) || rooms[0] === rooms[1]) return [];
  const drafts = roles.map((role, index) => moveEnd(drawing, role, rooms[index]));
  const pins = Object.fromEntries(
    roles.flatMap((role, index) => (drafts[index].edits.length ? [] : [[role, drafts[index][role]]])),
  );
  const [first, last] = rooms.map((room) => at(grid.position(room)));
  const title = last
    ? t('Put the start at {0} and the goal at {1}', first, last)
    : roles[0] === 'start'
      ? t('Put the start at {0}', first)
      : t('Put the goal at {0}', first);
  return [[title, { edits: drafts.flatMap(({ edits }) => edits), pins }]];
}

/** The first (1) or the last (-1) open room that is no endpoint, or -1. */
export function freeRoom(grid: Grid, step: 1 | -1, start?: number): number {
  for (let cell = step > 0 ? 0 : grid.cells.length - 1; cell >= 0 && cell < grid.cells.length; cell += step) {
    if (grid.isOpen(cell) && grid.isRoom(cell) && !grid.isGoal(cell) && cell !== start) return cell;
  }
  return -1;
}
