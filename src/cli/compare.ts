import type { Command } from 'commander';
import { compare, type Score } from '../core/analyze/compare';
import type { Keys } from '../core/read/keys';
import { scoreHeadings, wordScore } from '../core/words/analysis';
import { english, visible } from '../core/words/translate';
import { Failure } from './failure';
import { type Input, readMaze } from './input';
import { addReadingOptions, formatOption, keyOption, seedOption } from './options';
import { guessesOf, print, withGuesses, withProgress } from './output';

type Row = Score & { file: string; guesses?: string };

/** What a format prints before a file's rows, for each row, and at the end. Rows are printed as they come. */
interface Table {
  head: (file: string, input: Input, first: boolean) => string;
  row: (row: Row, first: boolean) => string;
  end: string;
}

const COLUMNS = ['file', 'solver', 'status', 'moves', 'excess', 'cost', 'visited', 'backtracked', 'steps'];
const WIDTHS = [16, 12, 8, 8, 10, 9, 12, 10];

/** The solver and the result are set left, and the numbers right. */
const pad = (cell: string, column: number): string =>
  column < 2 ? cell.padEnd(WIDTHS[column]) : ` ${cell}`.padStart(WIDTHS[column]);

const line = (cells: string[]): string => `${cells.map(pad).join('')}\n`;

const TABLES: Record<string, () => Table | Promise<Table>> = {
  text: () => ({
    head: (file, input, first) =>
      (first ? '' : '\n') + withGuesses(visible(file), input) + line(scoreHeadings(english)),
    row: (row) => line(wordScore(english, row)),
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
        stringify([{ ...row, file: visible(row.file) }], { columns: COLUMNS, escape_formulas: true }),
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
    .addOption(formatOption(Object.keys(TABLES)));

  addReadingOptions(command).action(compareFiles);
}

async function compareFiles(
  files: string[],
  options: Keys & { seed: number; format: string },
): Promise<void> {
  const table = await TABLES[options.format]();
  let rows = 0;
  for (const file of files) {
    const input = await readMaze(file, options).catch(passOver);
    if (!input) continue;
    print(table.head(file, input, rows === 0));
    const choices = { seed: options.seed, order: input.reading.keys.order };
    withProgress(
      compare(input.maze, choices, (score) =>
        print(table.row({ file, ...score, guesses: guessesOf(input) }, rows++ === 0)),
      ),
    );
  }
  if (rows > 0) print(table.end);
}

function passOver(error: unknown): undefined {
  if (!(error instanceof Failure)) throw error;
  error.print();
}
