import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** VS Code calls this in the extension host, where it lies among the bundled tests. */
export async function run(): Promise<void> {
  // Mocha is an ES module, which the Node of older editors cannot `require`.
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ ui: 'bdd', timeout: 60_000, slow: 2000, grep: process.env.MAZE_GREP });
  for (const file of readdirSync(__dirname, { recursive: true, encoding: 'utf8' }).sort()) {
    if (file.endsWith('.test.js')) mocha.addFile(join(__dirname, file));
  }

  const { failures, total } = await new Promise<Mocha.Runner>((resolve) => {
    const runner = mocha.run(() => resolve(runner));
  });
  if (failures > 0) throw new Error(`${failures} of ${total} editor tests failed.`);
  if (total === 0) throw new Error('No editor test ran.');
  // VS Code can exit with 0 when its extension host dies, so the runner looks for this file as well.
  writeFileSync(join(__dirname, 'passed'), '');
}
