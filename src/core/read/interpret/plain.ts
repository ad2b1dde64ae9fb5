import { code } from '../../ascii';
import type { Task } from '../../task';
import { Layout } from '../cells/layout';
import { PlainCells } from '../cells/plain-cells';
import type { Tally } from '../cells/symbol-grid';
import type { Sheet } from '../forms/form';
import { Alphabet } from '../text/alphabet';
import type { Keys } from '../text/keys';
import type { End, Legend } from './evidence';
import { type Interpretation, NO_OPENINGS } from './interpret';

/**
 * What `interpret` gives for the plainest of our own format, which leaves nothing to weigh: a rectangle of `#` and
 * floor with one `S` and one `E`, and no word from the file or the user on how to read it. Of any other it gives nothing.
 */
export function* interpretPlain(sheet: Sheet, keys: Keys): Task<Interpretation | undefined> {
  const cells = isBare(sheet, keys) ? yield* PlainCells.read(sheet.strips) : undefined;
  if (!cells) return undefined;
  const { grid, walls, dots, start, goal } = cells;
  const spaces = grid.height * grid.width - walls - dots - 2;
  if (walls === 0 || spaces + dots === 0) return undefined;

  const markAt = (name: string, cell: number): Tally => ({
    symbol: code(name),
    name,
    count: 1,
    spots: [[grid.y(cell), grid.x(cell)]],
  });
  const [startMark, goalMark] = [markAt('S', start), markAt('E', goal)];
  const symbols: Tally[] = [];
  // In the order of their codes, which settles ties.
  for (const tally of [tallyOf(' ', spaces), tallyOf('#', walls), tallyOf('.', dots), goalMark, startMark])
    if (tally.count > 0) symbols.push(tally);
  const legend: Legend = {
    walls: ['#'],
    floor: spaces >= dots ? ' ' : '.',
    marks: { start: [[startMark]], goal: [[goalMark]] },
    isNumberGrid: false,
    others: [],
    faint: [],
    guesses: [],
    isOpen: (cell) => grid.isOpen(cell),
  };
  const goals = [goal];
  return {
    drawing: {
      sheet,
      grid,
      layout: new Layout(sheet, sheet.strips, new Alphabet(), () => 0, grid.width),
      legend,
      symbols: symbols.sort((a, b) => b.count - a.count),
      start,
      goals,
      ends: { start: endAt(start, startMark), goal: endAt(goal, goalMark) },
      openings: NO_OPENINGS,
    },
    maze: { grid, start, goals, lastRow: false, moves: keys.moves ?? 4 },
    problems: [],
    guesses: [],
  };
}

const tallyOf = (name: string, count: number): Tally => ({ symbol: code(name), name, count });
const endAt = (cell: number, mark: Tally): End => ({ source: 'mark', cells: [cell], marks: [mark] });

function isBare({ pitch, isTerrain, stated }: Sheet, { walls, start, goal, costs, corners }: Keys): boolean {
  const { header, trailer, extent, numbered, pointers } = stated;
  const hasNumbers = header?.length || trailer?.length || extent?.length || numbered;
  return (
    pitch === 1 && !(isTerrain || hasNumbers || pointers || (walls ?? start ?? goal ?? costs ?? corners))
  );
}
