import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, scratch } from './run';

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', shell: process.platform === 'win32' });

describe('installed outside the checkout', function () {
  // From git, npm first installs the tools that build it.
  this.timeout(300_000);
  const source = scratch();

  before(() => {
    const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
      '\0',
    );
    for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
      cpSync(join(ROOT, file), join(source, file));
    run(source, 'git', 'init');
    run(source, 'git', 'add', '.');
    run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy');
  });

  function solvesFrom(title: string, spec: () => string) {
    const project = scratch({ 'package.json': '{}', 'a.maze': '#####\n#S E#\n#####\n' });
    it(`from ${title}, maze solves a maze`, () => {
      run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', spec());
      assert.match(
        run(project, join(project, 'node_modules/.bin/maze'), 'solve', 'a.maze'),
        /Solved in 2 moves/,
      );
    });
  }

  solvesFrom('a tarball', () => {
    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
    return join(source, run(source, 'npm', 'pack', '--silent').trim().split('\n').at(-1) ?? '');
  });

  solvesFrom('git', () => `git+${pathToFileURL(source)}`);
});
