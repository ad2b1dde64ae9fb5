import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { argument, flag } from '../../src/core/words/flags';
import { wordsOf } from '../support/needs';
import { ensurePowerShell, literal, runLines, scriptFor } from '../support/powershell';
import { orSkip } from '../support/skip';
import { findPython, run } from '../support/tools';
import { MAZE, maze, ROOT, scratch } from './run';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
];
const MANUAL = PAGES.filter((page) => page.endsWith('.md'))
  .map((page) => readFileSync(join(ROOT, page), 'utf8'))
  .join('\n');
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

const BLOCK_LINES = matches(MANUAL, /^```sh\n([^]*?)\n```/gm).flatMap((block) => block.split('\n'));
const SPANS = matches(MANUAL.replace(/^```[^]*?^```/gm, ''), /`([^`]+)`/g).map((span) =>
  span.replace(/\n */g, ' '),
);

/** Each printable character alone and in a list, and values that need more than one kind of quotes. */
const SYMBOLS = [...Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index)), ...'█‘“'];
const VALUES = [
  ...SYMBOLS,
  ...['12,-1', '1,01', '1,5;3,5', '-1', '007', '1e3', 'U+0021', '~,#', '$,#', '@out.txt', SYMBOLS.join()],
  ...[
    'python3 a.py {}',
    `"C:\\Program Files\\a.exe" {}`,
    `node -e "f('$x')"`,
    "it's",
    'a$?b',
    '\\\\host\\a',
    '~/a',
  ],
];
const PATHS = ['a.maze', 'my mazes/a,b.maze', '@a', "it's $5.maze", "/it's $5.maze", "C:\\it's $5.maze", '~'];

describe('shells', function () {
  this.timeout(300_000);
  const tools = scratch({
    // In ASCII, which no console's code page changes.
    'echo.js': 'console.log(encodeURI(JSON.stringify(process.argv.slice(2))))',
  });
  const ECHO = join(tools, 'echo.js');
  const empty = scratch();
  const echoed = (stdout: string): string[][] =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(decodeURI(line)));

  /** `echo` gives what a program gets for each of some lines of arguments. */
  function checkSuggestions(echo: (lines: string[]) => string[][], values = VALUES) {
    const [flags, paths] = echo([
      values.map((value) => flag('walls', value)).join(' '),
      PATHS.map(argument).join(' '),
    ]);
    assert.deepEqual(
      flags.flatMap((word) => (word === '--walls' ? [] : word.replace(/^--walls=/, ''))),
      values,
    );
    assert.deepEqual(
      paths.map((path) => path.replace(/^\.\//, '')),
      PATHS,
    );
  }

  if (process.platform !== 'win32')
    it('a POSIX one passes on every value that a message suggests', () =>
      checkSuggestions((lines) => {
        const script = lines.map((line) => `"$0" "$1" ${line}`).join('\n');
        return echoed(run('/bin/sh', ['-c', script, process.execPath, ECHO], { cwd: empty }));
      }));

  describe('PowerShell', () => {
    let powerShell: string;
    before(async function () {
      powerShell = await orSkip(this, 'the tests in PowerShell', ensurePowerShell);
    });

    const DIRECT = `& ${literal(process.execPath)} ${literal(ECHO)}`;
    const echoBy =
      (command: string, ...before: string[]) =>
      (lines: string[]) => {
        const script = [...before, scriptFor('show', ECHO), ...lines.map((line) => `${command} ${line}`)];
        const { stdout, stderr } = runLines(powerShell, script, tools, empty);
        assert.equal(stderr, '');
        return echoed(stdout);
      };

    it('passes on every value that a message suggests', () => {
      // Before version 7.3 it drops the double quotes within an argument.
      const unquoted = VALUES.filter((value) => !value.includes('"'));
      checkSuggestions(echoBy('show', "$PSNativeCommandArgumentPassing = 'Legacy'"), unquoted);
      const isNew = runLines(powerShell, ['$PSNativeCommandArgumentPassing'], tools).stdout.trim();
      for (const command of ['show', DIRECT]) checkSuggestions(echoBy(command), isNew ? VALUES : unquoted);
    });

    it('passes on the words of every command and flag in the manual', () => {
      const commands = [...BLOCK_LINES, ...SPANS]
        .filter((text) => /^([A-Z_]+=\S+ |maze |npm |npx |code |--\w)/.test(text) && !/ [|>] /.test(text))
        .map((text) => text.replace(/ +# .*/, ''));
      assert.ok(commands.length > 50);
      assert.deepEqual(
        commands.filter((command) => /^\w+=/.test(command)),
        [],
      );
      // The next test shows that a space does as well as a comma.
      const spaced = (words: string[]) => words.map((word) => word.replaceAll(',', ' '));
      assert.deepEqual(echoBy('show')(commands).map(spaced), commands.map(wordsOf).map(spaced));
    });

    const folder = scratch({ 'lake.txt': '#####\n#S~E#\n#####\n', 'tiles.txt': '0 12 0\n0 -1 0\n0 0 0\n' });
    /** Each command's exit code and output. */
    function results(commands: string[]) {
      const lines = commands.flatMap((command) => ['$LASTEXITCODE = -1', command, '"`n<<$LASTEXITCODE>>"']);
      const { stdout, stderr } = runLines(powerShell, [scriptFor('maze', MAZE), ...lines], tools, folder);
      const all = [...stdout.matchAll(/([^]*?)<<(-?\d+)>>/g)];
      assert.equal(all.length, commands.length, stderr);
      return { stderr, each: all.map(([, output, code]) => ({ output, code: +code })) };
    }

    it('takes lists without quotes', () => {
      const { each, stderr } = results([
        'maze solve tiles.txt --walls 12,-1 --start 1,1 --goal 1,3',
        `maze test lake.txt --walls "#" --skip no-route,large --cases 0 --run absent`,
      ]);
      assert.match(each[0].output, /Solved in 6 moves/, stderr);
      assert.match(each[1].output, /0 of 1 passed[^]*--skip "no-route,large"/, stderr);
    });

    it('runs what a message suggests', () => {
      const choices = matches(maze('solve lake.txt', '', folder).stderr, /^ {2}(--.*?) {2}/gm);
      assert.deepEqual(
        results(choices.map((flags) => `maze solve lake.txt ${flags}`)).each.map(({ code }) => code),
        [0, 1],
      );

      const solver = `'${process.execPath}' -p '$x = -1'`;
      const { stdout } = maze(
        ['test', 'lake.txt', '--walls', '#', '--cases', '0', '--run', solver],
        '',
        folder,
      );
      const [again] = matches(stdout, /^To repeat it: (.*)/gm);
      assert.equal(results([again]).each[0].output.trim(), stdout.trim());
    });

    it('runs the commands of the manual and of the help', async function () {
      const python = await orSkip(this, "the manual's commands in PowerShell", findPython);
      cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
      cpSync(join(ROOT, 'examples/solver.py'), join(folder, 'solve.py'));
      const commands = [
        ...BLOCK_LINES.filter((line) => line.startsWith('maze ')),
        ...matches(MANUAL, /^\$ (maze test .*)/gm),
        ...SPANS.filter((span) => /^maze .* \| |\| maze /.test(span)),
        ...matches(maze('--help').stdout, /^ {2}(maze .*)/gm),
      ];
      // A hundred mazes would add only time.
      const quick = commands.map((command) =>
        command.replace(/python3?/, python).replace(/^maze test .*/, '$& --cases 2'),
      );
      const { each, stderr } = results(quick);
      each.forEach(({ code, output }, index) => {
        assert.ok(
          code === 0 || (code === 1 && /passed;|Not valid/.test(output)),
          `${quick[index]}\n${output}${stderr}`,
        );
        assert.doesNotMatch(output, /cannot be found/);
      });
    });
  });
});
