import type { Position } from '../maze/grid';
import type { KeyName, Keys } from '../read/keys';
import { type Drawing, read, type Reading } from '../read/read';
import { VERTICAL } from '../read/symbols';
import type { Task } from '../task';
import { wallsValue } from './keys';
import { applyEdits, type TextEdit } from './text-edit';

/** What an edit is meant to give. An endpoint that is left out may fall where it will. */
export interface Draft {
  edits: TextEdit[];
  height: number;
  width: number;
  start?: Position;
  goal?: Keys['goal'];
}

/** The edits, and the keys that must change with them for the text to read as it was meant. */
export interface Change {
  edits: TextEdit[];
  pins: Keys;
}

/** An edit that leaves the size and the endpoints as they are. Edits that would change nothing are dropped. */
export function draftOf({ grid, start, goals, layout }: Drawing, edits: TextEdit[]): Draft {
  const goal = goals === 'last-row' ? goals : goals?.map((cell) => grid.position(cell));
  return {
    edits: edits.filter(({ from, to, text }) => layout.strips.text.slice(from, to) !== text),
    height: grid.height,
    width: grid.width,
    start: start === undefined ? undefined : grid.position(start),
    goal: goal?.length ? goal : undefined,
  };
}

/**
 * An edit can change the reader's guesses: a new gap moves the start, or a border makes the other digit wall.
 * This reads the result back and pins what has slipped. It gives nothing if no keys can make the result right.
 */
export function* settle(reading: Reading, overrides: Keys, draft: Draft): Task<Change | undefined> {
  const text = applyEdits(reading.text, draft.edits);
  const before = reading.drawing as Drawing;
  const { walls, floor } = before.legend;
  const wanted: Keys = {
    walls: wallsValue(walls.length ? walls : [floor === '0' ? '1' : '#']),
    pitch: before.sheet.form === 'two-column' ? 2 : 1,
    start: draft.start,
    goal: draft.goal,
  };
  const pins: Keys = {};
  for (;;) {
    const after = yield* read(text, { ...overrides, ...pins });
    const faults = after.drawing ? slipped(before, after.drawing, draft) : (['walls', 'pitch'] as const);
    if (faults.length === 0)
      return isTorn(after) && !isTorn(reading) ? undefined : { edits: draft.edits, pins };
    const next = faults.find((name) => !(name in pins));
    if (!next) return undefined;
    Object.assign(pins, { [next]: wanted[next] });
  }
}

/** The keys for what does not read as it was meant, those first that the others depend on. */
function slipped({ legend }: Drawing, after: Drawing, { height, width, start, goal }: Draft): KeyName[] {
  const now = draftOf(after, []);
  const isWall = (name: string): boolean => after.legend.walls.includes(name);
  const holds = {
    walls: !isWall(legend.floor) && legend.walls.filter((name) => after.symbols.includes(name)).every(isWall),
    pitch: now.height === height && now.width === width,
    start: !start || String(now.start) === String(start),
    goal: !goal || spellGoal(now.goal) === spellGoal(goal),
  };
  return (['walls', 'pitch', 'start', 'goal'] as const).filter((name) => !holds[name]);
}

const spellGoal = (goal: Keys['goal']): string =>
  Array.isArray(goal) ? goal.map(String).sort().join(';') : String(goal);

/** An edit may take an endpoint away, but must not damage the picture. The sides of a broken frame read as cells. */
const isTorn = ({ problems, drawing }: Reading): boolean =>
  problems.some(({ code }) => ['stray', 'askew', 'uneven-row', 'empty-cell'].includes(code)) ||
  !!drawing?.symbols.some((name) => VERTICAL.includes(name));
