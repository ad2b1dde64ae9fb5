import assert from 'node:assert/strict';
import { guessesOf, pictureOf, readOf } from '../../support/forms';

/** In these tables a slash with a space on each side ends a line, and in a picture a space does. */
function check(cases: Record<string, [text: string, picture: string, guesses?: string]>) {
  for (const [name, [text, picture, guesses = '']] of Object.entries(cases)) {
    it(name, () => {
      const reading = readOf(text.replaceAll(' / ', '\n'));
      assert.deepEqual([pictureOf(reading).replaceAll('\n', ' '), guessesOf(reading)], [picture, guesses]);
    });
  }
}

describe('which symbol is wall', () =>
  check({
    'the commonest wall character': ['XXXX / XS*X / XXXX', '#### #SE# ####', 'X is wall; * is the goal'],
    'not a wall character that is there once': [
      '11111 / S...W / 11111',
      '##### S...E #####',
      '1 is wall; W is the goal',
    ],
    'rows of 1s round a row with no digit': ['111 / S.E / 111', '### S.E ###', '1 is wall'],
    'the one unknown symbol': ['TTTT / S..E / TTTT', '#### S..E ####', 'T is wall'],
    'not a letter that would be the start': [
      'WWWWW / SPPPE / WWWWW',
      '##### S...E #####',
      'W is wall; P is floor',
    ],
    'the lines of a drawing': [
      '------ / |S |E| / |    | / ------',
      '###### #S.#E# #....# ######',
      '-/| is wall',
    ],
    'a frame, though dashes are floor': ['+---+ / |S-#| / |#-E| / +---+', '##### #S.## ##.E# #####'],
    'the digit on the border': ['00000 / 0S110 / 011E0 / 00000', '##### #S..# #..E# #####', '0 is wall'],
    'not a border of zeros round a cell or two': [
      '000 / 011 / 000',
      'S.. .## ..E',
      '1 is wall; from the top left to the bottom right',
    ],
    'scattered digits on open ground': ['S0000 / 01010 / 0000E', 'S.... .#.#. ....E', '1 is wall'],
    'not the top-left digit': ['110 / 011', 'S.# #.E', '0 is wall; from the top left to the bottom right'],
    '2 among 1s and 2s': ['112 / 211', 'S.# #.E', '2 is wall; from the top left to the bottom right'],
    'the tiles that a key names': ['walls: 12,-1 / S,12,7 / -1,3,E', 'S#. #.E'],
    'no cost': ['#S29E#', '#S29E#'],
  }));

describe('the endpoints', () =>
  check({
    'two lone digits': [
      '1111 / 1301 / 1021 / 1111',
      '#### #E.# #.S# ####',
      '1 is wall; 2 is the start; 3 is the goal',
    ],
    'Pacman and his food': ['%%%%% / %PG.% / %%%%%', '##### #S.E# #####', '% is wall; . is the goal'],
    'two gaps': ['#.## / #..# / ##.#', '#S## #..# ##E#', 'from the gap at 1,2 to the gap at 3,3'],
    'one gap and the last row': [
      '##### / ....# / #.#.#',
      '##### S...# #E#E#',
      'from the gap at 2,1 to the last row',
    ],
    'a mark and the gap that is left': [
      '#### / #S.. / ####',
      '#### #S.E ####',
      'the goal is taken to be 2,4',
    ],
    'numbers with a point': [
      '{"maze": [".."], "start": [0.0, 1.0], "end": [0.0, 0.0]}',
      'ES',
      "start 1,2 by the file's numbers; goal 1,1 by the file's numbers",
    ],
    'a key before a mark': ['start: 1,2 / S..E', '.S.E'],
    'numbers in the order of the size': [
      '3 2 / 2 0 / 0 1 / #.. / ..#',
      '#.S E.#',
      "start 1,3 by the file's numbers; goal 2,1 by the file's numbers",
    ],
    'assignments after an array': [
      'm = ["#..", "..#"] / start = (0, 2) / end = (1, 0)',
      '#.S E.#',
      "start 1,3 by the file's numbers; goal 2,1 by the file's numbers",
    ],
    'labels outside the frame, with no way round it': [
      '   E /   # ### / S  #  # /   #####',
      '#E### S#..# #####',
      'the start is taken to be 2,1; the goal is taken to be 1,2',
    ],
    'the corners of a thin-wall maze': [
      '+-+-+ / | | | / + + + / |   | / +-+-+',
      '##### #S#.# #.#.# #..E# #####',
      'from the top left to the bottom right',
    ],
  }));

