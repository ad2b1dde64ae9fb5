import { formatKey, KEY_NAMES, type Keys } from '../read/keys';
import type { Reading } from '../read/read';
import { insertion, lineEndOf, type TextEdit } from './text-edit';

export const keyLines = (keys: Keys): string[] =>
  KEY_NAMES.flatMap((name) => (keys[name] === undefined ? [] : `${name}: ${formatKey(name, keys[name])}`));

/**
 * Changes the keys that a text has, and puts new ones below the comments at its top.
 * These edits go before any others, as a new first row may be inserted at the same place.
 */
export function writeKeys({ text, lines, places, form }: Reading, keys: Keys): TextEdit[] {
  let top = 0;
  while (top < lines.count - 1 && lines.head(top).trimStart().startsWith('//')) top++;
  return KEY_NAMES.flatMap((name) => {
    if (keys[name] === undefined) return [];
    const value = formatKey(name, keys[name]);
    if (places[name]) return { ...places[name].value, text: value };
    if (name === 'walls' && form === 'json') return wallsField(text, value);
    return insertion(lines.starts[top], `${name}: ${value}${lineEndOf(text)}`);
  });
}

/** A key's line would make the text something other than JSON. */
function wallsField(text: string, value: string): TextEdit {
  const written = /"walls"\s*:\s*("[^"]*")/d.exec(text)?.indices?.[1];
  if (written) return { from: written[0], to: written[1], text: JSON.stringify(value) };
  const { 0: opening, 1: space, index } = /\{(\s*)(?=["'])/.exec(text) as RegExpExecArray;
  return insertion(index + opening.length, `"walls": ${JSON.stringify(value)},${space || ' '}`);
}

/** A `walls` value that names exactly these symbols. */
export const wallsValue = (names: readonly string[]): string =>
  names.map((name) => (name === ' ' ? 'space' : name)).join(',') || 'none';

/** The keys that make a reading's guesses certain. */
export function pinsOf({ drawing, guesses }: Reading): Keys {
  if (!drawing) return {};
  const { grid, legend, start, goals } = drawing;
  const guessed = (...codes: string[]): boolean => guesses.some(({ code }) => codes.includes(code));
  const ends = guessed('mark', 'numbered', 'corners', 'gaps', 'gap-to-last-row', 'implied', 'micromouse');
  const goal = goals === 'last-row' ? goals : goals?.map((cell) => grid.position(cell));
  return {
    walls: guessed('wall', 'floor') ? wallsValue(legend.walls) : undefined,
    pitch: guessed('two-columns') ? 2 : undefined,
    start: ends && start !== undefined ? grid.position(start) : undefined,
    goal: ends && goal?.length ? goal : undefined,
  };
}
