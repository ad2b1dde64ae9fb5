import { type Analysis, analyze } from '../../core/analyze/analysis';
import { checkRoute } from '../../core/analyze/route/check';
import type { Habits, Unreadable, Verdict } from '../../core/analyze/route/verdict';
import { type Solvability, solvabilityOf } from '../../core/analyze/solvability';
import { type HeldReading, reread } from '../../core/edit/reread';
import type { Maze } from '../../core/maze/maze';
import { type Reading, readMaze } from '../../core/read/read';
import { type Survey, survey } from '../../core/read/survey';
import type { Keys } from '../../core/read/text/keys';
import type { Run } from '../../core/solve/solve';
import type { Task } from '../../core/task';
import { drive } from '../driver';
import { t } from '../translate';
import type { FolderAnswers } from './answers';
import type { Pinned } from './memory';
import { indexAt, indexNear, type Place } from './place';

/** A reading, with the keys that it had from outside its text. */
export interface KeyedReading extends HeldReading {
  remembered: Keys;
  /** The answers of its folder that it took. */
  shared: NonNullable<ReturnType<FolderAnswers['find']>>[];
}

/** Another maze of the document than the current one. */
export interface OtherMaze {
  reading: KeyedReading;
  solvability?: Solvability;
}

/** All that a document's readings depend on. */
export interface ReadingInputs {
  text: () => string;
  place: Place;
  pinned: readonly Pinned[];
  /** A choice that the user is looking at, but has not made. */
  trial?: Keys;
  answerTo: (reading: Reading) => KeyedReading['shared'][number] | undefined;
  /** The last answer for the current maze, whose guesses hold. */
  before?: KeyedReading;
}

/** With more mazes than this in a document, the rest are read only when they become the current one. */
const MOST_OTHERS = 1000;

export const outsideKeys = ({ remembered, shared }: Pick<KeyedReading, 'remembered' | 'shared'>): Keys =>
  shared.reduce((all, { keys }) => ({ ...keys, ...all }), remembered);

/** What follows from one source. Each is worked out once, and all stop when they go stale. */
export class Facts {
  private readonly life = new AbortController();
  private readonly known = new Map<string, Promise<unknown>>();
  private route?: string;

  constructor(private readonly source: ReadingInputs) {}

  get signal(): AbortSignal {
    return this.life.signal;
  }

  /** The reading of the current maze. */
  async reading(): Promise<KeyedReading> {
    return (await this.once('reading', () => this.read(), t('Reading the maze'))).reading;
  }

  async others(): Promise<OtherMaze[]> {
    const { found, reading } = await this.once('reading', () => this.read());
    return found.mazes.length === 1 ? [] : this.once('others', () => this.readOthers(found, reading.index));
  }

  solvability(maze: Maze, run?: Run): Promise<Solvability> {
    return this.once('solvability', () => solvabilityOf(maze, run), t('Looking for a route'));
  }

  analysis(maze: Maze): Promise<Analysis> {
    return this.once('analysis', () => analyze(maze), t('Analyzing the maze'));
  }

  /** Only the last route's verdict is kept, as one can be as large as the maze. */
  verdict(route: string, maze: Maze, reading: Reading, habits?: Habits): Promise<Verdict | Unreadable> {
    if (route !== this.route) this.known.delete('verdict');
    this.route = route;
    return this.once('verdict', () => checkRoute(route, maze, reading, habits), t('Checking the route'));
  }

  dispose(): void {
    this.life.abort();
  }

  /** Even to fetch a large text takes time, so that is part of the task. */
  private *read(): Task<{ found: Survey; reading: KeyedReading }> {
    const { text, place, pinned, trial, before } = this.source;
    const found = yield* survey(text(), pinned.find(({ at }) => at === (place.selection ? -1 : 0))?.keys);
    const index = place.selection ? 0 : indexNear(found.mazes, place.at);
    return {
      found,
      reading: yield* this.readOne(
        found,
        index,
        trial,
        before?.mazes.length === found.mazes.length ? before : undefined,
      ),
    };
  }

  private *readOne(found: Survey, index: number, trial?: Keys, before?: KeyedReading): Task<KeyedReading> {
    const { place, pinned, answerTo } = this.source;
    const isOwn = ({ at }: Pinned): boolean =>
      place.selection ? at < 0 : at >= 0 && indexAt(found.mazes, at) === index;
    const outside = { remembered: pinned.findLast(isOwn)?.keys ?? {}, shared: before?.shared ?? [] };
    for (;;) {
      const keys = { ...outsideKeys(outside), ...trial };
      const reading = before
        ? yield* reread(found, keys, index, before)
        : yield* readMaze(found, keys, index);
      const answer = answerTo(reading);
      if (!answer || outside.shared.some(({ signature }) => signature === answer.signature))
        return { ...reading, ...outside };
      outside.shared = [...outside.shared, answer];
    }
  }

  private *readOthers(found: Survey, current: number): Task<OtherMaze[]> {
    const others: OtherMaze[] = [];
    for (let index = 0; index < Math.min(found.mazes.length, MOST_OTHERS); index++) {
      if (index === current) continue;
      const reading = yield* this.readOne(found, index);
      others.push({ reading, solvability: reading.maze && (yield* solvabilityOf(reading.maze)) });
      yield index / found.mazes.length;
    }
    return others;
  }

  private once<Result>(name: string, task: () => Task<Result>, title?: string): Promise<Result> {
    if (!this.known.has(name)) {
      const result = drive(task(), this.signal, title);
      this.known.set(name, result);
      result.catch(() => this.known.delete(name));
    }
    return this.known.get(name) as Promise<Result>;
  }
}
