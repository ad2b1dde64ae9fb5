import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execa, execaSync } from 'execa';
import { parseArgsStringToArgv } from 'string-argv';
import which from 'which';
import type { OpenRunner, Ran } from '../core/trial/runner';

/** A program may print this much, and this much more for each byte of its maze. */
const MOST_OUTPUT = 2 ** 23;
const OUTPUT_PER_BYTE = 64;
/** A child that has left the program's group may hold its output open. It is waited for this many milliseconds. */
const LINGER = 200;
const OPERATOR = /^(\|\|?|&&?|;|\d?[<>].*)$/;
/** On Windows a file cannot be removed until the program that was ended has let go of it. */
const PATIENTLY = { recursive: true, force: true, maxRetries: 3 };
const isWindows = process.platform === 'win32';

/** Ends a process with all that it has started. */
function killAll(pid: number): void {
  if (isWindows) return void execaSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { reject: false });
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended.
  }
}

/** On Windows a name that is not found goes to `cmd.exe`, whose failure looks like the program's own. */
function isUnknownOnWindows(program: string, cwd = '.'): boolean {
  const local = resolve(cwd, program);
  return (
    isWindows && !existsSync(local) && ![local, program].some((name) => which.sync(name, { nothrow: true }))
  );
}

/** No shell sees the command, and the mazes' files have names of our own, so nothing in a name can be run. */
export const openRunner: OpenRunner = (command, sample, cwd) => {
  const words = parseArgsStringToArgv(command);
  if (words.length === 0 || words.some((word) => OPERATOR.test(word))) return undefined;
  const takesFile = words.some((word) => word.includes('{}'));
  const folder = takesFile ? mkdtempSync(join(tmpdir(), 'maze-test-')) : undefined;
  const running = new Set<number>();
  let [count, isClosed] = [0, false];

  async function run(maze: string | Uint8Array, seconds: number): Promise<Ran> {
    if (isClosed) throw new DOMException('The runner is closed.', 'AbortError');
    const file = folder && join(folder, `maze${++count}${/\.\w{1,10}$/.exec(sample)?.[0] ?? '.txt'}`);
    if (file) writeFileSync(file, maze);
    const [program, ...args] = words.map((word) => word.replaceAll('{}', () => file ?? ''));
    const child = execa(program, args, {
      ...(file ? { stdin: 'ignore' } : { input: maze }),
      cwd,
      // In a group of its own, it can be ended with its children.
      detached: !isWindows,
      maxBuffer: MOST_OUTPUT + OUTPUT_PER_BYTE * maze.length,
      reject: false,
      stripFinalNewline: false,
    });
    const { pid, stdout, stderr } = child;
    let isLate = false;
    let timer = setTimeout(() => {
      isLate = true;
      if (pid) killAll(pid);
    }, seconds * 1000);
    if (pid) running.add(pid);
    // A stream is closed early when it has been flooded.
    for (const stream of [stdout, stderr])
      stream?.once('close', () => pid && !stream.readableEnded && killAll(pid));
    child.once('exit', () => {
      clearTimeout(timer);
      if (pid && !isWindows) killAll(pid);
      timer = setTimeout(() => [stdout, stderr].forEach((stream) => stream.destroy()), LINGER);
    });
    const result = await child;
    clearTimeout(timer);
    running.delete(pid ?? 0);
    if (file) rmSync(file, PATIENTLY);
    const isUnknown = result.exitCode === 1 && isUnknownOnWindows(program, cwd);
    return {
      ending: result.isMaxBuffer ? 'flooded' : isLate ? 'timeout' : pid && !isUnknown ? 'exited' : 'missing',
      code: isUnknown ? 'ENOENT' : (result.exitCode ?? result.signal ?? result.code ?? 1),
      output: result.isMaxBuffer ? '' : (result.stdout ?? ''),
      errors: (result.stderr ?? '').slice(-2000).replaceAll(file ?? '{}', '{}'),
      ms: Math.round(result.durationMs),
    };
  }

  function close(): void {
    isClosed = true;
    running.forEach(killAll);
    if (folder) rmSync(folder, PATIENTLY);
  }

  return { lanes: availableParallelism(), run, close };
};
