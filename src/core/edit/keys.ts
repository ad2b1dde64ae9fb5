import { formatKey, KEY_NAMES, type Keys } from '../read/keys';
import { lineAt } from '../read/lines';
import type { Reading } from '../read/read';
import { insertion, lineEndOf, type TextEdit } from './text-edit';

export const keyLines = (keys: Keys): string[] =>
  KEY_NAMES.flatMap((name) => (keys[name] === undefined ? [] : `${name}: ${formatKey(name, keys[name])}`));

/** Changes the keys that a text has, and puts new ones below the comments at its top. */
export function writeKeys({ text, lines, places }: Reading, keys: Keys): TextEdit[] {
  let top = 0;
  while (top < lines.count - 1 && lines.head(top).trimStart().startsWith('//')) top++;
  return KEY_NAMES.flatMap((name) => {
    const value = keys[name];
    if (value === undefined) return [];
    if (places[name]) return { ...places[name].value, text: formatKey(name, value) };
    return insertion(lineAt(lines, lines.starts[top]).from, keyLines({ [name]: value })[0] + lineEndOf(text));
  });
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
  return {
    walls: guessed('wall', 'floor') ? wallsValue(legend.walls) : undefined,
    pitch: guessed('two-columns') ? 2 : undefined,
    start: ends && start !== undefined ? grid.position(start) : undefined,
    goal: !ends ? undefined : goals === 'last-row' ? goals : goals?.map((goal) => grid.position(goal)),
  };
}
