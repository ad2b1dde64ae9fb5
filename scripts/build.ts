import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { bundleOf, onDemand } from './on-demand';

const debug = process.argv.includes('--debug');

/** The CommonJS build of `jsonc-parser` loads its parts in a way that a bundler cannot follow. */
const mainFields = ['module', 'main'];

/** What the command line needs only for some files or formats. To compile and set it up would double its start. */
const RARE_LIBRARIES = [
  '@lezer/markdown',
  'bmp-ts',
  'csv-stringify/sync',
  'fastest-levenshtein',
  'fflate',
  'jsonc-parser',
];

const bundles: BuildOptions[] = [
  // One bundle serves the desktop and the browser, so it is built for the one that has less.
  {
    entryPoints: { extension: 'src/editor/extension.ts' },
    format: 'cjs',
    external: ['vscode', './programs.js'],
    inject: ['scripts/buffer.ts'],
  },
  { entryPoints: { preview: 'src/preview/preview.ts', report: 'src/preview/report.ts' } },
  {
    entryPoints: { maze: 'src/cli/main.ts' },
    platform: 'node',
    external: ['./solve-only.js', './all-commands.js'],
    banner: { js: '#!/usr/bin/env node' },
  },
  {
    entryPoints: ['src/cli/solve-only.ts', 'src/cli/all-commands.ts'],
    platform: 'node',
    external: ['./programs.js', './patterns.js', './paper.js'],
    // `commander` asks for `child_process`, for a kind of command that we do not have.
    plugins: [onDemand([...RARE_LIBRARIES, 'node:child_process'])],
  },
  { entryPoints: Object.fromEntries(RARE_LIBRARIES.map((name) => [bundleOf(name), name])), platform: 'node' },
  {
    entryPoints: {
      programs: 'src/programs/programs.ts',
      patterns: 'src/cli/patterns.ts',
      paper: 'src/cli/paper.ts',
    },
    platform: 'node',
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
    const options = {
      bundle: true,
      minify: !debug,
      sourcemap: debug,
      target: 'es2023',
      outdir: 'dist',
      mainFields,
      // `import()` becomes `require`, which every host has.
      supported: { 'dynamic-import': false },
    };
    inputs.push(...Object.keys((await build({ ...options, ...bundle, metafile: true })).metafile.inputs));
  }
  writeFileSync('dist/NOTICES.txt', noticesFor(inputs));
}

void main();
