import type { SymbolGrid } from '../cells/symbol-grid';

/** What the symbols mean in one well-known kind of file. */
export interface Convention {
  walls: string;
  floors: RegExp;
  start?: string;
  goal?: string;
  item?: string;
  /** The symbols that tell it from others. */
  needs: string;
  /** The top left and the bottom right must each be one of these. */
  corners?: string;
}

const CONVENTIONS: readonly Convention[] = [
  // 42's so_long, with or without its exit.
  { walls: '1', floors: /[0A-Z]/i, start: 'P', goal: 'E', item: 'C', needs: '1PE', corners: '1' },
  { walls: '1', floors: /[0A-Z]/i, start: 'P', goal: 'E', item: 'C', needs: '1PC', corners: '1' },
  // Epitech's dante, whose solver marks its route with `o`.
  { walls: 'X', floors: /[*o]/, needs: 'X*', corners: '*o' },
  // FrozenLake.
  { walls: 'H', floors: /F/, start: 'S', goal: 'G', needs: 'SFG' },
  // Food search.
  { walls: 'X', floors: /O/, start: '*', goal: '#', needs: '*#O' },
  // Berkeley's Pacman, with its capsules and ghosts.
  { walls: '%', floors: /[ oG1-4]/, start: 'P', goal: '.', needs: '%P.' },
];

/** Marks that change their meaning together, in a maze of any walls. */
export const MARK_PAIRS: readonly (readonly [start: string, goal: string])[] = [
  // Entrance and exit.
  ['E', 'X'],
  // Pacman and his one dot.
  ['P', '.'],
];

/** The convention that accounts for every symbol of a grid. */
export function conventionOf(symbols: SymbolGrid): Convention | undefined {
  const { tallies, height, width, layout } = symbols;
  const countOf = (name: string): number => tallies.find((tally) => tally.name === name)?.count ?? 0;
  const cornersHold = (names: string): boolean =>
    [symbols.at(0, 0), symbols.at(height - 1, width - 1)].every((symbol) =>
      names.includes(layout.alphabet.name(symbol)),
    );
  return CONVENTIONS.find(
    ({ walls, floors, start, goal, needs, corners }) =>
      [...needs].every(countOf) &&
      (!start || countOf(start) === 1) &&
      (!corners || cornersHold(corners)) &&
      tallies.every(
        ({ name }) => [walls, start, goal].includes(name) || (name.length === 1 && floors.test(name)),
      ),
  );
}
