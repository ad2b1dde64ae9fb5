import type { Task } from '../../task';
import type { Block } from '../locate/block';
import { refuseForeign } from '../locate/foreign';
import { blocksOf } from '../locate/literals';
import { type Literal, literalsIn } from '../locate/scanner';
import type { Keys } from '../text/keys';
import type { Lines } from '../text/lines';
import { refuse } from '../text/problem';
import type { Span } from '../text/span';
import type { FileForm, Sheet } from './form';
import { JsonFields } from './json-fields';
import { sheetOf } from './row-forms';

/** The field that a value follows. The first two names are proof of a maze, and the others a hint. */
const FIELD = /"(?:(maze|grid)|map|board|tiles|layout|matrix|cells|labyrinth|data)"\s*:\s*\[?\s*$/i;

/** The JSON in some lines: an object or a list of objects, perhaps under a title. */
export function jsonIn(lines: Lines): Span | undefined {
  const { whole, content } = lines;
  const match =
    content.includes('{') &&
    /^((?:[^=:([{\r\n]*[\r\n]+){0,4}?[ \t]*)(\[\s*){0,2}\{\s*(\/\/.*\s*)*"[^"\n]*"\s*:/.exec(
      content.slice(0, 2000),
    );
  return match ? { from: whole.from + match[1].length, to: whole.to } : undefined;
}

/** An object with the grid in one of its fields: `{ "maze": ["..#", "#.."], "start": [0, 0] }`. */
export const json: FileForm = {
  name: (t) => t('JSON object'),
  *propose(lines) {
    const { text } = lines;
    const whole = jsonIn(lines);
    if (!whole) return undefined;
    const all: { block: Block; literal: Literal; rank: number }[] = [];
    for (const literal of yield* literalsIn(text, whole)) {
      const field = FIELD.exec(text.slice(Math.max(0, literal.from - 200), literal.from));
      const [block] = yield* blocksOf(literal, !!field?.[1]);
      if (block) all.push({ block, literal, rank: field ? 1 + +!!field[1] : 0 });
    }
    if (all.length === 0) refuseForeign(lines);
    if (all.length === 0) refuse('no-json-grid', { from: whole.from, to: whole.from + 1 });

    const fields = new JsonFields(
      text,
      whole,
      all.map(({ literal }) => literal),
    );
    const best = all.reduce((most, { rank }) => Math.max(most, rank), 0);
    const { name } = this;
    return all.flatMap(({ block, rank }, index) => {
      function* sheet(keys: Keys): Task<Sheet> {
        const writeKey: Sheet['writeKey'] = (key, value) => fields.writeKey(index, key, value);
        return {
          ...(yield* sheetOf({ ...block, stated: fields.statedFor(index, keys) }, keys)),
          name,
          writeKey,
        };
      }
      return rank === best ? { span: block.span, sheet } : [];
    });
  },
};
