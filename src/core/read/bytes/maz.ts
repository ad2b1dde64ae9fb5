import { proposeRooms, RoomList } from '../forms/rooms';
import { type ByteForm, widened } from './byte-form';

const SOUTH_WEST = 12;

/** A micromouse maze of 16 or 32 rooms a side: a byte a room, up each column from the left, with wall bits N 1, E 2, S 4, W 8. */
export const maz: ByteForm = {
  matches: (bytes) =>
    [256, 1024].includes(bytes.length) &&
    (bytes[0] & SOUTH_WEST) === SOUTH_WEST &&
    bytes.filter((byte) => byte < 9 && byte > 0).length > 16,
  *toText(bytes) {
    const side = Math.sqrt(bytes.length);
    const list = new RoomList('');
    bytes.forEach((byte, index) =>
      list.add(side - 1 - (index % side), Math.floor(index / side), byte & 15, 0, 0),
    );
    return `${widened((yield* proposeRooms(list, { isGrid: false })).strips.text)}\n`;
  },
};
