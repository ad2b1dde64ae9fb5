import { createReadStream, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Maze } from '../core/maze/maze';
import type { Keys } from '../core/read/keys';
import { lineAt } from '../core/read/lines';
import { type Problem, problem } from '../core/read/problem';
import { type Drawing, MAX_CHARACTERS, read, type Reading } from '../core/read/read';
import { finish } from '../core/task';
import { wordProblem } from '../core/words/problems';
import { english } from '../core/words/translate';
import { Failure, located } from './failure';

export interface Input {
  reading: Reading;
  drawing: Drawing;
  maze: Maze;
}

const wording = (found: Problem): string =>
  wordProblem(english, found, (name, value) => `--${name} ${value}`);

/** A file, or standard input for `-`. */
export async function readText(file: string): Promise<string> {
  try {
    const stats = file === '-' ? undefined : statSync(file);
    const isSmall = stats?.isFile() && stats.size <= MAX_CHARACTERS;
    return legacyHookDecode(isSmall ? readFileSync(file) : await readStream(file, stats?.size ?? 0));
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
    throw cause ? Failure.at(file, `Cannot read it: ${cause[1]}.`) : error;
  }
}

/** A text that is past the limit is refused before much of it is read: a sample shows its bytes to a character. */
async function readStream(file: string, size: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  let most: number | undefined;
  for await (const chunk of (file === '-'
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (Math.max(size, bytes) <= MAX_CHARACTERS) continue;
    most ??= (MAX_CHARACTERS * chunks[0].length) / legacyHookDecode(chunks[0]).length;
    if (Math.max(size, bytes) > most)
      throw Failure.at(file, wording(problem('too-long', { from: 0, to: 0 }, MAX_CHARACTERS)));
  }
  return Buffer.concat(chunks);
}

export async function readMaze(
  file: string,
  { start, goal, walls, moves, pitch, solver, order }: Keys,
): Promise<Input> {
  const reading = finish(read(await readText(file), { start, goal, walls, moves, pitch, solver, order }));
  const { drawing, maze, lines, text } = reading;
  if (drawing && maze) return { reading, drawing, maze };
  throw new Failure(
    reading.problems.map((found) => {
      const { line, from } = lineAt(lines, found.at.from);
      return located(file, line, [...text.slice(from, found.at.from)].length + 1, wording(found));
    }),
  );
}
