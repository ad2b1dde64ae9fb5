import { createReadStream, statSync } from 'node:fs';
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

const SAMPLE = 2 ** 16;

const wording = (found: Problem): string =>
  wordProblem(english, found, (name, value) => `--${name} ${value}`);

/** A file, or standard input for `-`. One that is past the limit is refused before much of it is read. */
export async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  try {
    const size = file === '-' ? 0 : statSync(file).size;
    let bytes = 0;
    for await (const chunk of file === '-'
      ? process.stdin
      : createReadStream(file, { highWaterMark: 2 ** 22 })) {
      chunks.push(chunk as Buffer);
      bytes += (chunk as Buffer).length;
      if (Math.max(size, bytes) <= MAX_CHARACTERS) continue;
      const sample = chunks[0].subarray(0, SAMPLE);
      if ((Math.max(size, bytes) * legacyHookDecode(sample).length) / sample.length > MAX_CHARACTERS) {
        throw Failure.at(file, wording(problem('too-long', { from: 0, to: 0 }, MAX_CHARACTERS)));
      }
    }
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
    throw cause ? Failure.at(file, `Cannot read it: ${cause[1]}.`) : error;
  }
  return legacyHookDecode(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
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
