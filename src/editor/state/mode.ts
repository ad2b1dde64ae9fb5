import type { Habits } from '../../core/analyze/route/verdict';
import type { Overlay } from '../../core/render/views';
import type { SolverId } from '../../core/solve/solvers';

/** What the user has asked to see on the maze. */
export type Mode =
  | { kind: 'plain' }
  /** With a `log` the run is that of the user's program, and not the solver's. */
  | { kind: 'run' | 'replay'; log?: string; opensSideView?: boolean }
  /** The log, if there is one, has the first lane. After an edit the race goes on from the step that it was `at`. */
  | { kind: 'race'; solvers: readonly SolverId[]; log?: string; at?: number }
  | { kind: 'overlay'; overlay: Overlay }
  /** A test knows its program's `habits`, and shows the right route too. */
  | { kind: 'route'; text: string; habits?: Habits };

/** The whole of the run that a mode shows, or else of the solver's. */
export const asRun = (mode: Mode): Mode => ({ kind: 'run', log: logOf(mode) });

export const logOf = (mode: Mode): string | undefined => ('log' in mode ? mode.log : undefined);

/** The solvers that a mode runs, given the one that is selected. */
export const solversOf = (mode: Mode, selected: SolverId): readonly SolverId[] =>
  mode.kind === 'race'
    ? mode.solvers
    : (mode.kind === 'run' || mode.kind === 'replay') && !mode.log
      ? [selected]
      : [];

export const PLAIN: Mode = { kind: 'plain' };

/** What outlives a reload. A replay comes back as its run and a race at its start; a route or a log may be too long to keep. */
export function toKeep(mode: Mode): Mode {
  if (mode.kind === 'route' || logOf(mode)) return PLAIN;
  return mode.kind === 'race' ? { ...mode, at: 0 } : mode.kind === 'replay' ? { kind: 'run' } : mode;
}
