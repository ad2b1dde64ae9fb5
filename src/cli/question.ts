import type { Choice, Problem } from '../core/read/text/problem';
import { flag, flagsOf } from '../core/words/flags';
import { wordProblem } from '../core/words/problems';
import { wordChoice } from '../core/words/reading';
import { english } from '../core/words/translate';

const choiceLine = (choice: Choice): string => `  ${flagsOf(choice.keys)}  ${wordChoice(english, choice)}`;

/** A problem in words. A question has a line for each choice: the flags, and what they mean. */
export function problemLines(problem: Problem): string {
  const { choices = [] } = problem;
  const message = wordProblem(english, problem, flag);
  const lead = / not clear /.test(message) ? 'Choose one:' : 'Or choose one:';
  return choices.length ? [`${message} ${lead}`, ...choices.map(choiceLine)].join('\n') : message;
}
