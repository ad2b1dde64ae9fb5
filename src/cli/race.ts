import { type Command, InvalidArgumentError } from 'commander';
import { replayScene } from '../core/render/views';
import { MOST_LANES, USUAL_RIVALS } from '../core/solve/race';
import { type Run, solve } from '../core/solve/solve';
import { isSolverId, SOLVER_IDS, type SolverId, usesCosts } from '../core/solve/solvers';
import { laneTitle, wordCounts } from '../core/words/race';
import { logRun, wordNoTrace } from '../core/words/trace';
import { english } from '../core/words/translate';
import { Failure } from './failure';
import { fileNamedBy, type Input, needingCosts, readInput, readText } from './input';
import {
  addReadingOptions,
  addViewOptions,
  formatOption,
  isPictureFormat,
  keyOption,
  PICTURE_FORMATS,
  type ReadingOptions,
  seedOption,
  type ViewOptions,
} from './options';
import { print, tellGuesses, withProgress } from './output';
import { addOutputOptions } from './output-options';
import { printLabelled } from './labelled';
import { printSteps } from './pictures';
import { raceAt } from './replay';

interface Options extends ReadingOptions, ViewOptions {
  solvers?: SolverId[];
  trace?: string;
  seed: number;
  format: string;
}

/** PowerShell hands `a,b` to a script as `a b`. */
function solversIn(text: string): SolverId[] {
  const ids = text.split(/[\s,]+/).filter(Boolean);
  if (new Set(ids).size < ids.length) throw new InvalidArgumentError('It takes each solver once.');
  if (ids.every(isSolverId)) return ids;
  throw new InvalidArgumentError(`It takes some of ${SOLVER_IDS.join(', ')}.`);
}

export function addRace(program: Command): void {
  const command = program
    .command('race')
    .description('Run two to four solvers side by side')
    .argument('<file>', 'The maze, or - for standard input')
    .option('--solvers <ids>', `With commas between (default: ${USUAL_RIVALS.join(',')})`, solversIn)
    .option('--trace <log>', "A program's log, to take a lane: the log itself, @FILE, or @-")
    .addOption(keyOption('order'))
    .addOption(seedOption('The seed of a random solver'))
    .addOption(formatOption(['text', 'summary', ...PICTURE_FORMATS]));

  addReadingOptions(addOutputOptions(addViewOptions(command))).action(
    async (file: string, options: Options) => {
      const { solvers = USUAL_RIVALS, trace, seed, format, step } = options;
      const lanes = solvers.length + +(trace !== undefined);
      if (lanes < 2 || lanes > MOST_LANES)
        command.error(`error: a race has 2 to ${MOST_LANES} lanes, and this has ${lanes}.`);
      if (file === '-' && trace === '@-')
        command.error('error: the maze and the trace cannot both be standard input.');
      if (format === 'gif' && step !== undefined)
        command.error('error: --step makes a still, so it does not go with gif.');
      if (format === 'summary' && options.labels)
        command.error('error: --labels needs --format text, svg, png or gif.');
      const read = await readInput(file, options);
      const input = solvers.some(usesCosts) || options.labels === 'cost' ? needingCosts(read) : read;
      const { order } = input.reading.keys;
      const runs = [
        ...(trace === undefined ? [] : [await runOfLog(trace, input)]),
        ...solvers.map((solver) => withProgress(solve(input.maze, { solver, order, seed }))),
      ];
      if (isPictureFormat(format)) return printSteps(input, runs, format, options);
      const race = raceAt(input, runs, step);
      for (const lane of race.lanes) {
        if (format === 'text') await printLabelled(input, replayScene(input.drawing, lane), options);
        print(
          `${laneTitle(english, race, lane)} (${wordCounts(english, race, lane)})\n${format === 'text' ? '\n' : ''}`,
        );
      }
      tellGuesses(input);
    },
  );
}

async function runOfLog(given: string, { maze }: Input): Promise<Run> {
  const source = fileNamedBy(given);
  const run = withProgress(logRun(source ? await readText(source) : given, maze));
  if (!run) throw Failure.at(source ?? '--trace', wordNoTrace(english));
  return run;
}
