import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Compiling the program takes longer than solving a small maze, so the build keeps V8's compiled code beside it.
// Another version of Node rejects that code, and compiles the source as usual.

const [filename, cache] = ['cli.js', 'cli.cache'].map((name) => join(__dirname, name));
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: readFileSync(cache) });
if (process.env.MAZE_WRITE_CACHE) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
(script.runInThisContext() as (load: NodeJS.Require) => void)(require);
