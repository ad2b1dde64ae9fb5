import type { Command } from 'commander';
import { compare, type Score } from '../core/analyze/compare';
import { hasCosts } from '../core/maze/maze';
import { scoreHeadings, wordScore } from '../core/words/analysis';
import { english, visible } from '../core/words/translate';
import { Failure } from './failure';
import { expandPatterns, type Input, needingCosts, openFile } from './input';
import { addReadingOptions, formatOption, keyOption, seedOption, type ReadingOptions } from './options';
import { guessesOf, print, withGuesses, withProgress } from './output';

type Row = Score & { file: string; maze?: number; guesses?: string };

/** What a format prints before a file's rows, for each row, and at the end. Rows are printed as they come. */
interface RowFormat {
  head: (file: string, input: Input, first: boolean) => string;
  row: (row: Row, first: boolean) => string;
  end: string;
}

const COLUMNS = ['file', 'solver', 'status', 'moves', 'excess', 'cost', 'visited', 'backtracked', 'steps'];
const WIDTHS = [16, 12, 8, 10, 10, 12, 12, 10];

/** The solver and the result are set left, and the numbers right. */
const pad = (cell: string, column: number): string =>
  column < 2 ? cell.padEnd(WIDTHS[column]) : ` ${cell}`.padStart(WIDTHS[column]);

const line = (cells: string[]): string => `${cells.map(pad).join('')}\n`;

const FORMATS: Record<string, () => RowFormat | Promise<RowFormat>> = {
  text: () => ({
    head: (file, input, first) =>
      (first ? '' : '\n') +
      withGuesses(visible(file), input) +
      line(scoreHeadings(english, hasCosts(input.maze))),
    row: (row) => line(wordScore(english, row, row.excessCost !== undefined)),
    end: '',
  }),
  json: () => ({
    head: (_file, _input, first) => (first ? '[' : ''),
    row: (row, first) => `${first ? '' : ','}\n  ${JSON.stringify(row)}`,
    end: '\n]\n',
  }),
  async csv() {
    const { stringify } = await import('csv-stringify/sync');
    return {
      head: (_file, _input, first) => (first ? stringify([COLUMNS]) : ''),
      row: (row) =>
        stringify([{ ...row, file: visible(row.file) + (row.maze ? `#${row.maze}` : '') }], {
          columns: COLUMNS,
          escape_formulas: true,
        }),
      end: '',
    };
  },
};

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('Run every solver on each maze, in one table')
    .argument('<file...>', 'The mazes. A bad one is reported and passed over, and the exit code is then 2')
    .addOption(keyOption('order'))
    .addOption(seedOption('The seed of a random solver'))
    .addOption(formatOption(Object.keys(FORMATS)));

  addReadingOptions(command).action(compareFiles);
}

async function compareFiles(
  files: string[],
  options: ReadingOptions & { seed: number; format: string },
): Promise<void> {
  const table = await FORMATS[options.format]();
  let rows = 0;
  for (const file of await expandPatterns(files)) {
    const { count = 0, read } = (await passOver(() => openFile(file, options))) ?? {};
    const numbers =
      options.maze && count ? [options.maze] : Array.from({ length: count }, (_, index) => index + 1);
    for (const number of numbers) {
      const input = read && (await passOver(() => needingCosts(read(number - 1))));
      if (!input) continue;
      print(table.head(file, input, rows === 0));
      const choices = { seed: options.seed, order: input.reading.keys.order };
      const maze = count > 1 ? number : undefined;
      withProgress(
        compare(input.maze, choices, (score) =>
          print(table.row({ file, maze, ...score, guesses: guessesOf(input) }, rows++ === 0)),
        ),
      );
    }
  }
  if (rows > 0) print(table.end);
}

/** Reports bad input, and goes on. */
async function passOver<Result>(attempt: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return void error.print();
  }
}
