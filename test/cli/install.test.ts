import assert from 'node:assert/strict';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { orSkip } from '../support/skip';
import { findProgram, run } from '../support/tools';
import { ROOT, scratch } from './run';

/** What a fresh clone does not have. */
const MADE = /^(\.git|\.cache|node_modules|dist|.*\.(vsix|tgz))$/;

describe('installed outside the checkout', function () {
  // From git, npm first installs the tools that build it.
  this.timeout(300_000);

  function solvesFrom(
    title: string,
    specOf: (source: string, test: Mocha.Context) => Promise<string> | string,
  ) {
    const source = scratch();
    const cwd = scratch({ 'package.json': '{}', 'a.maze': '#####\n#S E#\n#####\n' });
    it(`from ${title}, maze solves a maze`, async function () {
      for (const name of readdirSync(ROOT).filter((name) => !MADE.test(name)))
        cpSync(join(ROOT, name), join(source, name), { recursive: true });
      run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', await specOf(source, this)], {
        cwd,
      });
      assert.match(
        run(join(cwd, 'node_modules/.bin/maze'), ['solve', 'a.maze'], { cwd }),
        /Solved in 2 moves/,
      );
    });
  }

  solvesFrom('a tarball', (cwd) => {
    symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
    return join(cwd, run('npm', ['pack', '--silent'], { cwd }).trim().split('\n').at(-1) ?? '');
  });

  solvesFrom('git', async (cwd, test) => {
    await orSkip(test, 'the installation from git', () =>
      findProgram(['git'], 'Install it from git-scm.com.'),
    );
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
    for (const args of [['init'], ['add', '.'], ['commit', '-qm', 'Copy']])
      run('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd });
    return `git+${pathToFileURL(cwd)}`;
  });
});
