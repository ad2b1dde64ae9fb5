import { readFileSync } from 'node:fs';
import { PEERS } from './peers';

const [peer, file] = process.argv.slice(2);
console.log(`Solved in ${PEERS[peer](readFileSync(file, 'utf8'))} moves`);
