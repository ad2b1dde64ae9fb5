import { each } from '../../task';
import { refuse } from '../text/problem';
import { type FileForm, foundAt } from './form';
import { proposeRooms, EAST, NORTH, RoomList, SOUTH, wallsOf, WEST } from './rooms';

const COLUMNS = ['cell', 'n', 'e', 's', 'w'];
const CELL = /\(([1-9]\d{0,4}), ?([1-9]\d{0,4})\)/;
/** A spreadsheet may have put a title above the header. */
const MOST_TITLES = 6;

const fieldsOf = (line: string): string[] =>
  line
    .replace(CELL, 'cell')
    .toLowerCase()
    .split(/[,;\t]/)
    .map((field) => field.replaceAll('"', '').trim());

/** The CSV that pyamaze saves: under `cell,E,W,N,S`, a line such as `"(2, 1)",1,0,0,1` for each room, where 1 is open. */
export const pyamaze: FileForm = {
  name: (t) => t('list of rooms (pyamaze)'),
  *propose(all) {
    const isHeader = (index: number): boolean =>
      /cell/i.test(all.head(index)) && COLUMNS.every((name) => fieldsOf(all.head(index)).includes(name));
    const top = all.slice(0, MOST_TITLES).starts.findIndex((_, index) => isHeader(index));
    if (top < 0) return undefined;
    const sides = COLUMNS.slice(1).map((name) => fieldsOf(all.head(top)).indexOf(name));
    const lines = yield* all.filter((index) => index > top && CELL.test(all.head(index)));
    if (lines.count === 0) refuse('missing-room', all.span(top), [1, 1]);

    const list = new RoomList(all.text);
    let [rows, cols] = [0, 0];
    yield* each(lines.count, 256, (index) => {
      const [, row, col] = CELL.exec(lines.head(index)) ?? [];
      const fields = fieldsOf(lines.head(index));
      const flags = sides.map((column) => Number(fields[column] || NaN));
      if (!flags.every((flag) => flag === 0 || flag === 1)) refuse('bad-flags', lines.span(index));
      [rows, cols] = [Math.max(rows, +row), Math.max(cols, +col)];
      list.add(
        +row - 1,
        +col - 1,
        wallsOf([NORTH, EAST, SOUTH, WEST], (side) => flags[side] === 0),
        lines.starts[index],
        lines.ends[index],
      );
    });
    const stated = { usual: { start: [rows, cols], goal: [[1, 1]] } } as const;
    return foundAt(
      { from: all.starts[top], to: lines.whole.to },
      { ...(yield* proposeRooms(list, { isGrid: false })), name: this.name, stated },
    );
  },
};
