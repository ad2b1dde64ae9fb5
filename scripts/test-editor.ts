import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { Cleanup } from '../test/support/editor/cleanup';
import { hasDisplay } from '../test/support/editor/desktop';
import { testInCodeServer, testOnDesktop } from '../test/support/editor/host-tests';
import { QUIET, writeSettings } from '../test/support/editor/profile';
import { reportSkip } from '../test/support/skip';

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

async function main(): Promise<void> {
  const cleanup = new Cleanup();
  const home = cleanup.temporaryFolder();
  const [folder, userData] = [join(home, 'mazes'), join(home, 'data')];
  mkdirSync(folder);
  writeSettings(userData, 'User', QUIET);

  const paths = { extensionDevelopmentPath: root, extensionTestsPath: join(bundles, 'index.js') };
  const code = await (hasDisplay ? testOnDesktop : testInCodeServer)({ folder, userData, ...paths }, cleanup);
  if (code !== 0) throw new Error(`The editor's tests ended with exit code ${code}.`);
  if (!existsSync(join(bundles, 'passed'))) throw new Error('The editor ended before the tests did.');
}

// The exit ends the editor, whose pipes would otherwise keep this process alive.
main()
  .catch((error: unknown) => reportSkip('the editor tests', error))
  .then(
    () => process.exit(),
    (error: unknown) => {
      console.error(error);
      process.exit(1);
    },
  );
