import { micromouseEnds } from '../../maze/micromouse';
import { type FileForm, foundAt } from './form';
import { proposeRooms, EAST, NORTH, RoomList, SOUTH, wallsOf, WEST } from './rooms';

const ROOM = /^\s*(\d{1,5}) +(\d{1,5}) +([01]) +([01]) +([01]) +([01])\s*$/;

/** The `.num` files of the mms simulator: `X Y N E S W` for each room, from the bottom left. */
export const mms: FileForm = {
  name: (t) => t('list of rooms (mms)'),
  *propose(lines) {
    // A grid of 0s and 1s may be six wide too, but it does not count its rooms.
    if (lines.count < 2 || !/^\s*0 0 [01] [01] 1 1\s*$/.test(lines.head(0))) return undefined;
    const list = new RoomList(lines.text);
    const seen = new Set<number>();
    let [top, right] = [0, 0];
    const isList = yield* lines.every((index) => {
      const [line, x, y, ...flags] = ROOM.exec(lines.head(index)) ?? [];
      if (!line || seen.has(+x * 1e5 + +y)) return lines.isBlank(index);
      if (seen.size < 8) seen.add(+x * 1e5 + +y);
      [top, right] = [Math.max(top, +y), Math.max(right, +x)];
      list.add(
        +y,
        +x,
        wallsOf([NORTH, EAST, SOUTH, WEST], (side) => flags[side] === '1'),
        lines.starts[index],
        lines.ends[index],
      );
      return true;
    });
    if (
      !isList ||
      (list.walls.length < 4 && top + right < 3 && (top + 1) * (right + 1) !== list.walls.length)
    )
      return undefined;
    list.rows.items = list.rows.items.map((y) => top - y);
    const stated = { usual: micromouseEnds(top + 1, right + 1) };
    return foundAt(lines.whole, {
      ...(yield* proposeRooms(list, { isGrid: false })),
      name: this.name,
      stated,
    });
  },
};
