import { visible } from '../core/words/translate';

export const enum Exit {
  Done = 0,
  No = 1,
  BadInput = 2,
  GaveUp = 3,
  Fault = 70,
}

/** Bad input. Its lines go to standard error, and the exit code is 2. */
export class Failure extends Error {
  constructor(readonly lines: string[]) {
    super(lines[0]);
  }

  static at(file: string, message: string): Failure {
    return new Failure([located(file, 1, 1, message)]);
  }

  print(): void {
    process.stderr.write(`${this.lines.join('\n')}\n`);
    process.exitCode = Exit.BadInput;
  }
}

export const located = (file: string, line: number, col: number, message: string): string =>
  `${file === '-' ? '<stdin>' : visible(file)}:${line}:${col}: ${message}`;
