import { isNumber } from '../read/text/alphabet';
import { type KeyName, spellSymbol } from '../read/text/keys';
import type { Problem, Problems } from '../read/text/problem';
import { SOLVER_IDS } from '../solve/solvers';
import { at, symbolNames, type Translate, visible, word } from './translate';

/** What a key takes, as the end of a sentence. */
export const valuesOf = (t: Translate, key: KeyName): string =>
  ({
    start: t('row,col, counted from 1, such as 2,2; or the symbol that marks it'),
    goal: t('row,col, several joined by ";"; the symbol that marks it; or last-row'),
    costs: t('yes, or no for tile ids'),
    corners: t('avoid, or cut'),
    walls: t('the symbols that are wall, such as 0, X* or 12,-1'),
    solver: SOLVER_IDS.join(', '),
    order: t('each of U, R, D and L once, such as RDLU'),
    moves: t('4, or 8 for diagonals'),
    pitch: t('1 or 2, the columns of text that a cell takes'),
  })[key];

/** Says what is wrong and how to mend it. `key` spells a key as this host takes it: a line or a flag. */
export function wordProblem(
  t: Translate,
  problem: Problem,
  key: (name: KeyName, value: string) => string,
): string {
  const names = (symbols: string[]): string =>
    symbolNames(
      t,
      symbols.map((name) => (name === ' ' ? name : `"${name}"`)),
    );
  const [start, goal] = [key('start', 'ROW,COL'), key('goal', 'ROW,COL')];
  return word<Problems>(
    {
      empty: () =>
        t(
          'There is no maze here: the text is empty. Draw one with # for walls, S for the start and E for the goal.',
        ),
      binary: () =>
        t('This is not a text file, or is UTF-16 with no byte-order mark. Save the maze as UTF-8 text.'),
      'no-grid': () => t('There is no maze here: the text has no rows of wall and floor symbols.'),
      encoding: () =>
        t('This file is not UTF-8 or UTF-16, so its symbols cannot be told apart. Save it as UTF-8.'),
      'data-table': () =>
        t(
          'This is a table of data with named columns. If it is a maze, remove this line or give {0}.',
          key('walls', 'SYMBOLS'),
        ),
      'no-json-grid': () =>
        t('There is no maze in this JSON: it has no "maze" or "grid" field that holds rows.'),
      'three-dimensions': () =>
        t('This is a maze in three dimensions, which is not read. Copy one level into a file of its own.'),
      markup: () =>
        t('This is XML, which is not read. Copy the rows into a file of their own, without the tags.'),
      photograph: () =>
        t(
          'This is a JPEG, GIF or WebP picture, or a photograph, which is not read. Save the maze as a PNG or a BMP.',
        ),
      'no-lattice': () => t('This picture shows no square lattice of walls, so it is not read.'),
      'bad-picture': (reason) =>
        t('This picture cannot be decoded: {0}.', visible(reason.replace(/\.$/, ''))),
      hexagons: () => t('This is a maze of hexagons, which is not read. Only square cells are.'),
      'packed-layer': () =>
        t("This Tiled map's layer is packed, which is not read. Export the layer as CSV."),
      'occupancy-map': () =>
        t("This is a robot's occupancy map, which is not read. Only a grid of walls and floor is."),
      'no-such-maze': (wanted, count) => t('There is no maze {0}: the file holds {1}.', wanted, count),
      'rooms-disagree': (first, second) =>
        t('Rooms {0} and {1} disagree about the wall between them. Correct one.', at(first), at(second)),
      'missing-room': (room) => t('Room {0} is not in the list. The file may have been cut short.', at(room)),
      graph: () =>
        t(
          'This is a graph of nodes and edges, a format that is not read. If it is a maze, say which symbol is wall: {0}.',
          key('walls', 'SYMBOLS'),
        ),
      'compact-box': () =>
        t(
          'This box drawing has no characters for its rooms, so it is not read. Draw it with a space in each room.',
        ),
      unclosed: () => t('This bracket is never closed. The file may have been cut short.'),
      abridged: () => t('This array was printed with "..." in place of its middle. Print all of it.'),
      'too-long': (limit) => t('The text is longer than the limit of {0} characters.', limit),
      'too-large': (rows, cols, limit) =>
        t('A grid of {0} x {1} is larger than the limit of {2} cells.', rows, cols, limit),
      'wrong-size': (claimed, rows, cols) =>
        t(
          'The header says {0}, but the grid has {1} rows and {2} columns. Correct the one or the other.',
          claimed,
          rows,
          cols,
        ),
      'uneven-row': (line, cells, width) =>
        cells === width - 1
          ? t(
              'Line {0} is one cell short: it has {1}, and the other rows have {2}. Add the missing cell.',
              line,
              cells,
              width,
            )
          : cells < width
            ? t(
                'Line {0} is {1} cells short: the other rows have {2}. Add the missing cells.',
                line,
                width - cells,
                width,
              )
            : t(
                'Line {0} is too long: it has {1} cells, and the other rows have {2}. Remove what is extra.',
                line,
                cells,
                width,
              ),
      'bad-flags': () => t('Each of the four sides of this room must be 0 or 1.'),
      'bad-position': (role) =>
        role === 'start'
          ? t('The start is not two whole numbers. Correct it, or give {0}.', start)
          : t('The goal is not two whole numbers. Correct it, or give {0}.', goal),
      askew: () =>
        t('This wall is out of line with the rest of the drawing. Add or remove a character before it.'),
      tab: () => t('A tab has no fixed width, so it cannot be a cell. Use spaces for floor.'),
      'empty-cell': () => t('This cell is empty. Give it a value.'),
      stray: (symbol) =>
        t(
          '"{0}" is not a wall, floor, start or goal. Replace it, or name the walls with {1} to make every other symbol floor.',
          visible(symbol),
          key('walls', 'SYMBOLS'),
        ),
      'which-wall': (symbols) =>
        symbols.every(isNumber)
          ? t('It is not clear which digit is wall.')
          : t('It is not clear which of {0} is wall.', names(symbols)),
      'tile-map': (symbols) =>
        t(
          'This is a tile map of {0}. Say which of them block the way, with commas between, as in {1}.',
          symbolNames(t, symbols),
          key('walls', symbols.slice(1, 3).map(spellSymbol).map(visible).join(',')),
        ),
      'unknown-symbols': (symbols) => t('It is not clear whether {0} is floor or wall.', names(symbols)),
      'which-ends': () => t('It is not clear where the start and the goal are.'),
      'are-costs': (symbols) =>
        t(
          'The open cells hold different numbers ({0}). It is not clear whether they are costs.',
          symbolNames(t, symbols),
        ),
      'one-row': (cells) =>
        t(
          'This is one line of {0} cells, perhaps a square board without its line breaks. If so, put them in.',
          cells,
        ),
      'absent-symbol': (symbol, present) =>
        t('No cell holds "{0}". The maze is made of {1}.', visible(symbol), names(present)),
      'negative-cost': (value) =>
        t('A cost cannot be {0}. Make it 0 or more, or name it among the walls.', value),
      'second-start': (first, second) =>
        t('There are two starts, at {0} and at {1}. Remove one.', at(first), at(second)),
      'no-endpoints': (missing, canMark) =>
        !canMark
          ? t('This map has no start or goal of its own. Give both {0} and {1}.', start, goal)
          : missing.length > 1
            ? t('There is no start or goal. Mark them with S and E, or give {0} and {1}.', start, goal)
            : missing[0] === 'start'
              ? t('There is no start. Mark it with S, or give {0}.', start)
              : t('There is no goal. Mark it with E, or give {0}.', goal),
      outside: (role, position, rows, cols) =>
        role === 'start'
          ? t('The start, {0}, is off the grid, which runs from 1,1 to {1},{2}.', at(position), rows, cols)
          : t('The goal, {0}, is off the grid, which runs from 1,1 to {1},{2}.', at(position), rows, cols),
      'in-wall': (role, position) =>
        role === 'start'
          ? t('The start, {0}, is in a wall. Move it, or open that cell.', at(position))
          : t('The goal, {0}, is in a wall. Move it, or open that cell.', at(position)),
      'misspelt-key': (name, meant) => t('"{0}" is not a key. Did you mean "{1}"?', name, meant),
      'bad-value': (name, value, meant) =>
        meant
          ? t('"{0}" is not a value of {1}. Did you mean "{2}"?', visible(value), name, meant)
          : t(
              '"{0}" is not a value of {1}, which takes: {2}.',
              visible(value),
              name,
              valuesOf(t, name as KeyName),
            ),
      'repeated-key': (name) => t('The key {0} is given twice. Keep one.', name),
    },
    problem,
  );
}
