import { createScanner } from 'jsonc-parser';
import { repeat, SLICE, type Task } from '../../task';
import type { Keys } from '../text/keys';
import type { FileForm, Sheet } from './form';
import { jsonIn } from './json';
import { JsonFields } from './json-fields';
import { proposeRooms, RoomList } from './rooms';

/** The names of the sides, in the order of the directions. */
const SIDES = [
  /^(north|n|top|up)(_?wall)?$/i,
  /^(east|e|right)(_?wall)?$/i,
  /^(south|s|bottom|down)(_?wall)?$/i,
  /^(west|w|left)(_?wall)?$/i,
];
const ALL_SIDES = 15;

/** Rows of objects with a flag for each side, which is true for a wall: `[[{ "north": true, … }]]`. */
export const jsonRooms: FileForm = {
  name: (t) => t('JSON rooms'),
  *propose(lines) {
    const { text } = lines;
    const whole = jsonIn(lines);
    const grid =
      whole &&
      /\[\s*\[\s*\{[^[\]]*?"(north|n|top|up)(_?wall)?"\s*:\s*(true|false)/i.exec(
        text.slice(whole.from, whole.from + 4000),
      );
    if (!grid) return undefined;

    const from = whole.from + grid.index;
    const scanner = createScanner(text, true);
    const list = new RoomList(text);
    let [depth, row, col, side, given, walls, opening] = [0, 0, 0, -1, 0, 0, 0];
    scanner.setPosition(from);
    const step = (): boolean => {
      scanner.scan();
      const [at, end] = [scanner.getTokenOffset(), scanner.getPosition()];
      const char = text[at];
      if (char === '"') side = SIDES.findIndex((name) => name.test(scanner.getTokenValue()));
      else if ((char === 't' || char === 'f') && side >= 0)
        [given, walls] = [given | (1 << side), walls | (+(char === 't') << side)];
      else if ((char === '[' || char === '{') && ++depth === 3) [opening, given, walls] = [at, 0, 0];
      else if (char === ']' || char === '}') {
        if (--depth === 2 && given === ALL_SIDES) list.add(row, col, walls, opening, end);
        if (depth === 2) col++;
        if (depth === 1) [row, col] = [row + 1, 0];
      }
      return depth > 0 && end < whole.to;
    };
    yield* repeat(step, () => scanner.getPosition() / text.length, SLICE / 16);
    if (list.walls.length === 0) return undefined;
    const span = { from, to: scanner.getPosition() };
    const fields = new JsonFields(text, whole, [span]);
    const { name } = this;
    function* sheet(keys: Keys): Task<Sheet> {
      return {
        ...(yield* proposeRooms(list, { isGrid: false })),
        name,
        stated: fields.statedFor(0, keys),
        writeKey: () => undefined,
      };
    }
    return [{ span, sheet }];
  },
};
