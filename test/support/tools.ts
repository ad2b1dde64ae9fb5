import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import which from 'which';
import { Missing } from './skip';

/** Where the tests install programs. It is outside the repository, so that no tool walks it. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'maze-lab');

export const onPath = (program: string): string | undefined =>
  which.sync(program, { nothrow: true }) ?? undefined;

/** Runs a program to its end, and gives its output. It may be a batch file, as `npm` is on Windows. */
export function run(
  program: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const { status, error, stdout, stderr } = spawn.sync(program, args, { ...options, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}

/** The first of these names that runs. Windows and macOS have a `python3` that only offers to install one. */
export function findProgram(names: string[], advice: string): string {
  const found = names.find((name) => spawn.sync(name, ['--version']).status === 0);
  if (found) return found;
  throw new Missing(`"${names[0]} --version" does not run here. ${advice}`);
}

export const findPython = () => findProgram(['python3', 'python'], 'Install it from python.org.');

/** A folder of the cache, which `install` fills the first time. */
export async function cached(name: string, install: (folder: string) => unknown): Promise<string> {
  const folder = join(CACHE, name);
  // Written last, so that an interrupted installation is done again.
  const complete = join(folder, '.complete');
  if (existsSync(complete)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  await install(folder);
  writeFileSync(complete, '');
  return folder;
}

/** The prefix that holds a package of conda-forge. It needs `micromamba`. */
export const fromConda = (name: string, version: string): Promise<string> =>
  cached(`${name}-${version}`, (prefix) =>
    run('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', `${name}=${version}`]),
  );

/** Tries an installation once for the process. If it fails, the program is `Missing`. */
export function installer<T>(name: string, advice: string, install: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () =>
    (result ??= install().catch((cause: unknown) => {
      if (cause instanceof Missing) throw cause;
      const [why] = (cause instanceof Error ? cause.message : String(cause)).split('\n');
      throw new Missing(`${name} is not to be had (${why.replace(/[.:]$/, '')}). ${advice}`, { cause });
    }));
}
