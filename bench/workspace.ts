import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { median } from './measure';
import { type Shape, SHAPES } from './shapes';

export const ROOT = resolve(__dirname, '..');
export const CLI = join(ROOT, 'dist', 'maze.js');
const FOLDER = join(ROOT, '.cache', 'bench');

export function scratch(name: string, content: string | Uint8Array): string {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, name), content);
  return join(FOLDER, name);
}

export const mazeFile = (shape: Shape, side: number) => scratch(`${shape}-${side}.maze`, SHAPES[shape](side));

/** The product is bundled and minified, so whatever is timed is too. */
export function bundle(name: string): string {
  const outfile = join(FOLDER, `${name}.js`);
  buildSync({
    entryPoints: [join(__dirname, `${name}.ts`)],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'es2023',
    external: ['vscode'],
    mainFields: ['module', 'main'],
  });
  return outfile;
}

/** Extra certificates triple the time that Node takes to start. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const node = (...args: string[]) => spawnSync(process.execPath, args, { env, maxBuffer: 2 ** 30 });

/** The median time of a whole process in milliseconds, its peak memory in MB, and what it printed. */
export function spawned(args: string[], runs = 5) {
  const report = scratch('memory.txt', '');
  const probe = scratch(
    'memory.js',
    `const fs = require('fs');
    // On Linux, maxRSS begins at that of the process that started this one.
    const own = () => /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1];
    const peak = () => (process.platform === 'linux' ? own() : '' + process.resourceUsage().maxRSS);
    process.on('exit', () => fs.writeFileSync(${JSON.stringify(report)}, peak()));`,
  );
  const { stdout, stderr, status } = node('-r', probe, ...args);
  if (status === null || status === 2) throw new Error(`${args.join(' ')}: ${stderr}`);
  const times = Array.from({ length: runs }, () => {
    const began = performance.now();
    node(...args);
    return performance.now() - began;
  });
  return {
    ms: median(times),
    mb: Number(readFileSync(report, 'utf8')) / 1024,
    output: stdout.toString('utf8', 0, 300),
  };
}
