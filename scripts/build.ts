import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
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

async function main() {
  for (const bundle of bundles) {
    await build({
      bundle: true,
      minify: !debug,
      sourcemap: debug,
      target: 'es2023',
      outdir: 'dist',
      ...bundle,
    });
  }
  // Each run adds the functions that it calls to the command line's compiled code.
  writeFileSync('dist/cli.cache', '');
  for (const run of ['first.maze', 'Map.txt --format marks', 'console.txt --format matrix']) {
    const env = { ...process.env, MAZE_WRITE_CACHE: '1' };
    execFileSync(process.execPath, ['dist/maze.js', 'solve', ...`examples/${run}`.split(' ')], { env });
  }
}

void main();
