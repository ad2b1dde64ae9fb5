import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Maze } from '../core/maze/maze';
import { KEY_NAMES, type Keys } from '../core/read/text/keys';
import { lineAt } from '../core/read/text/lines';
import { problem, problemIn } from '../core/read/text/problem';
import { type Drawing, type Reading, readMaze, withCosts } from '../core/read/read';
import { MAX_CHARACTERS, survey } from '../core/read/survey';
import { finish } from '../core/task';
import { Failure, located } from './failure';
import type { ReadingOptions } from './options';
import { problemLines } from './question';

export interface Input {
  file: string;
  reading: Reading;
  drawing: Drawing;
  maze: Maze;
}

/** Windows shells pass `*.maze` on as it is. A file's own name is no pattern, and one that matches nothing stays. */
export async function expandPatterns(paths: string[]): Promise<string[]> {
  const isPattern = (path: string): boolean => /[*?[]/.test(path) && !existsSync(path);
  if (!paths.some(isPattern)) return paths;
  const { matchesOf } = await import('./patterns.js');
  return paths.flatMap((path) => {
    const matches = isPattern(path) ? matchesOf(path) : [];
    return matches.length ? matches : path;
  });
}

/** Runs what reads a file, and tells of the system's errors as bad input. */
export async function withFile<Result>(file: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
    throw cause ? Failure.at(file, `Cannot read it: ${cause[1]}.`) : error;
  }
}

/** The bytes of a file, or of standard input for `-`. */
export const chunksOf = (file: string): AsyncIterable<Buffer> =>
  file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 });

const readBytes = (file: string): Promise<Buffer> =>
  withFile(file, () => {
    const stats = file === '-' ? undefined : statSync(file);
    const isSmall = stats?.isFile() && stats.size <= MAX_CHARACTERS;
    return isSmall ? readFileSync(file) : readStream(file, stats?.size ?? 0);
  });

/** The file that a flag's value names, where that is `@FILE` and not the text itself. */
export const fileNamedBy = (value = ''): string | undefined => /^@(.+)$/.exec(value)?.[1];

export const readText = async (file: string): Promise<string> => legacyHookDecode(await readBytes(file));

/** A file's text, or that of the maze in a picture or a binary file. Each of those has a zero or a low byte near its start. */
async function mazeText(file: string, bytes: Buffer): Promise<{ text: string; isText: boolean }> {
  const mayBeBinary = !getBOMEncoding(bytes) && bytes.subarray(0, 256).some((byte) => byte < 9);
  const task = mayBeBinary && (await import('../core/read/bytes/bytes')).textOfBytes(bytes);
  try {
    return { text: task ? finish(task()) : legacyHookDecode(bytes), isText: !task };
  } catch (error) {
    throw Failure.at(file, problemLines(problemIn(error)));
  }
}

/** A text that is past the limit is refused before much of it is read: a sample shows its bytes to a character. */
async function readStream(file: string, size: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  let most: number | undefined;
  for await (const chunk of chunksOf(file)) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (Math.max(size, bytes) <= MAX_CHARACTERS) continue;
    most ??= (MAX_CHARACTERS * chunks[0].length) / legacyHookDecode(chunks[0]).length;
    if (Math.max(size, bytes) > most)
      throw Failure.at(file, problemLines(problem('too-long', { from: 0, to: 0 }, MAX_CHARACTERS)));
  }
  return Buffer.concat(chunks);
}

export const keysOf = (options: Keys): Keys =>
  Object.fromEntries(KEY_NAMES.map((name) => [name, options[name]]));

/** Finds the mazes of a file, and gives their count and a way to read each. A maze that cannot be read is a `Failure`. */
export async function openFile(
  file: string,
  options: ReadingOptions,
): Promise<{ count: number; read: (index: number) => Input; bytes: Buffer; isText: boolean }> {
  const keys = keysOf(options);
  const bytes = await readBytes(file);
  const { text, isText } = await mazeText(file, bytes);
  const found = finish(survey(text, keys));
  return {
    bytes,
    isText,
    count: found.mazes.length,
    read: (index) => inputOf(file, finish(readMaze(found, keys, index))),
  };
}

export async function readInput(path: string, options: ReadingOptions): Promise<Input> {
  const files = await expandPatterns([path]);
  if (files.length > 1)
    throw Failure.at(path, `This matches ${files.length} files, and the command takes one.`);
  return (await openFile(files[0], options)).read((options.maze ?? 1) - 1);
}

/** For a solver that uses costs. It fails with a question where the numbers could be costs or tile ids. */
export const needingCosts = ({ file, reading }: Input): Input => inputOf(file, withCosts(reading));

function inputOf(file: string, reading: Reading): Input {
  const { drawing, maze, lines, text, problems } = reading;
  if (drawing && maze) return { file, reading, drawing, maze };
  throw new Failure(
    problems.map((found) => {
      const { line, from } = lineAt(lines, found.at.from);
      return located(file, line, [...text.slice(from, found.at.from)].length + 1, problemLines(found));
    }),
  );
}
