import { l10n } from 'vscode';
import type { Problem } from '../core/read/text/problem';
import { wordProblem } from '../core/words/problems';
import type { Translate } from '../core/words/translate';

export const t: Translate = (message, ...args) => l10n.t(message, ...args);

/** In the editor a key is spelt as the line that gives it. */
export const problemText = (problem: Problem): string =>
  wordProblem(t, problem, (name, value) => `"${name}: ${value}"`);

/** In the status bar and in a pick `$(name)` is an icon, and a symbol of the user's must not become one. */
export const plain = (text: string): string => text.replaceAll('$(', '\\$(');
