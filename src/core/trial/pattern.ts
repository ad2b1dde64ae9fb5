import { writeKeys } from '../edit/keys';
import { resized } from '../edit/resize';
import { applyEdits } from '../edit/text-edit';
import type { Position } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { type Drawing, read, type Reading } from '../read/read';
import { isNumber } from '../read/text/alphabet';
import { isMarkKey, type Keys, wallsValue } from '../read/text/keys';
import { type Role, ROLES } from '../read/text/problem';
import type { Task } from '../task';
import { type Imitation, imitationOf } from './imitate';
import { Shape } from './shape';
import { type Sketch, sketchOf, type Spot } from './sketch';
import { type Trait, traitsOf } from './traits';

/** A maze to run a program on. */
export interface Case {
  name: string;
  text: string;
  /** The file itself, where the case is all of one. */
  bytes?: Uint8Array;
  /** The keys that the sample is read with. */
  keys: Keys;
  maze: Maze;
  drawing: Drawing;
  traits: Trait[];
}

/** One maze of a file as a file of its own. A judge's count becomes 1, and its closing zeros stay. */
export function textAlone({ text, mazes, index }: Reading): string {
  if (mazes.length === 1) return text;
  const closing = /(?:\r?\n0(?: 0)*)?\s*$/.exec(text.slice(-20))?.[0] ?? '';
  const head = text
    .slice(0, mazes[0].span.from)
    .replace(new RegExp(`^(\\s*)${mazes.length}\\b`), (_, gap) => `${gap}1`);
  const { from, to } = mazes[index].span;
  return head + text.slice(from, Math.min(to, text.length - closing.length)) + closing;
}

/** Gives nothing for a text that does not read as one maze. */
export function* caseOf(name: string, text: string, keys: Keys): Task<Case | undefined> {
  const { maze, drawing, mazes } = yield* read(text, keys);
  return maze && drawing && mazes.length === 1
    ? { name, text, keys, maze, drawing, traits: yield* traitsOf(maze) }
    : undefined;
}

/** A sample with more cells than this takes too long to copy. */
const LARGEST = 2 ** 22;

/** How a sample is written, so that new mazes can be written just so. */
export class Pattern {
  readonly shape: Shape;
  /** The symbols of the sample's costs. */
  readonly costs: string[];
  private readonly imitate?: Imitation;
  private readonly keys: Keys;

  private constructor(
    private readonly sample: Reading,
    maze: Maze,
    private readonly drawing: Drawing,
    private readonly given: Keys,
  ) {
    const { legend, ends, symbols, sheet, grid } = drawing;
    const marks = ROLES.map((role) => ends[role]?.marks?.[0].name);
    const isFixed = (role: Role): boolean =>
      !ends[role]?.marks &&
      (ends[role]?.source === 'custom' || (ends[role]?.source === 'key' && !this.isKeyed(role)));
    this.shape = new Shape(maze, drawing, ROLES.filter(isFixed));
    const names = grid.hasCosts ? symbols.slice(0, 20).map(({ name }) => name) : [];
    this.costs = names.filter(
      (name) => isNumber(name) && ![...legend.walls, legend.floor, ...marks].includes(name),
    );
    this.imitate = imitationOf(sample.text, drawing, this.costs);
    // What the reader guessed of the sample, it may not guess of a tiny maze.
    const [start, goal] = ROLES.map((role, index) =>
      marks[index] && !ends[role]?.pairs ? { symbol: marks[index] } : given[role],
    );
    const walls = wallsValue(
      legend.walls.length ? legend.walls : [{ '0': '1', '1': '0' }[legend.floor] ?? '#'],
    );
    const looks: Keys = sheet.rooms
      ? {}
      : { walls, pitch: sheet.pitch, costs: grid.hasCosts ? 'yes' : given.costs };
    this.keys = {
      ...given,
      ...looks,
      start: start as Keys['start'],
      goal: maze.lastRow ? 'last-row' : (goal as Keys['goal']),
    };
  }

  /** Gives nothing for a sample whose form cannot be written. */
  static *of({ text, keys, maze, drawing: { sheet } }: Case): Task<Pattern | undefined> {
    if (maze.grid.cells.length > LARGEST) return undefined;
    const { route } = sheet.stated;
    const bare = (route ? text.slice(0, route.from) : text).replace(/^[ \t]*\/\/.*(\r?\n|$)/gm, '');
    const sample = yield* read(bare, keys);
    const pattern = sample.maze && sample.drawing && new Pattern(sample, sample.maze, sample.drawing, keys);
    return pattern?.imitate && pattern;
  }

  sketchOf({ maze }: Case): Sketch {
    return sketchOf(maze, this.costs.map(Number));
  }

  /** Gives nothing if the form cannot hold the sketch, which shows when the text is read back. */
  *write(name: string, wanted: Sketch): Task<(Case & { sketch: Sketch }) | undefined> {
    const sketch = this.shape.fit(wanted);
    if (!sketch || !this.imitate) return undefined;
    const { sample, drawing } = this;
    const { span, height, width } = drawing.grid;
    const { rows } = sketch;
    const [start, goal] = [sketch.start, sketch.goal].map(([y, x]: Spot): Position => [
      (y + 1) / span,
      (x + 1) / span,
    ]);
    const oldStart = String(drawing.grid.position(drawing.start ?? 0));
    const { edits } = resized(
      drawing,
      [this.imitate(sketch)],
      (rows.length - height) / span,
      (rows[0].length - width) / span,
      (position) => (String(position) === oldStart ? start : goal),
    );
    const ends = (test: (role: Role) => boolean): Keys => ({
      ...(test('start') && { start }),
      ...(test('goal') && this.keys.goal !== 'last-row' && { goal: [goal] }),
    });
    const text = applyEdits(sample.text, [
      ...writeKeys(
        sample,
        ends((role) => this.isKeyed(role)),
      ),
      ...edits,
    ]);
    const made = yield* caseOf(name, text, {
      ...this.keys,
      ...ends((role) => !!this.keys[role] && !isMarkKey(this.keys[role])),
    });
    return made && isSame(made.maze, sketch) ? { ...made, sketch } : undefined;
  }

  /** Reads a maze that was written by this pattern and saved. */
  *reread(name: string, text: string): Task<Case | undefined> {
    const grid = (yield* read(text, this.keys)).drawing?.grid;
    const rows = grid && Array<number[]>(grid.height).fill(Array<number>(grid.width).fill(1));
    const like = rows && (yield* this.write(name, { rows, start: [0, 0], goal: [grid.height, grid.width] }));
    return yield* caseOf(name, text, like?.keys ?? this.keys);
  }

  /** The file gives this endpoint by a key with a position. */
  private isKeyed(role: Role): boolean {
    return !!this.sample.places[role] && !this.given[role] && !this.drawing.ends[role]?.marks;
  }
}

function isSame({ grid, start, lastRow }: Maze, { rows, ...ends }: Sketch): boolean {
  return (
    grid.height === rows.length &&
    grid.width === rows[0].length &&
    start === grid.at(...ends.start) &&
    (lastRow || grid.isGoal(grid.at(...ends.goal))) &&
    rows.every((row, y) => row.every((cell, x) => !!cell === grid.isOpen(grid.at(y, x))))
  );
}
