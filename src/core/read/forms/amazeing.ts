import type { Numbered } from '../locate/block';
import { numeralsIn } from '../text/span';
import { proposeMasks, masksIn } from './bitmask';
import { type FileForm, foundAt } from './form';

const POSITION = /^\s*\d+, ?\d+\s*$/;

/** The output of 42's A-Maze-ing: a hex digit a room, a blank line, the entry and the exit as `x,y`, and a route. */
export const amazeing: FileForm = {
  name: (t) => t('42 A-Maze-ing file'),
  *propose(lines) {
    // Its top left room has walls to the north or the west, and the west is 8.
    if (!/^[89a-f][\da-f]*\s*$/i.test(lines.head(0))) return undefined;
    let end = lines.count;
    while (lines.isBlank(end - 1)) end--;
    const hasRoute = /^[NESW]+\s*$/.test(lines.head(end - 1));
    const entry = end - 2 - +hasRoute;
    if (
      entry < 2 ||
      !lines.isBlank(entry - 1) ||
      ![entry, entry + 1].every((line) => POSITION.test(lines.head(line)))
    )
      return undefined;
    const masks = yield* masksIn(lines.slice(0, entry - 1));
    if (!masks) return undefined;
    const [[startX, startY], [goalX, goalY]] = [entry, entry + 1].map((line) =>
      numeralsIn(lines.text, lines.span(line)),
    );
    const numbered: Numbered = { base: 0, start: [[startY, startX]], goal: [[goalY, goalX]] };
    const stated = { numbered, route: hasRoute ? lines.span(end - 1) : undefined };
    return foundAt(lines.whole, {
      ...(yield* proposeMasks(masks, { bits: [1, 2, 4, 8], areWalls: true })),
      name: this.name,
      stated,
    });
  },
};
