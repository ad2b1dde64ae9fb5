import assert from 'node:assert/strict';
import { writeKeys } from '../../../src/core/edit/keys';
import { applyEdits } from '../../../src/core/edit/text-edit';
import { read } from '../../../src/core/read/read';
import { finish } from '../../../src/core/task';
import { pictureOf, readOf } from '../../support/forms';

/** Every maze of a text, with a space between its rows. */
const mazesOf = (text: string) =>
  readOf(text).mazes.map((_, index) => pictureOf(finish(read(text, {}, index))).replaceAll('\n', ' '));

function check(cases: Record<string, [lines: string[] | string, ...mazes: string[]]>) {
  for (const [name, [lines, ...mazes]] of Object.entries(cases)) {
    it(name, () => {
      for (const end of ['\n', '\r\n'])
        assert.deepEqual(mazesOf((Array.isArray(lines) ? lines : lines.split(' / ')).join(end)), mazes);
    });
  }
}

const MAZE = '##### #S.E# #####';

describe('a maze in a program:', () =>
  check({
    'Python, with directions and endpoints': [
      [
        'import sys',
        "# it's a [test]",
        'DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]',
        'grid = [',
        '    [0, 0, 1],  # top',
        '    [1, 0, 0],',
        ']',
        'start, other = 5, 6',
        'start = (0, 1)',
        'goal = (1, 2)',
        'print(grid[0][1], f(1, 2))',
      ],
      '.S# #.E',
    ],
    'Python, with both endpoints in one assignment': [
      ['import sys', 'grid = [[0, 0, 1], [1, 0, 0]]', 'end, start = (0, 0), (1, 1)'],
      'E.# #S.',
    ],
    'Python, with both axes in one assignment': [
      ['import sys', 'grid = [[0, 0, 1], [1, 0, 0]]', 'start_x, start_y = 1, 0', 'end_x, end_y = 2, 1'],
      '.S# #.E',
    ],
    'Python, a long string in a function': [
      [
        'def level():',
        '    """Gives the level."""',
        '    return """',
        '        #####',
        '        #S E#',
        '        #####',
        '    """',
      ],
      MAZE,
    ],
    'Python, lists of characters': [
      ['import os', 'm = [list("#####"),', '     list("#S E#"),', '     list("#####")]'],
      MAZE,
    ],
    'C, with tables of steps': [
      [
        '#include <stdio.h>',
        'int dx[4] = {0, 1, 0, -1};',
        'int d[2][4] = {{0, 1, 0, -1}, {1, 0, -1, 0}};',
        'int maze[2][3] = { {0, 0, 1}, /* } */ {1, 0, 0} };',
        'int main() { f(1, 2, 3); g(4, 5, 6); }',
      ],
      'S.# #.E',
    ],
    'C, one array with a row a line': [
      ['#include <stdio.h>', 'int maze[] = {', '  0, 0, 1,', '  1, 0, 0,', '};'],
      'S.# #.E',
    ],
    'C++, a raw string': [['#include <string>', 'auto m = R"(', '#####', '#S E#', '#####', ')";'], MAZE],
    'C++, strings side by side': [
      ['#include <string>', 'const char* m =', '  "#####\\n"', '  "#S E#\\n"', '  "#####\\n";'],
      MAZE,
    ],
    'Java, with a point': [
      [
        'class A {',
        '  int[][] m = { new int[]{0, 0, 1}, new int[]{1, 0, 0} };',
        '  Point start = new Point(0, 1);',
        '  Point end = new Point(1, 1);',
        '}',
      ],
      '.S# #E.',
    ],
    'Java, a call a row': [
      [
        'class A { void f() {',
        '  log("begin");',
        '  rows.add("#####");',
        '  rows.add("#S E#");',
        '  rows.add("#####");',
        '} }',
      ],
      MAZE,
    ],
    'C#, a verbatim string': [['class A { string m = @"#####', '#S E#', '#####"; }'], MAZE],
    'C#, with rows and columns named': [
      [
        'class A {',
        '  int[,] m = { { 0, 0, 1 }, { 1, 0, 0 } };',
        '  int startRow = 1, startCol = 2, endRow = 0, endCol = 0;',
        '}',
      ],
      'E.# #.S',
    ],
    'JavaScript, fields of an object': [
      [
        'export const level = {',
        "  rows: ['..#', '#..'],",
        '  start: { x: 1, y: 0 },',
        '  goal: { x: 2, y: 1 },',
        '};',
      ],
      '.S# #.E',
    ],
    'JavaScript, one string with breaks': [
      ["import a from 'b';", 'const m = "#####\\n#S E#\\n#####";'],
      MAZE,
    ],
    Go: [
      [
        'package main',
        'func main() {',
        '\tm := [][]int{',
        '\t\t{0, 0, 1},',
        '\t\t{1, 0, 0},',
        '\t}',
        '\ts := `',
        '#####',
        '#S E#',
        '#####`',
        '}',
      ],
      'S.# #.E',
      MAZE,
    ],
    'Rust, with a lifetime': [
      [
        "fn f<'a>(x: &'a str) {",
        '    let m = vec![vec![0, 0, 1], vec![1, 0, 0]];',
        '    let s = r#"',
        '#####',
        '#S E#',
        '#####"#;',
        '}',
      ],
      'S.# #.E',
      MAZE,
    ],
    'two mazes, each with its own endpoints': [
      [
        'import os',
        'a = ["..#", "#.."]',
        'start = (0, 1)',
        'end = (1, 1)',
        'b = ["#..", "..#"]',
        'start = (0, 2)',
        'end = (1, 0)',
      ],
      '.S# #E.',
      '#.S E.#',
    ],
    'only directions': [
      [
        'import os',
        'DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]',
        'NAMES = ["north", "south", "east", "west"]',
      ],
      'no-grid 1:1',
    ],
    MATLAB: ['m = [0 0 1; 1 0 0];', 'S.# #.E'],
  }));

