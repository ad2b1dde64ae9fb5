import { readFileSync } from 'node:fs';
import { read } from '../src/core/read/read';
import { solve } from '../src/core/solve/solve';
import { isSolverId } from '../src/core/solve/solvers';
import { finish } from '../src/core/task';
import { time } from './measure';
import { PEERS } from './peers';

// Times one side on one maze, in a process of its own, so that no side runs among another's garbage.
const [side, file] = process.argv.slice(2);
const text = readFileSync(file, 'utf8');
const route = isSolverId(side)
  ? () => {
      const { maze } = finish(read(text));
      return maze && finish(solve(maze, { solver: side, seed: 1 })).moves;
    }
  : () => PEERS[side](text);

console.log(JSON.stringify({ moves: route(), ms: time(route) }));
