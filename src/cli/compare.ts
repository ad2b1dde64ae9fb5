import type { Command } from 'commander';
import { stringify } from 'csv-stringify/sync';
import { compare, type Score } from '../core/analyze/compare';
import type { Keys } from '../core/read/keys';
import { finish } from '../core/task';
import { scoreHeadings, wordScore } from '../core/words/analysis';
import { english, visible } from '../core/words/translate';
import { Failure } from './failure';
import { type Input, readMaze } from './input';
import { addReadingOptions, formatOption, keyOption, seedOption } from './options';
import { withGuesses } from './output';

type Row = Score & { file: string };

/** What a format prints before a file's rows, for each row, and at the end. Rows are printed as they come. */
interface Table {
  head: (file: string, input: Input, first: boolean) => string;
  row: (row: Row, first: boolean) => string;
  end: string;
}

const COLUMNS = ['file', 'solver', 'status', 'moves', 'excess', 'cost', 'visited', 'backtracked', 'steps'];
const WIDTHS = [16, 12, 8, 8, 10, 9, 12, 10];

const line = (cells: string[]): string =>
  `${cells.map((cell, index) => (index < 2 ? cell.padEnd(WIDTHS[index]) : ` ${cell}`.padStart(WIDTHS[index]))).join('')}\n`;

const TABLES: Record<string, Table> = {
  text: {
    head: (file, input, first) =>
      (first ? '' : '\n') + withGuesses(visible(file), input) + line(scoreHeadings(english)),
    row: (row) => line(wordScore(english, row)),
    end: '',
  },
  json: {
    head: (_file, _input, first) => (first ? '[' : ''),
    row: (row, first) => `${first ? '' : ','}\n  ${JSON.stringify(row)}`,
    end: '\n]\n',
  },
  csv: {
    head: (_file, _input, first) => (first ? stringify([COLUMNS]) : ''),
    row: (row) =>
      stringify([{ ...row, file: visible(row.file) }], { columns: COLUMNS, escape_formulas: true }),
    end: '',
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

  addReadingOptions(command).action(
    async (files: string[], options: Keys & { seed: number; format: string }) => {
      const table = TABLES[options.format];
      let rows = 0;
      for (const file of files) {
        try {
          const input = await readMaze(file, options);
          process.stdout.write(table.head(file, input, rows === 0));
          const choices = { seed: options.seed, order: input.reading.keys.order };
          finish(
            compare(input.maze, choices, (score) =>
              process.stdout.write(table.row({ file, ...score }, rows++ === 0)),
            ),
          );
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
          error.print();
        }
      }
      if (rows > 0) process.stdout.write(table.end);
    },
  );
}
