import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { Cleanup } from '../test/support/editor/cleanup';
import { QUIET, writeSettings } from '../test/support/editor/profile';

const root = resolve(__dirname, '..');
// Inside the extension, so that the tests share its `vscode` object; as deep as test/editor, so that
// paths from `__dirname` to the root still hold.
const bundles = join(root, '.cache', 'editor');

rmSync(bundles, { recursive: true, force: true });
buildSync({
  absWorkingDir: root,
  entryPoints: ['test/editor/index.ts', 'test/editor/**/*.test.ts'],
  outbase: 'test/editor',
  outdir: bundles,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  external: ['vscode', 'mocha'],
});

const home = new Cleanup().temporaryFolder();
const [folder, userData] = [join(home, 'mazes'), join(home, 'data')];
mkdirSync(folder);
writeSettings(userData, 'User', QUIET);

const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

runTests({
  // Given no executable, `runTests` downloads desktop VS Code.
  vscodeExecutablePath: headless ? join(root, 'test/support/editor/launcher.ts') : undefined,
  extensionDevelopmentPath: root,
  extensionTestsPath: join(bundles, 'index.js'),
  launchArgs: [folder, `--user-data-dir=${userData}`],
})
  .then(() => {
    if (!existsSync(join(bundles, 'passed'))) throw new Error('The editor ended before the tests did.');
  })
  .catch((error: unknown) => {
    console.error(String(error));
    process.exitCode = 1;
  });
