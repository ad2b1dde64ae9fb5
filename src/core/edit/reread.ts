import { type Reading, readMaze } from '../read/read';
import type { Survey } from '../read/survey';
import type { KeyName, Keys } from '../read/text/keys';
import { ROLES } from '../read/text/problem';
import type { Task } from '../task';
import { draftOf, readAsMeant } from './change';

/** A reading, with the keys that held it to the one before. Read afresh, the text would need them. */
export type HeldReading = Reading & { held?: Keys };

/**
 * Reads a document again after someone has typed in it. One cell must not turn the maze inside out or move its
 * endpoints, so while the grid keeps its size, it keeps what was guessed for `before`, the last answer.
 */
export function* reread(found: Survey, overrides: Keys, index: number, before?: Reading): Task<HeldReading> {
  const old = before?.maze && before.drawing;
  if (!old) return yield* readMaze(found, overrides, index);
  const draft = draftOf(old, []);
  const mayPin = (name: KeyName, { drawing, problems, places }: Reading): boolean => {
    if (!drawing || places[name] || overrides[name] || before.places[name]) return false;
    const { grid, ends } = drawing;
    if (name === 'pitch') return found.text.length === before.text.length && grid.height === draft.height;
    const isSameSize = grid.height === draft.height && grid.width === draft.width;
    if (name === 'walls') return isSameSize || problems[0]?.code === 'which-wall';
    // What the file marks or numbers is the user's to move, and so is an endpoint that has been walled up.
    const role = ROLES.find((known) => known === name) ?? 'start';
    const isCustom = old.ends[role]?.source === 'custom' && (ends[role]?.source ?? 'custom') === 'custom';
    const staysOpen = [old.start, ...(old.goals === 'last-row' ? [] : (old.goals ?? []))].every((cell = 0) =>
      grid.isOpen(cell),
    );
    return isSameSize && isCustom && staysOpen && [...old.openings].every((gap) => drawing.openings.has(gap));
  };
  const { after, pins } = yield* readAsMeant(found, index, overrides, before, draft, mayPin);
  return Object.keys(pins).length ? { ...after, held: pins } : after;
}
