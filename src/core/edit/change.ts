import type { Position } from '../maze/grid';
import type { KeyName, Keys } from '../read/keys';
import { type Drawing, read, type Reading } from '../read/read';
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

/** An edit that leaves the size and the endpoints as they are. */
export function draftOf({ grid, start, goals }: Drawing, edits: TextEdit[]): Draft {
  const goal = goals === 'last-row' ? goals : goals?.map((cell) => grid.position(cell));
  const { height, width } = grid;
  return {
    edits,
    height,
    width,
    start: start === undefined ? undefined : grid.position(start),
    goal: goal?.length ? goal : undefined,
  };
}

/**
 * An edit can change the reader's guesses: a new gap moves the start, or a border makes the other digit wall.
 * This reads the result back and pins what has slipped. It gives nothing if no keys can make the result right.
 */
export function* settle(reading: Reading, overrides: Keys, draft: Draft): Task<Change | undefined> {
  const { edits, height, width } = draft;
  const text = applyEdits(reading.text, edits);
  const before = reading.drawing as Drawing;
  const wanted: Keys = {
    pitch: before.sheet.form === 'two-column' ? 2 : 1,
    walls: wallsValue(
      before.legend.walls.length ? before.legend.walls : [before.legend.floor === '0' ? '1' : '#'],
    ),
    start: draft.start,
    goal: draft.goal,
  };
  const pins: Keys = {};
  for (;;) {
    const after = yield* read(text, { ...overrides, ...pins });
    const { drawing } = after;
    const now = drawing && draftOf(drawing, []);
    const isOpen = (name: string): boolean => !drawing?.legend.walls.includes(name);
    const slipped: Record<string, boolean> = {
      walls:
        !drawing ||
        !isOpen(before.legend.floor) ||
        before.legend.walls.some((name) => drawing.symbols.includes(name) && isOpen(name)),
      pitch: now?.height !== height || now.width !== width,
      start: !!draft.start && String(now?.start) !== String(draft.start),
      goal: !!draft.goal && !sameGoal(now?.goal, draft.goal),
    };
    const faults = (Object.keys(slipped) as KeyName[]).filter((name) => slipped[name]);
    if (faults.length === 0) return { edits, pins };
    const next = faults.find((name) => !(name in pins));
    if (!next) return undefined;
    Object.assign(pins, { [next]: wanted[next] });
  }
}

function sameGoal(a: Keys['goal'], b: NonNullable<Keys['goal']>): boolean {
  const spell = (goal: Keys['goal']): string =>
    Array.isArray(goal) ? goal.map(String).sort().join(';') : String(goal);
  return spell(a) === spell(b);
}
