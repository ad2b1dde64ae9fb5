import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const VERSION = process.env.MAZE_EDITOR_VERSION || '4.114.0';
const BROWSERS = ['chromium', 'google-chrome', 'chromium-browser'];

/** The conda prefix that holds code-server. It is outside the repository, so that no tool walks it. */
export function ensureCodeServer(): string {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const prefix = join(cache, 'maze-lab', `code-server-${VERSION}`);
  // Written last, so that an interrupted installation is done again.
  const complete = join(prefix, '.complete');
  if (existsSync(complete)) return prefix;

  if (!onPath('micromamba')) {
    throw new Error(`micromamba is not on the PATH. It is needed to install code-server ${VERSION}.`);
  }
  rmSync(prefix, { recursive: true, force: true });
  run('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', `code-server=${VERSION}`]);
  writeFileSync(complete, '');
  return prefix;
}

/** The path of Chromium's executable. */
export function ensureChromium(): string {
  const chosen = process.env.CHROMIUM;
  const find = () => (chosen ? [chosen, onPath(chosen)] : BROWSERS.map(onPath)).find(exists);
  if (!chosen && !find() && process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get', ['update']);
    run('apt-get', ['install', '-y', 'chromium', 'fonts-dejavu-core']);
  }
  const found = find();
  if (found) return found;
  throw new Error(
    chosen
      ? `CHROMIUM names ${chosen}, which does not exist.`
      : 'Chromium is not on the PATH. Install it, or set CHROMIUM to its executable.',
  );
}

/** Runs a program to its end, showing its output only if it fails. */
export function run(program: string, args: string[], env = process.env): void {
  const { status, error, stdout, stderr } = spawnSync(program, args, { env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
}

function onPath(program: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find(exists);
}

function exists(path: string | undefined): boolean {
  return path !== undefined && existsSync(path);
}
