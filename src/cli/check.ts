import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { checkRoute, ownRoute } from '../core/analyze/route/check';
import { routeScene } from '../core/render/views';
import { finish } from '../core/task';
import { wordUnreadable, wordVerdict } from '../core/words/route';
import { english, visible } from '../core/words/translate';
import { Exit, Failure } from './failure';
import { readInput, readText } from './input';
import { addReadingOptions, formatOption, type ReadingOptions } from './options';
import { print, printScene, withGuesses } from './output';

const FORMS = `
A route may be:
  directions   RRDDL, NESW, arrows or words, with counts such as "3R 2D"
  positions    "(1,2) (1,3)", JSON pairs or r0c0, counted from 0 or 1
  a grid       the maze with * drawn on it, or the output of --format matrix or marks

Exit codes: 0 valid, 1 not valid, 2 bad input.`;

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('Check a route that another program printed')
    .argument('<file>', 'The maze, or - for standard input')
    .option('--route <route>', "The route itself, @FILE, or @- for standard input (default: the file's own)")
    .addOption(formatOption(['text', 'summary']))
    .addHelpText('after', FORMS);

  addReadingOptions(command).action(check);
}

async function check(
  file: string,
  options: ReadingOptions & { route?: string; format: string },
): Promise<void> {
  const source = /^@(.+)$/.exec(options.route ?? '')?.[1];
  if (file === '-' && source === '-')
    throw Failure.at('-', 'The maze and the route cannot both be standard input.');
  const input = await readInput(file, options);
  const route = options.route ?? ownRoute(input.reading);
  if (route === undefined)
    throw Failure.at(file, 'The file holds no route of its own. Give one with --route.');
  const verdict = finish(checkRoute(source ? await readText(source) : route, input.maze, input.reading));
  if (typeof verdict === 'string') {
    const hint =
      !source && existsSync(route) ? ` To read it from that file, give --route @${visible(route)}` : '';
    throw Failure.at(source ?? '--route', wordUnreadable(english, verdict) + hint);
  }
  process.exitCode = verdict.fault ? Exit.No : Exit.Done;
  if (options.format === 'text') await printScene(input, routeScene(input.drawing, verdict));
  print(withGuesses(wordVerdict(english, verdict), input));
}
