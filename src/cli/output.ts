import { once } from 'node:events';
import colours from 'picocolors';
import type { Scene } from '../core/render/scene';
import { Shade } from '../core/render/shade';
import { textRows } from '../core/render/text';
import type { Task } from '../core/task';
import { wordGuesses } from '../core/words/reading';
import { english } from '../core/words/translate';
import type { Input } from './input';

const {
  bgWhite,
  white,
  bgGreen,
  black,
  yellow,
  bgBlue,
  bgCyan,
  bgBlackBright,
  bgRed,
  bgYellow,
  bgMagenta,
  bold,
} = colours.createColors(true);

const PAINTS: Partial<Record<Shade, (text: string) => string>> = {
  [Shade.Wall]: (text) => bgWhite(white(text)),
  [Shade.Path]: (text) => bgGreen(black(text)),
  [Shade.Backtracked]: yellow,
  [Shade.Explored]: (text) => bgCyan(black(text)),
  [Shade.CrossedOut]: bgBlackBright,
  [Shade.Nearest]: (text) => bgYellow(black(text)),
  [Shade.Fault]: bgRed,
  [Shade.Start]: (text) => bgBlue(bold(text)),
  [Shade.Goal]: (text) => bgMagenta(bold(text)),
};

const paint = (shade: Shade, text: string): string => PAINTS[shade]?.(text) ?? text;

/** Waits for a slow reader, so that a large output is never held twice. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export async function printScene({ drawing }: Input, scene: Scene): Promise<void> {
  const inColour = process.stdout.isTTY && process.stdout.hasColors() && !process.env.NO_COLOR;
  let page = '';
  for (const row of textRows(drawing, scene, inColour ? paint : undefined)) {
    page += `${row}\n`;
    if (page.length < 2 ** 16) continue;
    await print(page);
    page = '';
  }
  await print(page);
}

/** A line of results, with the guesses that it rests on. */
export const withGuesses = (line: string, { reading: { guesses } }: Input): string =>
  guesses.length ? `${line} (${wordGuesses(english, guesses)})\n` : `${line}\n`;

/** Finishes a task. On a terminal, one that takes long shows how far it is. */
export function withProgress<Result>(task: Task<Result>): Result {
  let due = performance.now() + 500;
  let shown = false;
  for (;;) {
    const next = task.next();
    if (next.done && shown) process.stderr.write('\r    \r');
    if (next.done) return next.value;
    if (performance.now() < due || !process.stderr.isTTY) continue;
    process.stderr.write(`\r${Math.floor(next.value * 100)}% `);
    [due, shown] = [performance.now() + 200, true];
  }
}