it('takes an unmarked 16 x 16 thin-wall maze for a micromouse maze', () => {
  const wall = `${'+--'.repeat(16)}+\n`;
  const { maze } = readOf(wall + `${'|  '.repeat(16)}|\n${wall}`.repeat(16));
  assert.ok(maze);
  const positions = [maze.start, ...maze.goals].map((cell) => maze.grid.position(cell));
  assert.equal(positions.join(' '), '16,1 8,8 8,9 9,8 9,9');
});

it('does not take a first row with a word in one cell for a title', () => {
  assert.equal(pictureOf(readOf('1,#VALUE!,1,1\n1,S,E,1\n1,1,1,1')), 'stray 1:3');
});

it('reads long rows as it does short ones', () => {
  const rows = ['S', '#', 'E'].map((symbol) => symbol + '.#'.repeat(200));
  assert.equal(pictureOf(readOf(rows.join('\n'))), rows.join('\n'));
  assert.equal(pictureOf(readOf(rows.join('\n').replaceAll('#', '█'))), rows.join('\n'));
});

describe('uneven rows', () =>
  check({
    'trimmed floor comes back': ['##### / #S E / #####', '##### #S.E. #####', 'short line 2 ends in floor'],
    'a blank line is a corridor': ['#S # /  / # E#', '#S.# .... #.E#', 'blank line 2 is a corridor'],
    'quoted spaces are floor': ['[" S#", " E#"]', '.S# .E#'],
    'a first line that lost its indentation': ['##### /     #S E# /     #####', '##### #S.E# #####'],
  }));

const notes = (count: number) =>
  count === 1 ? '1 line is set aside as a note' : `${count} lines are set aside as notes`;

describe('what stands round a maze', () => {
  const maze = '##### / #S E# / #####';
  const picture = '##### #S.E# #####';
  check({
    'a legend': [`${maze} / Legend: / # - wall / S - start`, picture, notes(3)],
    'comments with a hash': [`# my maze / # 3 x 5 / # / ${maze}`, picture, notes(3)],
    'a number': [`#1 / ${maze}`, picture, notes(1)],
    rules: [`Maze / ----- / ${maze} / -----`, picture, notes(3)],
    'remarks beside rows': ['##### // top / #S E#  <- start here / #####', picture],
    'a ruler and row numbers': [
      '  01234 / 0 ##### / 1 #S E# / 2 ##### / 3 #####',
      `${picture} #####`,
      notes(1),
    ],
    'lettered columns': ['A,B,C,D,E / 1,1,1,1,1 / 1,S,0,E,1 / 1,1,1,1,1', picture, `1 is wall; ${notes(1)}`],
    'a sum of strings': ['"#####\\n" + / "#S E#\\n" + / "#####";', picture],
    'comments in an array': [
      `m = { /* it's (so) */ / "#####", // "a" / "#S E#", # [b] / "#####" };`,
      picture,
    ],
    'a second maze': [`${maze} /  / ${maze}`, picture, 'maze 1 of 2'],
    'a second case': [`2 / 3 5 / ${maze} / 3 5 / ${maze}`, picture, 'maze 1 of 2'],
  });
});

describe('a reading', () => {
  it('takes a size alone for no maze', () => assert.equal(readOf('9 9').problems[0].code, 'no-grid'));

  it('knows whether its text has notes', () => {
    const texts = ['#S E# // hint', 'Author: Ann\n#S E#', 'solver: bfs\n#S E#'];
    assert.deepEqual(
      texts.map((text) => [readOf(text).hasComments, readOf(text).notes?.content]),
      [
        [true, undefined],
        [false, 'Author: Ann'],
        [false, undefined],
      ],
    );
  });

  it('tells the keys that were given from those that its form implies', () => {
    const { keys, givenKeys } = readOf('1 2 1 1 1 1 1 2');
    assert.deepEqual([keys.solver, givenKeys], ['dfs', {}]);
  });
});

describe('lines that could be taken for something else', () =>
  check({
    'a blank line after every row': [
      '##S## /  / ##.## /  / #E.##',
      '##S## ##.## #E.##',
      'the blank line after each row is left out',
    ],
    'corridors of spaces between rows of wall': [
      '#S# /     / # # /     / #E#',
      '#S# ... #.# ... #E#',
      'blank line 2 is a corridor',
    ],
    'rows that share their lines with quotes': ['maze = """#### / #SE# / ####"""', '#### #SE# ####'],
    'a post line that only an inner post shows': [
      '╔═══╦═══╗ / ║ S ║   ║ / ║   ╩   ║ / ║     E ║ / ╚═══════╝',
      '##### #S#.# #.#.# #..E# #####',
    ],
    'bars that are walls, not separators': ['||||| / |S E| / |||||', '##### #S.E# #####', '| is wall'],
    'a digit below a row of marks': ['S E / 0 0', 'SE ..', '1 is wall'],
  }));
