import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { commands } from './commands';
import { editor } from './editor';
import { core, wholeProcess } from './race';
import { replay } from './replay';
import { runner } from './runner';
import { bundle, ROOT } from './workspace';

const [only, ...filter] = process.argv.slice(2);

const PARTS: Record<string, () => unknown> = {
  core,
  process: wholeProcess,
  editor: () => editor(filter[0]),
  replay,
  features: () =>
    spawnSync(process.execPath, [bundle('features'), ...filter], { cwd: ROOT, stdio: 'inherit' }),
  commands,
  runner,
};

async function main() {
  if (only && !PARTS[only]) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  console.log(
    `${cpus().length} cores of ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}`,
  );
  for (const part of only ? [only] : Object.keys(PARTS)) await PARTS[part]();
}

void main();
