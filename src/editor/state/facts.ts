import { type Analysis, analyze } from '../../core/analyze/analysis';
import { checkRoute, type Unreadable, type Verdict } from '../../core/analyze/route/check';
import { type Truth, truthOf } from '../../core/analyze/truth';
import type { Maze } from '../../core/maze/maze';
import type { Keys } from '../../core/read/keys';
import { read, type Reading } from '../../core/read/read';
import type { Run } from '../../core/solve/solve';
import type { Task } from '../../core/task';
import { drive } from '../driver';
import { t } from '../translate';

/** What follows from one text and one set of overrides. Each is worked out once, and all stop when they go stale. */
export class Facts {
  private readonly life = new AbortController();
  private readonly known = new Map<string, Promise<unknown>>();
  private route?: string;

  constructor(
    private readonly text: () => string,
    private readonly overrides: Keys,
  ) {}

  get signal(): AbortSignal {
    return this.life.signal;
  }

  reading(): Promise<Reading> {
    return this.once('reading', () => this.read(), t('Reading the maze'));
  }

  truth(maze: Maze, run?: Run): Promise<Truth> {
    return this.once('truth', () => truthOf(maze, run), t('Looking for a route'));
  }

  analysis(maze: Maze): Promise<Analysis> {
    return this.once('analysis', () => analyze(maze), t('Analyzing the maze'));
  }

  /** Only the last route's verdict is kept, as one can be as large as the maze. */
  verdict(route: string, maze: Maze, reading: Reading): Promise<Verdict | Unreadable> {
    if (route !== this.route) this.known.delete('verdict');
    this.route = route;
    return this.once('verdict', () => checkRoute(route, maze, reading), t('Checking the route'));
  }

  dispose(): void {
    this.life.abort();
  }

  /** Even to fetch a large text takes time, so that is part of the task. */
  private *read(): Task<Reading> {
    return yield* read(this.text(), this.overrides);
  }

  private once<Result>(name: string, task: () => Task<Result>, title: string): Promise<Result> {
    if (!this.known.has(name)) {
      const result = drive(task(), this.signal, title);
      this.known.set(name, result);
      result.catch(() => this.known.delete(name));
    }
    return this.known.get(name) as Promise<Result>;
  }
}
