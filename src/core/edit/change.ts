import type { Position } from '../maze/grid';
import { type KeyName, type Keys, wallsValue } from '../read/text/keys';
import { type Drawing, type Reading, readMaze } from '../read/read';
import { type Survey, survey } from '../read/survey';
import type { Role } from '../read/text/problem';
import { VERTICAL } from '../read/text/symbols';
import type { Task } from '../task';
import { applyEdits, type TextEdit } from './text-edit';

/** What an edit is meant to give. An endpoint that is left out may fall where it will. */
export interface Draft {
  edits: TextEdit[];
  height: number;
  width: number;
  start?: Position;
  goal?: readonly Position[] | 'last-row';
}

/** The edits, and the keys that must change with them for the text to read as it was meant. */
export interface Change {
  edits: TextEdit[];
  pins: Keys;
}

/** An edit that leaves the size and the endpoints as they are. */
export function draftOf({ grid, start, goals }: Drawing, edits: TextEdit[]): Draft {
  const goal = goals === 'last-row' ? goals : goals?.map((cell) => grid.position(cell));
  return {
    edits,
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
  const edits = draft.edits.filter(({ from, to, text }) => reading.text.slice(from, to) !== text);
  const found = yield* survey(applyEdits(reading.text, edits), overrides);
  const { after, pins, holds } = yield* readAsMeant(found, reading.index, overrides, reading, draft);
  return holds && (!isTorn(after) || isTorn(reading)) ? { edits, pins } : undefined;
}

/** Reads the text after an edit, with the fewest more keys that make it read as `draft` means it. `mayPin` limits those. */
export function* readAsMeant(
  found: Survey,
  index: number,
  overrides: Keys,
  before: Reading,
  draft: Draft,
  mayPin: (name: KeyName, after: Reading) => boolean = () => true,
): Task<{ after: Reading; pins: Keys; holds: boolean }> {
  const { legend, sheet } = before.drawing as Drawing;
  const wanted: Keys = {
    walls: wallsValue(legend.walls.length ? legend.walls : [legend.floor === '0' ? '1' : '#']),
    pitch: sheet.pitch ?? 1,
    start: draft.start,
    goal: draft.goal,
  };
  const pins: Keys = {};
  for (;;) {
    const after = yield* readMaze(found, { ...overrides, ...pins }, index);
    const faults = slipped(before, after, draft).filter((name) => mayPin(name, after));
    const next = faults.find((name) => !(name in pins));
    if (!next) return { after, pins, holds: faults.length === 0 };
    Object.assign(pins, { [next]: wanted[next] });
  }
}

/** The keys for what does not read as it was meant, or has come into question; those first that the others depend on. */
function slipped(before: Reading, after: Reading, { height, width, start, goal }: Draft): KeyName[] {
  const { legend } = before.drawing as Drawing;
  if (!after.drawing) return ['walls', 'pitch'];
  const {
    symbols,
    legend: { walls },
  } = after.drawing;
  const now = draftOf(after.drawing, []);
  const [asked] = before.maze ? after.problems : [];
  const isAsked = (name: KeyName): boolean =>
    !!asked?.choices?.[0].keys[name] && asked.code !== 'unknown-symbols';
  const holds = {
    walls:
      !walls.includes(legend.floor) &&
      symbols.every(({ name }) => walls.includes(name) || !legend.walls.includes(name)),
    pitch: now.height === height && now.width === width,
    start: !start || String(now.start) === String(start),
    goal: !goal || spellGoal(now.goal) === spellGoal(goal),
  };
  return (['walls', 'pitch', 'start', 'goal'] as const).filter(
    (name) => !holds[name] || (isAsked(name) && (name === 'walls' || !!{ start, goal }[name as Role])),
  );
}

const spellGoal = (goal: Draft['goal']): string =>
  Array.isArray(goal) ? goal.map(String).sort().join(';') : String(goal);

/** An edit may take an endpoint away, but must not damage the picture. The sides of a broken frame read as cells. */
const isTorn = ({ problems, drawing }: Reading): boolean =>
  problems.some(({ code }) =>
    ['stray', 'unknown-symbols', 'rooms-disagree', 'askew', 'uneven-row', 'empty-cell'].includes(code),
  ) || !!drawing?.symbols.some(({ name }) => VERTICAL.includes(name));
