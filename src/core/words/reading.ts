import type { KeyName } from '../read/text/keys';
import type { Choice, Guess, Guesses } from '../read/text/problem';
import { at, symbolName, symbolNames, type Translate, word } from './translate';

/** Such as "1 is wall; from the gap at 3,1 to the last row". */
export const wordGuesses = (t: Translate, guesses: readonly Guess[]): string =>
  guesses.map((guess) => wordGuess(t, guess)).join('; ');

/** Such as "1 is floor, from the top left to the bottom right". */
export const wordChoice = (t: Translate, { guesses }: Choice): string =>
  guesses.map((guess) => wordGuess(t, guess)).join(', ');

const wordGuess = (t: Translate, guess: Guess): string =>
  word<Guesses>(
    {
      wall: (symbols) =>
        symbols.length ? t('{0} is wall', symbolNames(t, symbols, '/')) : t('nothing is wall'),
      floor: (symbols) => t('{0} is floor', symbolNames(t, symbols, '/')),
      costs: (areCosts) =>
        areCosts
          ? t('a number is the cost of entering its cell')
          : t('the numbers are tiles, and every move costs 1'),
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
      'one-row': () => t('it is one row'),
      bits: (bits, areWalls) =>
        areWalls
          ? t('wall bits N {0}, E {1}, S {2}, W {3}', ...bits)
          : t('opening bits N {0}, E {1}, S {2}, W {3}', ...bits),
      notes: (lines) =>
        lines === 1 ? t('1 line is set aside as a note') : t('{0} lines are set aside as notes', lines),
      'one-of-several': (number, count) => t('maze {0} of {1}', number, count),
      'from-one': () => t('positions count from 1'),
      'column-first': () => t('positions give the column first'),
      'any-gap': () => t('to any gap in the border'),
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

export const keyPurpose = (t: Translate, key: KeyName): string =>
  ({
    start: t('Where the route begins'),
    goal: t('Where the route may end'),
    walls: t('Which symbols are wall; every other one is floor or a mark'),
    costs: t('Whether the number in an open cell is the cost of entering it'),
    corners: t('Whether a diagonal move may pass the corner of a wall'),
    solver: t('The solver for this maze'),
    order: t('The order in which backtrack, dfs, dfs-stack and bfs try neighbours'),
    moves: t('Whether a solver may move diagonally'),
    pitch: t('How wide a cell is'),
  })[key];
