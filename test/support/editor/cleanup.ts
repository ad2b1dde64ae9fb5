import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

/** An editor's sockets lie in its folder, and under macOS's own `tmpdir` their paths would be too long. */
const TEMPORARY = process.platform === 'darwin' ? '/tmp' : tmpdir();

// A signal's default action skips the exit handlers, which would leave a server running.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    // There an editor's helpers may outlive it, and a file that is open cannot be removed.
    if (process.platform !== 'win32') throw error;
  }
}

/** Things to undo, last first: on `run`, or else when the process exits. */
export class Cleanup {
  private readonly steps: (() => void)[] = [];

  constructor() {
    process.on('exit', this.run);
  }

  add(step: () => void): void {
    this.steps.push(step);
  }

  temporaryFolder(): string {
    const folder = realpathSync.native(mkdtempSync(join(TEMPORARY, 'maze-')));
    this.add(() => remove(folder));
    return folder;
  }

  readonly run = (): void => {
    process.off('exit', this.run);
    for (const step of this.steps.splice(0).reverse()) step();
  };
}
