import { type BuildOptions, buildSync } from 'esbuild';

const debug = process.argv.includes('--debug');

const bundles: BuildOptions[] = [
  // One bundle serves the desktop and the browser, so it is built for the one that has less.
  { entryPoints: { extension: 'src/editor/extension.ts' }, format: 'cjs', external: ['vscode'] },
  { entryPoints: { maze: 'src/cli/main.ts' }, platform: 'node', banner: { js: '#!/usr/bin/env node' } },
  { entryPoints: { preview: 'src/preview/preview.ts', report: 'src/preview/report.ts' } },
];

for (const bundle of bundles) {
  buildSync({ bundle: true, minify: !debug, sourcemap: debug, target: 'es2023', outdir: 'dist', ...bundle });
}
