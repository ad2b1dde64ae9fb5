import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { checkRoute, ownRoute } from '../core/analyze/route/check';
import type { Printout } from '../core/analyze/route/printout';
import { type Expectation, outcomeOf } from '../core/analyze/route/verdict';
import { judgeTrace } from '../core/analyze/trace/trace';
import { traceJson, verdictJson } from '../core/render/json';
import { routeScene, runScene } from '../core/render/views';
import { finish } from '../core/task';
import { flag } from '../core/words/flags';
import { wordUnreadable, wordVerdict } from '../core/words/route';
import { traceRun, wordNoTrace, wordTrace } from '../core/words/trace';
import { english } from '../core/words/translate';
import { Exit, Failure } from './failure';
import { fileNamedBy, type Input, needingCosts, readInput, readText } from './input';
import { addReadingOptions, expectOption, formatOption, type ReadingOptions } from './options';
import { print, printScene, withGuesses } from './output';
import { readPrintout } from './printout';

const FORMS = `
A route may be, amid other words:
  directions   RRDDL, NESW, arrows or words, with counts such as "3R 2D"
  positions    "(1,2) (1,3)", JSON pairs or r0c0, counted from 0 or 1
  a grid       the maze with * or arrows drawn on it, or any output of maze solve
  a length     before or after any of those, or alone; or YES, NO or -1

A trace is a log with one position on each line.

Exit codes: 0 right, 1 not right, 2 bad input.`;

interface Options extends ReadingOptions {
  route?: string;
  trace?: string;
  expect: Expectation;
  format: string;
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('Check a route or a log that another program printed')
    .argument('<file>', 'The maze, or - for standard input')
    .option(
      '--route <route>',
      `The route itself, "@FILE", or "@-" for standard input (default: the file's own)`,
    )
    .addOption(new Option('--trace <log>', 'The log itself, "@FILE", or "@-"').conflicts('route'))
    .addOption(expectOption())
    .addOption(formatOption(['text', 'summary', 'json']))
    .addHelpText('after', FORMS);

  addReadingOptions(command).action(check);
}

async function check(file: string, options: Options): Promise<void> {
  const kind = options.trace === undefined ? 'route' : 'trace';
  const source = fileNamedBy(options[kind]);
  if (file === '-' && source === '-')
    throw Failure.at('-', `The maze and the ${kind} cannot both be standard input.`);
  const input = await readInput(file, options);
  const given = options[kind] ?? ownRoute(input.reading);
  if (given === undefined)
    throw Failure.at(file, 'The file holds no route of its own. Give one with --route.');
  const complaint = await (kind === 'route'
    ? route(source ? await readPrintout(source) : { text: given }, input, options)
    : trace(source ? await readText(source) : given, input, options));
  if (!complaint) return;
  const hint =
    !source && existsSync(given) ? ` To read it from that file, give ${flag(kind, `@${given}`)}` : '';
  throw Failure.at(source ?? `--${kind}`, complaint + hint);
}

/** Each gives a complaint if its text cannot be read. */
async function route(
  printed: Printout,
  input: Input,
  { expect, format }: Options,
): Promise<string | undefined> {
  if (expect === 'shortest') needingCosts(input);
  const verdict = finish(checkRoute(printed, input.maze, input.reading));
  if (typeof verdict === 'string') {
    if (format === 'json') print(`${verdictJson(verdict, expect)}\n`);
    return wordUnreadable(english, verdict);
  }
  // A number that does not fit the route may be its cost.
  if (/differs|too-/.test(verdict.fault?.code ?? '')) needingCosts(input);
  process.exitCode = outcomeOf(verdict, expect) === 'pass' ? Exit.Done : Exit.No;
  if (format === 'text') await printScene(input, routeScene(input.drawing, verdict));
  print(
    format === 'json'
      ? `${verdictJson(verdict, expect)}\n`
      : withGuesses(wordVerdict(english, verdict), input),
  );
  return undefined;
}

async function trace(text: string, input: Input, { format }: Options): Promise<string | undefined> {
  const { maze, drawing } = input;
  const found = finish(judgeTrace(text, maze));
  if (!found) return wordNoTrace(english);
  process.exitCode = found.fault ? Exit.No : Exit.Done;
  if (format === 'text') await printScene(input, runScene(drawing, finish(traceRun(found, maze))));
  print(
    format === 'json' ? `${traceJson(found, maze)}\n` : withGuesses(wordTrace(english, found, maze), input),
  );
  return undefined;
}
