import type { Command } from 'commander';
import { isTerminal, printTo } from './output';

/** Where a command takes `--format` and is not given it, the ending of the file's name tells it. */
export const addOutputOptions = (command: Command): Command =>
  command
    .option('-o, --output <path>', 'Write to this file, and not to standard output')
    .option('--force', 'Replace that file if it exists')
    .hook('preAction', () => {
      const { output, force } = command.opts<{ output?: string; force?: boolean }>();
      if (output !== undefined && output !== '-') printTo(output, force);
      const ending = output?.split('.').at(-1)?.toLowerCase();
      const formats = command.options.find((option) => option.name() === 'format')?.argChoices;
      if (ending && formats?.includes(ending) && command.getOptionValueSource('format') === 'default')
        command.setOptionValue('format', ending);
      const { format } = command.opts<{ format?: string }>();
      if ((format === 'png' || format === 'gif') && isTerminal())
        command.error(`error: a terminal cannot show a ${format.toUpperCase()}. Add --output maze.${format}`);
    });
