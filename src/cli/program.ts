import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { visible } from '../core/words/translate';
import { Exit, Failure } from './failure';
import { print } from './output';

const EXAMPLES = `
Examples:
  maze generate --rows 8 --cols 20 > new.maze
  maze solve new.maze --solver bfs
  maze race new.maze --output race.gif
  maze check new.maze --route RRDDL
  maze test new.maze --run "python solve.py {}"

Positions are row,col, counted from 1. "maze help <command>" lists a command's options.`;

/** Runs the command line with the commands that these add. */
export function runProgram(commands: readonly ((program: Command) => void)[]): void {
  const program = new Command('maze')
    .description('Solve, explain, compare, check, convert and make mazes, and test your own solver.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .showHelpAfterError('Add --help to see how it is used.')
    .configureOutput({ writeOut: print, outputError: (text, write) => write(text.replace(/.+/g, visible)) })
    .exitOverride();

  for (const add of commands) add(program);

  program.parseAsync().catch((error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && Exit.BadInput;
    else if (error instanceof Failure) error.print();
    else {
      process.stderr.write(
        `maze: this is a fault in Maze Lab, not in your input.\n${error instanceof Error ? error.stack : String(error)}\n`,
      );
      process.exitCode = Exit.Fault;
    }
  });
}