describe('many mazes in a file:', () =>
  check({
    'a count, and sized cases': ['2 / 1 3 / S.E / 2 2 / S# / .E', 'S.E', 'S# .E'],
    'cases closed by zeros': [
      '2 3 / 0 0 1 / 1 0 0 / 3 3 / 0 1 1 / 0 0 1 / 1 0 0 / 0 0',
      'S.# #.E',
      'S## ..# #.E',
    ],
    'cases with blank lines': ['2 /  / 3 / S.. / ... / ..E /  / 2 / SE / ##', 'S.. ... ..E', 'SE ##'],
    'cases with endpoints below each': [
      '2 3 / ..# / #.. / 0 1 / 1 1 / 2 3 / #.. / ..# / 0 2 / 1 0',
      '.S# #E.',
      '#.S E.#',
    ],
    'grids one after another': ['001 / 100 /  / 011 / 000', 'S.# #.E', 'S## ..E'],
    'grids under titles': [
      'Level one / ##### / #S E# / ##### / Level two / ##### / #E S# / #####',
      MAZE,
      '##### #E.S# #####',
    ],
    'a list of objects': ['[{"maze": ["S.E"]}, {"maze": ["E.S"]}]', 'S.E', 'E.S'],
    'one maze with a blank line in it': ['S.. / ... /  / ... / ..E', 'S.. ... ... ..E'],
  }));

describe('fences in Markdown:', () => {
  check({
    'each has its own keys': [
      '# Title /  / ```maze / goal: 1,2 / S.E / ``` / Words. / ~~~ maze / S#E / ~~~',
      'SE.',
      'S#E',
    ],
    'in a list': [['1. One', '   ```maze', '    S#', '   #.E', '   ```'], '.S# #.E'],
    'in a quote': ['> ```maze / > S.# / > #.E / > ```', 'S.# #.E'],
    unclosed: ['Words. / ```maze / S.# / #.E', 'S.# #.E'],
    'not one inside a longer fence': [
      '````markdown / ```maze / S#E / ``` / ```` / ```maze / S.E / ```',
      'S.E',
    ],
    'with no name, beside other code': [
      'Run it: / ```sh / make all / ``` / Like this: / ``` / ##### / #S E# / ##### / ```',
      MAZE,
    ],
    'not rows of water': ['walls: ~ / ~~~~ / S..E / ~~~~', '#### S..E ####'],
  });

  it("a key takes the fence's indentation", () => {
    const text = '- Item\n  > ```maze\n  > S.E\n  > ```\n';
    assert.equal(
      applyEdits(text, writeKeys(readOf(text), { goal: [[1, 2]] })),
      '- Item\n  > ```maze\n  > goal: 1,2\n  > S.E\n  > ```\n',
    );
  });
});

it('a maze past the last is refused', () =>
  assert.equal(finish(read('S.E', {}, 1)).problems[0].code, 'no-such-maze'));

it('a key in JSON becomes a field, and JSON may have comments', () => {
  const text = '{\n  // A level\n  "grid": [[0, 1], [0, 0]],\n  "walls": "1"\n}';
  assert.equal(
    applyEdits(text, writeKeys(readOf(text), { walls: '0', costs: 'no' })),
    '{\n  "costs": "no",\n  // A level\n  "grid": [[0, 1], [0, 0]],\n  "walls": "0"\n}',
  );
});
