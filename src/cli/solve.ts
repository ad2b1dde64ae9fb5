import type { Command } from 'commander';
import { type Truth, truthOf } from '../core/analyze/truth';
import { marksOf, matrixOf } from '../core/render/classic';
import { runJson } from '../core/render/json';
import { pictureOf } from '../core/render/picture';
import { svgOf } from '../core/render/svg';
import { runScene } from '../core/render/views';
import { type Run, solve } from '../core/solve/solve';
import { DEFAULT_SOLVER, SOLVER_IDS, usesCosts } from '../core/solve/solvers';
import { finish } from '../core/task';
import { solverBlurb } from '../core/words/catalog';
import { MOST_LOST_ITEMS, wordLostItem, wordRun } from '../core/words/result';
import { english } from '../core/words/translate';
import { Exit } from './failure';
import { type Input, needingCosts, readInput } from './input';
import {
  addReadingOptions,
  formatOption,
  keyOption,
  listing,
  seedOption,
  type ReadingOptions,
} from './options';
import { guessesOf, print, printExact, printScene, withGuesses, withProgress } from './output';

const truth = (run: Run): Truth => finish(truthOf(run.maze, run));

/** The result, and a line for each item that cannot be reached. */
const summaryOf = (run: Run, found: Truth, input: Input): string =>
  withGuesses(wordRun(english, run, found), input) +
  found.lostItems
    .slice(0, MOST_LOST_ITEMS)
    .map((item) => `${wordLostItem(english, run.maze.grid, item)}\n`)
    .join('');

const FORMATS = {
  async text(run: Run, input: Input) {
    const found = truth(run);
    await printScene(input, runScene(input.drawing, run, found.blockage));
    print(summaryOf(run, found, input));
  },
  summary: (run: Run, input: Input) => print(summaryOf(run, truth(run), input)),
  json: (run: Run, input: Input) => print(`${runJson(run, guessesOf(input))}\n`),
  matrix: (run: Run, input: Input) => printExact(finish(matrixOf(run)), input),
  marks: (run: Run, input: Input) => printExact(finish(marksOf(run)), input),
  svg(run: Run, input: Input) {
    const found = truth(run);
    const picture = finish(pictureOf(runScene(input.drawing, run, found.blockage)));
    printExact(finish(svgOf(picture, wordRun(english, run, found))), input);
  },
} satisfies Record<string, (run: Run, input: Input) => Promise<void> | void>;

const EXITS = { solved: Exit.Done, 'no-solution': Exit.No, 'gave-up': Exit.GaveUp };

const LEGEND = `
Marks in plain text: * path, ~ backtracked, . explored, / crossed out, ! a wall to open,
? the cell nearest the goal. Where the maze uses one of them, another takes its place.

Exit codes: 0 solved, 1 no solution, 2 bad input, 3 a route exists but this solver gave up.`;

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('Solve a maze and show the run')
    .argument('<file>', 'The maze, or - for standard input')
    .addOption(keyOption('solver', `One of those below (default: the file's, or ${DEFAULT_SOLVER})`))
    .addOption(keyOption('order'))
    .addOption(seedOption('The seed of a random solver'))
    .addOption(formatOption(Object.keys(FORMATS)))
    .addHelpText(
      'after',
      () =>
        `${listing(
          'Solvers',
          SOLVER_IDS.map((id) => [id, solverBlurb(english, id)]),
        )}\n${LEGEND}`,
    );

  addReadingOptions(command).action(
    async (file: string, options: ReadingOptions & { seed: number; format: keyof typeof FORMATS }) => {
      const input = await readInput(file, options);
      const { solver = DEFAULT_SOLVER, order } = input.reading.keys;
      const { maze } = usesCosts(solver) ? needingCosts(input) : input;
      const run = withProgress(solve(maze, { solver, order, seed: options.seed }));
      process.exitCode = EXITS[run.status];
      await FORMATS[options.format](run, input);
    },
  );
}
