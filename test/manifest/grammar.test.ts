import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { type IGrammar, INITIAL, parseRawGrammar, Registry } from 'vscode-textmate';
import { contributes } from '../../package.json';
import { KEY_NAMES } from '../../src/core/read/text/keys';
import { MARKS, WALLS } from '../../src/core/read/text/symbols';

const LETTERS = {
  wall: 'w',
  start: 's',
  goal: 'g',
  digit: 'd',
  floor: 'f',
  key: 'k',
  field: 'k',
  value: 'v',
  note: 'n',
  'double-slash': 'c',
};

/** A letter for the kind of each character, or a dash. */
function kinds(grammar: IGrammar, text: string) {
  let state = INITIAL;
  const lines = text.split('\n').map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.map(({ startIndex, endIndex, scopes }) => {
      const kind = Object.entries(LETTERS).find(([name]) => scopes.at(-1)?.split('.').includes(name));
      return (kind?.[1] ?? '-').repeat([...line.slice(startIndex, endIndex)].length);
    });
  });
  return lines.map((line) => line.join('')).join('\n');
}

describe('the grammar', () => {
  let maze: IGrammar;
  let markdown: IGrammar;

  before(async () => {
    await loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
    const registry = new Registry({
      onigLib: Promise.resolve({ createOnigScanner, createOnigString }),
      async loadGrammar(scope) {
        const path = contributes.grammars.find(({ scopeName }) => scopeName === scope)?.path;
        return path ? parseRawGrammar(readFileSync(path, 'utf8'), path) : null;
      },
    });
    const grammars = await Promise.all(
      contributes.grammars.map(({ scopeName }) => registry.loadGrammar(scopeName)),
    );
    [maze, markdown] = grammars as IGrammar[];
  });

  for (const [line, expected] of [
    ['#S .3E#', 'wsffdgw'],
    ['XooXsxAB', 'wffwswsg'],
    ['1, 0, -1', 'd-fd-fdd'],
    ['@--@', 'wffw'],
    ['+---+   +', 'wwwwwfffw'],
    ['o---o---o', 'wwwwwwwww'],
    ['| S |_ E|', 'wfsfwwfgw'],
    ['┏━╸ ┃', 'wwwfw'],
    ['  // # is a wall', 'cccccccccccccccc'],
    ['Start: 2,3', 'kkkkk--vvv'],
    ['A small maze', 'nnnnnnnnnnnn'],
    ['"maze": ["#S"]', 'kkkkkk-f--ws--'],
  ]) {
    it(`reads ${line}`, () => assert.equal(kinds(maze, line), expected));
  }

  it('leaves a very long row as one token', () => {
    assert.equal(maze.tokenizeLine('# '.repeat(250), INITIAL).tokens.length, 1);
    assert.equal(maze.tokenizeLine('# '.repeat(249), INITIAL).tokens.length, 498);
  });

  it('knows the symbols and the keys that the reader knows', () => {
    for (const [symbols, kind] of [
      [WALLS, 'w'],
      [MARKS.start, 's'],
      [MARKS.goal, 'g'],
    ] as const) {
      for (const symbol of symbols)
        assert.equal(kinds(maze, `${symbol}${symbol.toLowerCase()}`), kind + kind, symbol);
    }
    for (const name of KEY_NAMES) assert.equal(kinds(maze, `${name}:1`), `${'k'.repeat(name.length)}-v`);
  });

  it('highlights a fenced maze block in Markdown, and nothing else there', () => {
    assert.equal(kinds(markdown, '#S\n```maze\n#S E\n```\n#S'), '--\n-------\nwsfg\n---\n--');
    assert.equal(kinds(markdown, '```text\n#S'), '-------\n--');
  });
});
