import { type Command, Option } from 'commander';
import { convertReading } from '../core/edit/convert';
import { STYLE_IDS, type StyleId } from '../core/edit/styles';
import { styleName, wordLoss, wordUnconvertible } from '../core/words/catalog';
import { english } from '../core/words/translate';
import { Failure } from './failure';
import { readInput } from './input';
import { addReadingOptions, listing, type ReadingOptions } from './options';
import { printExact, withProgress } from './output';
import { addOutputOptions } from './output-options';

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .description('Write a maze in another form')
    .argument('<file>', 'The maze, or - for standard input')
    .addOption(new Option('--style <id>', 'How to write it').choices(STYLE_IDS).makeOptionMandatory())
    .addHelpText('after', () =>
      listing(
        'Styles',
        STYLE_IDS.map((id) => [id, styleName(english, id)]),
      ),
    );

  addReadingOptions(addOutputOptions(command)).action(
    async (file: string, options: ReadingOptions & { style: StyleId }) => {
      const input = await readInput(file, options);
      const conversion = withProgress(convertReading(input.reading, input.maze, options.style));
      if (!conversion) throw Failure.at(file, wordUnconvertible(english));
      printExact(conversion.text, input);
      for (const loss of conversion.losses) process.stderr.write(`${wordLoss(english, loss)}\n`);
    },
  );
}
