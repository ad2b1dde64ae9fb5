import { each } from '../../task';
import { numeralsIn } from '../text/span';
import { type FileForm, foundAt } from './form';
import { proposeRooms, EAST, NORTH, RoomList, SOUTH, wallsOf, WEST } from './rooms';

/** School 21's files: `rows cols`, a 0/1 matrix of the walls to the right of each room, and one of the walls below. */
export const pairedMatrices: FileForm = {
  name: (t) => t('matrices of right and bottom walls'),
  *propose(all) {
    if (!/^\s*\d+ +\d+\s*$/.test(all.head(0))) return undefined;
    const header = numeralsIn(all.text, all.first);
    const [rows, cols] = header.map(({ value }) => value);
    if (rows === 0 || all.count <= 2 * rows) return undefined;
    const lines = yield* all.filter((index) => index > 0 && !all.isBlank(index));
    const bitsOf = (line: number): string => lines.line(line).replace(/\s/g, '');
    // Their outer walls tell them from two mazes: the last column of the first, and the last row of the second.
    const isMatrix = (line: number): boolean => bitsOf(line).length === cols && !/[^01]/.test(bitsOf(line));
    if (lines.count !== 2 * rows || !(yield* lines.every(isMatrix))) return undefined;
    const isSolid = yield* lines.slice(0, rows).mostly((head) => head.trimStart().startsWith('1'));
    const gaps =
      bitsOf(2 * rows - 1).split('0').length -
      1 +
      lines.slice(0, rows).starts.filter((_, row) => bitsOf(row).endsWith('0')).length;
    if (
      gaps > Math.min(2, rows - 1, cols - 1) ||
      (isSolid &&
        rows > 2 &&
        cols > 2 &&
        bitsOf(0).split('0').length <= 2 &&
        bitsOf(rows - 1).split('0').length <= 2)
    )
      return undefined;

    const list = new RoomList(all.text);
    yield* each(rows, 16 * cols, (row) => {
      const [right, below, above] = [bitsOf(row), bitsOf(rows + row), row ? bitsOf(rows + row - 1) : ''];
      let col = 0;
      for (const { index } of lines.line(row).matchAll(/[01]/g)) {
        const flags = [above[col], right[col], below[col], right[col - 1]];
        const from = lines.starts[row] + index;
        list.add(
          row,
          col++,
          wallsOf([NORTH, EAST, SOUTH, WEST], (side) => flags[side] !== '0'),
          from,
          from + 1,
        );
      }
    });
    return foundAt(all.whole, {
      ...(yield* proposeRooms(list, { isGrid: false })),
      name: this.name,
      stated: { header },
    });
  },
};
