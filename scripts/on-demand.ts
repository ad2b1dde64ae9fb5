import { isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';

/** Where the bundle of a library goes, from the folder of the bundle that uses it, without `.js`. */
export const bundleOf = (library: string): string => `lib/${library.replace(/\W+/g, '-').replace(/^-/, '')}`;

/**
 * Leaves some modules out of a bundle for Node, and loads each when one of its exports is first read. The source
 * imports them as usual. Each but Node's own needs a bundle at `bundleOf` its name.
 */
export const onDemand = (modules: readonly string[]): Plugin => ({
  name: 'on-demand',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, namespace }) => {
      if (namespace === 'on-demand') return { path, external: true };
      return modules.includes(path) ? { path, namespace: 'on-demand' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'on-demand' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => name !== 'default');
      const file = isBuiltin(path) ? path : `./${bundleOf(path)}.js`;
      return {
        contents: `let loaded;
          for (const name of ${JSON.stringify(names)})
          Object.defineProperty(exports, name, { enumerable: true, get: () => (loaded ??= require('${file}'))[name] });`,
      };
    });
  },
});
