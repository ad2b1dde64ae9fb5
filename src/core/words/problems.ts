import { wallsValue } from '../edit/keys';
import type { KeyName } from '../read/keys';
import type { Problem, Problems } from '../read/problem';
import { SOLVER_IDS } from '../solve/solvers';
import { at, type Translate, visible, word } from './translate';

/** What a key takes, as the end of a sentence. */
export const valuesOf = (t: Translate, key: KeyName): string =>
  ({
    start: t('row,col, counted from 1, such as 2,2'),
    goal: t('row,col, several joined by ";", or last-row'),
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
  const names = (symbols: string[]): string => symbols.map((name) => `"${visible(name)}"`).join(', ');
  return word<Problems>(
    {
      empty: () =>
        t(
          'There is no maze here: the text is empty. Draw one with # for walls, S for the start and E for the goal.',
        ),
      binary: () =>
        t('This is not a text file, or is UTF-16 with no byte-order mark. Save the maze as UTF-8 text.'),
      'no-grid': () => t('There is no maze here: the text has no rows of wall and floor symbols.'),
      'source-code': () =>
        t('This is source code, not a maze. Select the maze in it, or copy that into a file of its own.'),
      document: () =>
        t('This is a document, not a maze. If it shows one, select that, or copy it into a file of its own.'),
      'data-table': () =>
        t(
          'This is a table of data with named columns. If it is a maze, remove this line or give {0}.',
          key('walls', '1'),
        ),
      'no-json-grid': () =>
        t('There is no maze in this JSON: it has no "maze" or "grid" field that holds rows.'),
      bitmask: () =>
        t('This holds a wall bitmask for each room, a format that is not read. Use a picture of the maze.'),
      'wall-list': () =>
        t(
          'This lists each room with its four wall flags, a format that is not read. Use a picture of the maze.',
        ),
      'paired-matrices': () =>
        t('This holds paired wall matrices, a format that is not read. Use a picture of the maze.'),
      graph: () =>
        t(
          'This is a graph of nodes and edges, a format that is not read. If it is a maze, say which symbol is wall: {0}.',
          key('walls', '1'),
        ),
      'compact-box': () =>
        t(
          'This box drawing has no characters for its rooms, so it is not read. Draw it with a space in each room.',
        ),
      'several-grids': () =>
        t(
          'A blank line splits this into several grids. Remove it if they are one maze; otherwise keep or select one.',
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
        t(
          'It is not clear which of {0} is wall. Say which: {1}.',
          names(symbols),
          key('walls', visible(wallsValue([symbols[0]]))),
        ),
      'tile-map': (values) =>
        t(
          'This is a tile map with {0} values. Say which of them block the way: {1}.',
          values,
          key('walls', '1,2'),
        ),
      'absent-walls': (walls) =>
        t(
          'No cell holds "{0}", so nothing would be wall. Name the symbols that the maze uses.',
          visible(walls),
        ),
      'second-start': (first, second) =>
        t('There are two starts, at {0} and at {1}. Remove one.', at(first), at(second)),
      'bare-map': () =>
        t(
          'This map has no start or goal of its own. Give both {0} and {1}, or in the editor use Set Start Here and Set Goal Here.',
          key('start', 'ROW,COL'),
          key('goal', 'ROW,COL'),
        ),
      'no-endpoints': () =>
        t(
          'There is no start or goal. Mark them with S and E, or give {0} and {1}.',
          key('start', 'ROW,COL'),
          key('goal', 'ROW,COL'),
        ),
      'no-start': () => t('There is no start. Mark it with S, or give {0}.', key('start', 'ROW,COL')),
      'no-goal': () => t('There is no goal. Mark it with E, or give {0}.', key('goal', 'ROW,COL')),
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
