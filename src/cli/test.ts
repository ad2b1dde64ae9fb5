import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Expectation } from '../core/analyze/route/verdict';
import { finish } from '../core/task';
import { newCases } from '../core/trial/cases';
import { type Case, caseOf, Pattern, textAlone } from '../core/trial/pattern';
import type { Runner } from '../core/trial/runner';
import { type Trait, TRAITS } from '../core/trial/traits';
import { DEFAULT_CASES, DEFAULT_SECONDS, type Report, type Trial, tryProgram } from '../core/trial/trial';
import { english, visible } from '../core/words/translate';
import { traitBlurb, wordNoPattern, wordNoShell } from '../core/words/trial';
import { Exit, Failure } from './failure';
import { expandPatterns, keysOf, needingCosts, openFile } from './input';
import {
  addReadingOptions,
  expectOption,
  formatOption,
  listing,
  numberIn,
  type ReadingOptions,
  seedOption,
} from './options';
import { REPORTS, type Tested } from './test-report';

interface Options extends ReadingOptions {
  run: string[];
  expect: Expectation;
  cases: number;
  skip?: Trait[];
  seed: number;
  timeout: number;
  format: keyof typeof REPORTS;
}

/** `no border` is `no-border`. PowerShell may pass `loops,large` on as `loops large`. */
function parseTraits(text: string, before: Trait[] = []): Trait[] {
  const named = (name: string): Trait | undefined =>
    TRAITS.find((trait) => trait === name.replaceAll(' ', '-'));
  const traits = text.split(',').flatMap((part) => named(part.trim()) ?? part.trim().split(' ').map(named));
  if (traits.includes(undefined)) throw new InvalidArgumentError(`It takes some of ${TRAITS.join(', ')}.`);
  return [...before, ...(traits as Trait[])];
}

export function addTest(program: Command): void {
  const command = program
    .command('test')
    .description('Run your own solver on many mazes, and find the smallest that it gets wrong')
    .argument('<file...>', 'Mazes that it can read, or folders of them. New ones are written as the first is')
    .requiredOption(
      '--run <command>',
      "Its command, with {} for the maze's file; without {} the maze is standard input. Repeat it for more programs",
      (text, before: string[] = []) => [...before, text],
    )
    .addOption(expectOption())
    .option('--cases <n>', 'How many new mazes', numberIn(0, 100_000), DEFAULT_CASES)
    .option('--skip <traits>', 'Make no maze with any of these traits, split by commas', parseTraits)
    .addOption(seedOption('The same seed gives the same new mazes'))
    .option(
      '--timeout <seconds>',
      'How long one run may take',
      numberIn(0.01, 86_400, false),
      DEFAULT_SECONDS,
    )
    .addOption(formatOption(Object.keys(REPORTS)))
    .addHelpText(
      'after',
      () =>
        `${listing(
          'Traits',
          TRAITS.map((trait) => [trait, traitBlurb(english, trait)]),
        )}\n\nExit codes: 0 all passed, 1 some failed, 2 bad input.`,
    );

  addReadingOptions(command).action(test);
}

async function test(paths: string[], options: Options): Promise<void> {
  const { expect, skip = [], seed, timeout: seconds } = options;
  const { given, isPicture } = await givenCases(paths, options);
  const pattern = isPicture ? undefined : finish(Pattern.of(given[0]));
  const made = pattern ? finish(newCases(pattern, options.cases, seed, skip)) : [];
  if (options.cases && made.length === 0) process.stderr.write(`${wordNoPattern(english)}\n`);
  const trial = { cases: [...given, ...made], pattern, expect, skip, seconds, drive: finish };

  const tested: Tested[] = [];
  for (const run of options.run) tested.push({ run, ...(await testOne(run, trial)) });
  process.exitCode = tested.some(({ smallest }) => smallest) ? Exit.No : Exit.Done;
  await REPORTS[options.format](tested, { ...options, paths, total: trial.cases.length });
}

/** A file of a folder that holds no maze is passed over, as the programs may lie there too. */
async function givenCases(paths: string[], options: Options): Promise<{ given: Case[]; isPicture: boolean }> {
  const given: Case[] = [];
  let isPicture: boolean | undefined;
  for (const path of await expandPatterns(paths)) {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    const entries = isFolder ? readdirSync(path, { withFileTypes: true }) : [];
    const names = entries
      .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
      .map(({ name }) => name);
    for (const file of isFolder ? names.sort().map((name) => join(path, name)) : [path]) {
      try {
        const { count, read, bytes, isText } = await openFile(file, options);
        for (const index of options.maze ? [options.maze - 1] : Array(count).keys()) {
          const { reading } = options.expect === 'shortest' ? needingCosts(read(index)) : read(index);
          const name = count > 1 ? `${file}#${index + 1}` : file;
          const made = finish(caseOf(name, textAlone(reading), keysOf(options)));
          if (!made) throw Failure.at(file, `Its maze ${index + 1} cannot be read as a file of its own.`);
          given.push({ ...made, bytes: count === 1 ? bytes : undefined });
          isPicture ??= !isText;
        }
      } catch (error) {
        if (!isFolder || !(error instanceof Failure)) throw error;
        process.stderr.write(`Passed over ${error.lines[0].split('\n')[0]}\n`);
      }
    }
  }
  if (given.length === 0) throw Failure.at(paths[0], 'There is no maze in this folder.');
  return { given, isPicture: !!isPicture };
}

async function testOne(command: string, trial: Trial): Promise<Report> {
  const { openRunner } = await import('./programs.js');
  const runner = openRunner(command, trial.cases[0].name.replace(/#\d+$/, ''));
  if (!runner) throw Failure.at('--run', wordNoShell(english));
  const release = closeOnSignals(runner);
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const progress: Trial['progress'] = (done, smallest) =>
    show(
      smallest
        ? `Shrinking: ${smallest.maze.grid.rows} x ${smallest.maze.grid.cols}`
        : `${done} of ${trial.cases.length}: ${visible(command).slice(0, 60)}`,
    );
  try {
    return await tryProgram(runner, { ...trial, progress });
  } finally {
    show('');
    runner.close();
    release();
  }
}

/** The programs are in groups of their own, which Ctrl+C does not reach. */
function closeOnSignals(runner: Runner): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const release = (): void => signals.forEach((signal) => process.off(signal, end));
  function end(signal: NodeJS.Signals): void {
    runner.close();
    release();
    process.kill(process.pid, signal);
  }
  signals.forEach((signal) => process.on(signal, end));
  return release;
}
