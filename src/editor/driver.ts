import { CancellationError, type Progress, ProgressLocation, window } from 'vscode';
import type { Task } from '../core/task';

/** How long a task may hold the extension host, and how long it may go on unannounced, in milliseconds. */
const TURN = 10;
const QUIET = 700;

/**
 * Runs a task in turns, with the event loop free between them. One that takes long shows its progress under
 * `title` and can be cancelled. Cancelled or aborted, it rejects with a `CancellationError`.
 */
export async function drive<Result>(
  task: Task<Result>,
  signal?: AbortSignal,
  title?: string,
): Promise<Result> {
  const began = performance.now();
  let notice: Notice | undefined;
  try {
    for (;;) {
      // Waiting first lets a burst of keystrokes cancel each other's work before it begins.
      await nextTurn();
      if (signal?.aborted || notice?.cancelled) throw new CancellationError();
      const end = performance.now() + TURN;
      let next = task.next();
      while (!next.done && performance.now() < end) next = task.next();
      if (next.done) return next.value;
      if (title && end - began > QUIET) (notice ??= new Notice(title)).show(next.value);
    }
  } finally {
    notice?.close();
  }
}

/**
 * Lets the event loop go round. A timer would wait for the next tick, which on Windows is 15.6 ms, and a browser has no
 * `setImmediate`. The channel is new each time, as Node takes a thousand messages from one before it does anything else.
 */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Work that was made stale or cancelled is no error. */
export function ignoreCancellation(error: unknown): undefined {
  if (!(error instanceof CancellationError)) throw error;
}

class Notice {
  cancelled = false;
  close = (): void => undefined;
  private progress?: Progress<{ increment: number }>;
  private percent = 0;

  constructor(title: string) {
    const closed = new Promise<void>((resolve) => (this.close = resolve));
    void window.withProgress(
      { title, location: ProgressLocation.Notification, cancellable: true },
      (progress, token) => {
        this.progress = progress;
        token.onCancellationRequested(() => (this.cancelled = true));
        return closed;
      },
    );
  }

  show(fraction: number): void {
    const increment = Math.floor(fraction * 100) - this.percent;
    if (!(increment > 0)) return;
    this.percent += increment;
    this.progress?.report({ increment });
  }
}
