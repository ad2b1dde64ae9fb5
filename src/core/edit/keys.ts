import type { Reading } from '../read/read';
import { type KeyName, type Keys, spellKeys, wallsValue } from '../read/text/keys';
import { insertion, lineEndOf, type TextEdit } from './text-edit';

export const keyLines = (keys: Keys): string[] => spellKeys(keys).map(([name, value]) => `${name}: ${value}`);

/**
 * Changes a key that a text has, or puts a new one below the comments at its top; in Markdown, at the top of its
 * fence. It gives nothing where the form has no place for this key.
 */
export function writeKey(
  { text, lines, places, fence, sheet }: Reading,
  name: KeyName,
  value: string,
): TextEdit[] | undefined {
  if (places[name]) return [{ ...places[name].value, text: value }];
  if (sheet?.writeKey) return sheet.writeKey(name, value);
  const own = fence?.lines ?? lines;
  let top = 0;
  while (top < own.count - 1 && own.head(top).trimStart().startsWith('//')) top++;
  const at = lines.starts[lines.indexAt(own.starts[top])];
  return [insertion(at, `${fence?.prefix ?? ''}${name}: ${value}${lineEndOf(text)}`)];
}

/** These edits go before any others, as a new first row may be inserted at the same place. */
export const writeKeys = (reading: Reading, keys: Keys): TextEdit[] =>
  spellKeys(keys).flatMap(([name, value]) => writeKey(reading, name, value) ?? []);

/** The keys that make a reading's guesses certain. */
export function pinsOf({ drawing, guesses }: Reading): Keys {
  if (!drawing) return {};
  const { grid, legend, start, goals, ends } = drawing;
  const guessed = (...codes: string[]): boolean => guesses.some(({ code }) => codes.includes(code));
  const areEndsGuessed = [ends.start, ends.goal].some((end) => end?.guesses?.length);
  const goal = goals === 'last-row' ? goals : goals?.map((cell) => grid.position(cell));
  return {
    walls: guessed('wall', 'floor') ? wallsValue(legend.walls) : undefined,
    pitch: guessed('two-columns') ? 2 : undefined,
    start: areEndsGuessed && start !== undefined ? grid.position(start) : undefined,
    goal: areEndsGuessed && goal?.length ? goal : undefined,
  };
}
