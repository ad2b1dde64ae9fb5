import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

const debug = process.argv.includes('--debug');

/** Commander loads this slow module to run subcommands that are other programs, and we have none. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path }) => ({ path, namespace: 'unused' }));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

const bundles: BuildOptions[] = [
  // One bundle serves the desktop and the browser, so it is built for the one that has less.
  { entryPoints: { extension: 'src/editor/extension.ts' }, format: 'cjs', external: ['vscode'] },
  { entryPoints: { preview: 'src/preview/preview.ts', report: 'src/preview/report.ts' } },
  { entryPoints: { maze: 'src/cli/launch.ts' }, platform: 'node', banner: { js: '#!/usr/bin/env node' } },
  {
    entryPoints: { cli: 'src/cli/main.ts' },
    platform: 'node',
    plugins: [withoutChildProcess],
    banner: { js: '(function (require) {' },
    footer: { js: '})' },
  },
];

/** The licences of the libraries that are bundled. */
function noticesFor(files: string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file.`);
    return `${name} ${version}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}\n`;
  });
  return notices.join(`\n${'-'.repeat(80)}\n\n`);
}

async function main() {
  const inputs = [];
  for (const bundle of bundles) {
    const options = { bundle: true, minify: !debug, sourcemap: debug, target: 'es2023', outdir: 'dist' };
    inputs.push(...Object.keys((await build({ ...options, ...bundle, metafile: true })).metafile.inputs));
  }
  writeFileSync('dist/NOTICES.txt', noticesFor(inputs));
  // Each run adds the functions that it calls to the command line's compiled code.
  writeFileSync('dist/cli.cache', '');
  for (const run of ['first.maze', 'Map.txt --format marks', 'console.txt --format matrix']) {
    const env = { ...process.env, MAZE_WRITE_CACHE: '1' };
    execFileSync(process.execPath, ['dist/maze.js', 'solve', ...`examples/${run}`.split(' ')], { env });
  }
}

void main();
