import { commands, Disposable, window } from 'vscode';
import { ignoreCancellation } from '../driver';

class CommandRefusal extends Error {}

/** Ends a command with something to tell the user. */
export function refuse(message: string): never {
  throw new CommandRefusal(message);
}

/** Runs what the user has asked for. It never waits for a notification, so it resolves when the work is done. */
export async function guarded(run: () => unknown): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (error instanceof CommandRefusal) notify('showWarningMessage', error.message);
    else ignoreCancellation(error);
  }
}

/** Registers commands under `maze.`. */
export const register = (table: Record<string, (...args: never[]) => unknown>): Disposable =>
  Disposable.from(
    ...Object.entries(table).map(([name, run]) =>
      commands.registerCommand(`maze.${name}`, (...args: never[]) => guarded(() => run(...args))),
    ),
  );

/** A notification makes a link of `[text](target)`, and a message may quote the user's text. */
export function notify(kind: 'showInformationMessage' | 'showWarningMessage', message: string): void {
  void window[kind](message.replaceAll('](', ']\u200b('));
}
