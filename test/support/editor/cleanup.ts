import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

// A signal's default action skips the exit handlers, which would leave a server running.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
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
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'maze-')));
    this.add(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
  }

  readonly run = (): void => {
    process.off('exit', this.run);
    for (const step of this.steps.splice(0).reverse()) step();
  };
}
