import type { Habits } from '../../core/analyze/route/verdict';
import type { Overlay } from '../../core/render/views';

/** What the user has asked to see on the maze. */
export type Mode =
  | { kind: 'plain' }
  /** With a `log` the run is that of the user's program, and not the solver's. */
  | { kind: 'run' | 'replay'; log?: string; opensSideView?: boolean }
  | { kind: 'overlay'; overlay: Overlay }
  /** A test knows its program's `habits`, and shows the right route too. */
  | { kind: 'route'; text: string; habits?: Habits };

/** The whole of the run that a mode shows, or else of the solver's. */
export const asRun = (mode: Mode): Mode => ({ kind: 'run', log: logOf(mode) });

export const logOf = (mode: Mode): string | undefined => ('log' in mode ? mode.log : undefined);
