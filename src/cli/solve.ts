import { type Command, Option } from 'commander';
import { type Solvability, solvabilityOf } from '../core/analyze/solvability';
import { marksOf, matrixOf } from '../core/render/classic';
import { runJson } from '../core/render/json';
import { replayScene, runScene } from '../core/render/views';
import { type Run, solve } from '../core/solve/solve';
import { DEFAULT_SOLVER, SOLVER_IDS, usesCosts } from '../core/solve/solvers';
import { finish } from '../core/task';
import { solverBlurb } from '../core/words/catalog';
import { MOST_LOST_ITEMS, wordLostItem, wordRun } from '../core/words/result';
import { narrate } from '../core/words/step';
import { english } from '../core/words/translate';
import { Exit } from './failure';
import { type Input, needingCosts, readInput } from './input';
import { labellerOf, printLabelled } from './labelled';
import {
  addReadingOptions,
  addViewOptions,
  isPictureFormat,
  PICTURE_FORMATS,
  type PictureFormat,
  type PictureKind,
  PICTURE_KINDS,
  type ViewOptions,
  formatOption,
  keyOption,
  listing,
  seedOption,
  type ReadingOptions,
} from './options';
import { guessesOf, print, printExact, printPieces, withGuesses, withProgress } from './output';
import { addOutputOptions } from './output-options';
import { printSteps, printStill } from './pictures';
import { raceAt } from './replay';

const solvability = (run: Run): Solvability => finish(solvabilityOf(run.maze, run));

/** The result, and a line for each item that cannot be reached. */
const summaryOf = (run: Run, found: Solvability, input: Input): string =>
  withGuesses(wordRun(english, run, found), input) +
  found.lostItems
    .slice(0, MOST_LOST_ITEMS)
    .map((item) => `${wordLostItem(english, run.maze.grid, item)}\n`)
    .join('');

interface Options extends ReadingOptions, ViewOptions {
  seed: number;
  format: keyof typeof FORMATS | PictureFormat;
  show: PictureKind;
}

const FORMATS = {
  async text(run: Run, input: Input, options: ViewOptions) {
    if (options.step !== undefined) {
      const [replay] = raceAt(input, [run], options.step).lanes;
      await printLabelled(input, replayScene(input.drawing, replay), options);
      return print(withGuesses(narrate(english, replay), input));
    }
    const found = solvability(run);
    await printLabelled(input, runScene(input.drawing, run, found.blockage), options);
    print(summaryOf(run, found, input));
  },
  summary: (run: Run, input: Input) => print(summaryOf(run, solvability(run), input)),
  json: (run: Run, input: Input, options: ViewOptions) =>
    printPieces(runJson(run, guessesOf(input), labellerOf(runScene(input.drawing, run), options))),
  matrix: (run: Run, input: Input) => printExact(finish(matrixOf(run)), input),
  marks: (run: Run, input: Input) => printExact(finish(marksOf(run)), input),
} satisfies Record<string, (run: Run, input: Input, options: ViewOptions) => Promise<void> | void>;

async function printPicture(run: Run, input: Input, format: PictureFormat, options: Options): Promise<void> {
  const found = solvability(run);
  const caption = wordRun(english, run, found);
  if (options.show === 'maze') process.exitCode = Exit.Done;
  else if (run.status !== 'solved') process.stderr.write(`${caption}\n`);
  if (format === 'gif' || options.step !== undefined) await printSteps(input, [run], format, options);
  else
    await printStill(
      input,
      run,
      { scene: runScene(input.drawing, run, found.blockage), caption },
      format,
      options,
    );
}

/** A flag that a format has no use for is never passed over in silence. */
function conflictIn({ format, labels, step, show }: Options): string | undefined {
  const isStill = format === 'svg' || format === 'png';
  if (show !== 'run' && !isStill) return `--show ${show} needs --format svg or png.`;
  if (step !== undefined && show !== 'run') return `--step does not go with --show ${show}.`;
  if (labels && show === 'maze') return '--labels does not go with --show maze.';
  if (step !== undefined && !isStill && format !== 'text') return '--step needs --format text, svg or png.';
  const hasLabels = isPictureFormat(format) || format === 'text' || format === 'json';
  return labels && !hasLabels ? '--labels needs --format text, json, svg, png or gif.' : undefined;
}

const EXITS = { solved: Exit.Done, 'no-solution': Exit.No, 'gave-up': Exit.GaveUp };

const LEGEND = `
Marks in plain text: * path, ~ backtracked, . explored, o in the queue, / crossed out,
! a wall to open, ? the cell nearest the goal. Where the maze uses one of them,
another takes its place.

Grids of digits: matrix has 1 on the path and 0 elsewhere; marks has 0 floor, 1 wall,
2 path and 3 backtracked.

Exit codes: 0 solved, 1 no solution, 2 bad input, 3 a route exists but this solver gave up.`;

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('Solve a maze and show the run')
    .argument('<file>', 'The maze, or - for standard input')
    .addOption(keyOption('solver', `One of those below (default: the file's, or ${DEFAULT_SOLVER})`))
    .addOption(keyOption('order'))
    .addOption(seedOption('The seed of a random solver'))
    .addOption(formatOption([...Object.keys(FORMATS), ...PICTURE_FORMATS]))
    .addOption(new Option('--show <subject>', 'What a picture shows').choices(PICTURE_KINDS).default('run'))
    .addHelpText(
      'after',
      () =>
        `${listing(
          'Solvers',
          SOLVER_IDS.map((id) => [id, solverBlurb(english, id).join(' ')]),
        )}\n${LEGEND}`,
    );

  addReadingOptions(addOutputOptions(addViewOptions(command))).action(
    async (file: string, options: Options) => {
      const conflict = conflictIn(options);
      if (conflict) command.error(`error: ${conflict}`);
      const input = await readInput(file, options);
      const { solver = DEFAULT_SOLVER, order } = input.reading.keys;
      const { maze } = usesCosts(solver) || options.labels === 'cost' ? needingCosts(input) : input;
      const run = withProgress(solve(maze, { solver, order, seed: options.seed }));
      process.exitCode = EXITS[run.status];
      const { format } = options;
      await (isPictureFormat(format)
        ? printPicture(run, input, format, options)
        : FORMATS[format](run, input, options));
    },
  );
}
