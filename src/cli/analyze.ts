import type { Command } from 'commander';
import { analyze } from '../core/analyze/analysis';
import { analysisJson } from '../core/render/json';
import { wordAnalysis } from '../core/words/analysis';
import { english } from '../core/words/translate';
import { readInput } from './input';
import { addReadingOptions, formatOption, type ReadingOptions } from './options';
import { guessesOf, print, withGuesses, withProgress } from './output';

export function addAnalyze(program: Command): void {
  const command = program
    .command('analyze')
    .description('Say what kind of maze it is, or why it has no solution')
    .argument('<file>', 'The maze, or - for standard input')
    .addOption(formatOption(['text', 'json']));

  addReadingOptions(command).action(async (file: string, options: ReadingOptions & { format: string }) => {
    const input = await readInput(file, options);
    const analysis = withProgress(analyze(input.maze));
    if (options.format === 'json') return print(`${analysisJson(analysis, guessesOf(input))}\n`);
    const { grid, sheet } = input.drawing;
    const rows = wordAnalysis(english, analysis).map(
      ([, label, value]) => `${`${label}:`.padEnd(23)}${value}\n`,
    );
    print(withGuesses(`${grid.rows} x ${grid.cols}, ${sheet.name(english)}`, input) + rows.join(''));
  });
}
