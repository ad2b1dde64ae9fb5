import { extname } from 'node:path';
import type { Command } from 'commander';
import { isTerminal, printTo } from './output';

/** A file with such an ending must not get plain text by default. */
const TELLING = ['json', 'csv', 'svg', 'png', 'gif', 'jpg', 'jpeg', 'bmp', 'webp', 'pdf'];

/** Where `--format` or `--style` is not given, the ending of the file's name tells it. */
function followEnding(command: Command, path: string): void {
  const ending = extname(path).slice(1).toLowerCase();
  const option = command.options.find((each) => ['format', 'style'].includes(each.name()));
  if (!option || !TELLING.includes(ending) || command.getOptionValueSource(option.name()) !== 'default')
    return;
  const choices = option.argChoices ?? [];
  if (!choices.includes(ending))
    command.error(
      `error: maze ${command.name()} writes no ${ending.toUpperCase()}. Its ${option.long} takes ${choices.join(', ')}.`,
    );
  command.setOptionValue(option.name(), ending);
}

export const addOutputOptions = (command: Command): Command =>
  command
    .option('-o, --output <path>', 'Write to this file, and not to standard output')
    .option('--force', 'Replace that file if it exists')
    .hook('preAction', () => {
      const { output = '-', force } = command.opts<{ output?: string; force?: boolean }>();
      if (output !== '-') printTo(output, force);
      followEnding(command, output);
      const { format } = command.opts<{ format?: string }>();
      if ((format === 'png' || format === 'gif') && isTerminal())
        command.error(`error: a terminal cannot show a ${format.toUpperCase()}. Add --output maze.${format}`);
    });
