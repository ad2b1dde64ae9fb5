import { each } from '../../task';
import { refuse } from '../text/problem';
import { type FileForm, foundAt } from './form';
import { drawRooms, EAST, NORTH, RoomList, SOUTH, wallsOf, WEST } from './rooms';

const HEADER = /^\W*cell\W+E\W+W\W+N\W+S\W*$/;
const ROOM = /^\W*([1-9]\d{0,4}), ?([1-9]\d{0,4})\W+([01])\W+([01])\W+([01])\W+([01])\W*$/;

/** The CSV that pyamaze saves: `"(r, c)",e,w,n,s` for each room, from 1, where 1 is open. */
export const pyamaze: FileForm = {
  name: (t) => t('list of rooms (pyamaze)'),
  *propose(lines) {
    if (!HEADER.test(lines.head(0))) return undefined;
    const list = new RoomList(lines.text);
    let [rows, cols] = [0, 0];
    yield* each(lines.count, 128, (index) => {
      const head = lines.head(index);
      if (index === 0 || !/\w/.test(head)) return;
      const [, row, col, ...flags] = ROOM.exec(head) ?? refuse('stray', lines.span(index), head.slice(0, 40));
      [rows, cols] = [Math.max(rows, +row), Math.max(cols, +col)];
      list.add(
        +row - 1,
        +col - 1,
        wallsOf([EAST, WEST, NORTH, SOUTH], (side) => flags[side] === '0'),
        lines.starts[index],
        lines.ends[index],
      );
    });
    if (rows === 0) refuse('empty', lines.first);
    const stated = { usual: { start: [rows, cols], goal: [[1, 1]] } } as const;
    return foundAt(lines.whole, { ...(yield* drawRooms(list, { isGrid: false })), name: this.name, stated });
  },
};
