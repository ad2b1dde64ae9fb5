import { existsSync, fstatSync, openSync, writeSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type { Scene } from '../core/render/scene';
import { textRows } from '../core/render/text';
import type { Task } from '../core/task';
import { wordGuesses } from '../core/words/reading';
import { english, visible } from '../core/words/translate';
import { Failure } from './failure';
import type { Input } from './input';

const STDOUT = 1;
const STDERR = 2;
const PAGE = 2 ** 16;

/** The file of `--output`. It is opened for the first byte, so that bad input leaves no empty file and spoils none. */
let file: { path: string; force: boolean; descriptor?: number } | undefined;

export function printTo(path: string, force = false): void {
  if (!force && existsSync(path))
    throw new Failure([`maze: ${visible(path)} exists. Add --force to replace it.`]);
  file = { path, force };
}

/** To set up `process.stdout` takes as long as to solve a small maze, so only a terminal is written through it. */
const hasTerminal = fstatSync(STDOUT).isCharacterDevice() && process.stdout.isTTY;

export const isTerminal = (): boolean => hasTerminal && !file;

/** Waits for a slow reader, so that a large output is never held twice. */
export function print(data: string | Uint8Array): void {
  if (isTerminal()) return void process.stdout.write(data);
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length;) done += writeSome(bytes, done);
}

function writeSome(bytes: Uint8Array, from: number): number {
  try {
    return writeSync(
      file ? (file.descriptor ??= openSync(file.path, file.force ? 'w' : 'wx')) : STDOUT,
      bytes,
      from,
    );
  } catch (error) {
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    // A reader that has seen enough, such as head, closes the pipe.
    if (code === 'EPIPE' || code === 'ECONNRESET' || code === 'EOF') process.exit();
    if (code !== 'EAGAIN')
      throw new Failure([
        `maze: cannot write ${file ? visible(file.path) : 'the output'}: ${getSystemErrorMap().get(errno)?.[1] ?? code}.`,
      ]);
    // The pipe is full and does not block, so sleep for a millisecond.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    return 0;
  }
}

/** Prints a long text a page at a time. */
export function printPieces(pieces: Iterable<string>, after = ''): void {
  let page = '';
  for (const piece of pieces) {
    page += piece + after;
    if (page.length < PAGE) continue;
    print(page);
    page = '';
  }
  print(page);
}

export async function printScene({ drawing }: Pick<Input, 'drawing'>, scene: Scene): Promise<void> {
  const inColour = isTerminal() && !process.env.NO_COLOR && process.stdout.hasColors();
  printPieces(textRows(drawing, scene, inColour ? (await import('./paint')).paint : undefined), '\n');
}

export const guessesOf = ({ reading }: Input): string | undefined =>
  wordGuesses(english, reading.guesses) || undefined;

/** A line of results, with the guesses that it rests on. */
export function withGuesses(line: string, input: Input): string {
  const guesses = guessesOf(input);
  return guesses ? `${line} (${guesses})\n` : `${line}\n`;
}

/** Some formats have no place for the guesses, so a person at a terminal is told them beside the output. */
export function tellGuesses(input: Input): void {
  const guesses = guessesOf(input);
  if (guesses && fstatSync(STDERR).isCharacterDevice()) process.stderr.write(`(${guesses})\n`);
}

export function printExact(text: string, input: Input): void {
  print(text);
  tellGuesses(input);
}

/** Finishes a task. On a terminal, one that takes long shows how far it is. */
export function withProgress<Result>(task: Task<Result>): Result {
  let due = Date.now() + 500;
  let shown = false;
  for (;;) {
    const next = task.next();
    if (next.done && shown) process.stderr.write('\r    \r');
    if (next.done) return next.value;
    if (Date.now() < due || !process.stderr.isTTY) continue;
    // The cursor goes back to the line's start, so that whatever is printed next covers the figure.
    process.stderr.write(`${Math.floor(next.value * 100)}% \r`);
    [due, shown] = [Date.now() + 200, true];
  }
}
