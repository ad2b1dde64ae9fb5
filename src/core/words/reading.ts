import type { KeyName } from '../read/keys';
import type { Guess, Guesses } from '../read/problem';
import type { Form } from '../read/sheet';
import { at, symbolName, type Translate, word } from './translate';

/** Such as "1 is wall; from the gap at 3,1 to the last row". */
export const wordGuesses = (t: Translate, guesses: readonly Guess[]): string =>
  guesses.map((guess) => wordGuess(t, guess)).join('; ');

const wordGuess = (t: Translate, guess: Guess): string =>
  word<Guesses>(
    {
      wall: (symbols) => t('{0} is wall', symbols.map((name) => symbolName(t, name)).join('/')),
      floor: (symbol) => t('{0} is floor', symbolName(t, symbol)),
      mark: (role, symbol) =>
        role === 'start'
          ? t('{0} is the start', symbolName(t, symbol))
          : t('{0} is the goal', symbolName(t, symbol)),
      'two-columns': () => t('a cell is two columns wide'),
      'blank-corridor': (line) => t('blank line {0} is a corridor', line),
      'double-spaced': () => t('the blank line after each row is left out'),
      'open-margin': () => t('the spaces on the left are floor'),
      padded: (line, count) =>
        count === 1
          ? t('short line {0} ends in floor', line)
          : t('{0} short lines end in floor, from line {1}', count, line),
      'one-of-several': (line) => t('of several grids, the one at line {0}', line),
      numbered: (role, position) =>
        role === 'start'
          ? t("start {0} by the file's numbers", at(position))
          : t("goal {0} by the file's numbers", at(position)),
      corners: () => t('from the top left to the bottom right'),
      gaps: (start, goal) => t('from the gap at {0} to the gap at {1}', at(start), at(goal)),
      'gap-to-last-row': (start) => t('from the gap at {0} to the last row', at(start)),
      implied: (role, position) =>
        role === 'start'
          ? t('the start is taken to be {0}', at(position))
          : t('the goal is taken to be {0}', at(position)),
      micromouse: () => t('micromouse: from the bottom left to the centre'),
    },
    guess,
  );

export const formName = (t: Translate, form: Form): string =>
  ({
    characters: t('character grid'),
    spaced: t('spaced grid'),
    delimited: t('separated values'),
    'two-column': t('two-column cells'),
    array: t('array of rows'),
    json: t('JSON object'),
    console: t("console program's input"),
    'moving-ai': t('Moving AI map'),
    thin: t('thin walls'),
    underscore: t('underscores and pipes'),
  })[form];

export const keyPurpose = (t: Translate, key: KeyName): string =>
  ({
    start: t('Where the route begins'),
    goal: t('Where the route may end'),
    walls: t('Which symbols are wall; every other one is floor or a mark'),
    solver: t('The solver for this maze'),
    order: t('The order in which backtrack, dfs and bfs try neighbours'),
    moves: t('Whether a solver may move diagonally'),
    pitch: t('How wide a cell is'),
  })[key];
