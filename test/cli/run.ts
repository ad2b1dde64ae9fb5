import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');
export const FIXTURES = join(ROOT, 'test/fixtures');
export const MAZE = join(ROOT, 'dist/maze.js');

/** Runs the built command. Its arguments are split at spaces unless they come as an array. */
export function maze(args: string | string[], input: string | Buffer = '', cwd = join(FIXTURES, 'inputs')) {
  const list = typeof args === 'string' ? args.split(' ') : args;
  const options = { input, cwd, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAZE, ...list], options);
  return { status, stdout, stderr };
}

/** A folder of these files, which is removed after the suite. Its name has a space, as many a user's has. */
export function scratch(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'maze cli '));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
