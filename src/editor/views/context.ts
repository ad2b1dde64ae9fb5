import { commands, type Disposable } from 'vscode';
import { SOLVERS } from '../../core/solve/solvers';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';

const KEYS: Record<string, (session: Session) => unknown> = {
  active: () => true,
  shown: ({ mode, document }) => mode.kind !== 'plain' || document.languageId !== 'maze',
  random: ({ plan }) => SOLVERS[plan.solver].random,
  remembered: ({ shown }) => Object.keys(shown.reading?.remembered ?? {}).length,
  awaitsUndo: (session) => session.awaits('undo'),
  awaitsRedo: (session) => session.awaits('redo'),
  blocked: ({ shown }) => shown.solvability?.blockage,
  replaying: ({ shown }) => shown.playback,
  // The text of a race that follows edits must take the next space or dot that is typed.
  editing: ({ mode }) => mode.kind === 'race' && mode.at !== undefined,
  playing: ({ shown }) => shown.playback?.playing,
};

/** The context keys by which menus, key bindings and the walkthrough know what applies. */
export function setContextKeys(sessions: Sessions): Disposable {
  const values = new Map<string, boolean>();
  return sessions.watchActive((session) => {
    for (const [name, holds] of Object.entries(KEYS)) {
      const value = !!session && !!holds(session);
      if (values.get(name) !== value) void commands.executeCommand('setContext', `maze.${name}`, value);
      values.set(name, value);
    }
  });
}
