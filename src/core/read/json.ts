import type { Task } from '../task';
import { Fields } from './fields';
import { type Keys, PARSERS } from './keys';
import type { Lines } from './lines';
import { OPENING, readLiteral, scanLiteral } from './literal';
import { type Findings, refuse } from './problem';
import { isPicture } from './prose';
import type { Sheet } from './sheet';

const OBJECT = /^[ \t]*\{\s*["'][^"'\n]*["']\s*:/m;
const gridIn = (names: string): RegExp =>
  new RegExp(String.raw`["'](?:${names})["']\s*:\s*\[(?=\s*["'[])`, 'i');
const GRID = gridIn('maze|grid');
/** These names are common in files of all kinds. */
const MAYBE_GRID = gridIn('map|board|tiles|layout|matrix|cells|labyrinth|data');

/** An object with the grid in one of its fields. It is scanned, not parsed, as every cell needs its place. */
export function* readJson(lines: Lines, keys: Keys, findings: Findings): Task<Sheet | undefined> {
  const { text, whole } = lines;
  const head = text.slice(whole.from, whole.from + OPENING);
  const object = head.includes('{') && OBJECT.exec(head);
  if (!object) return undefined;

  const named = GRID.exec(text);
  const field = named ?? MAYBE_GRID.exec(text);
  const literal = field && (yield* scanLiteral(text, field.index + field[0].length - 1));
  if (!literal || !(named || isPicture(literal.rows, true))) {
    const from = whole.from + object.index;
    return head.slice(0, object.index).trim() ? undefined : refuse('no-json-grid', { from, to: from + 1 });
  }
  const fields = new Fields(text, literal);
  const [rows, cols] = [fields.number('rows|height'), fields.number('cols|columns|width')];
  return {
    ...(yield* readLiteral(literal, keys, findings)),
    form: 'json',
    header: rows && cols && [rows, cols],
    numbered: yield* fields.endpoints(),
    keys: {
      walls: PARSERS.walls(fields.string('walls')),
      moves: PARSERS.moves(`${fields.number('moves')?.value}`),
    },
  };
}
