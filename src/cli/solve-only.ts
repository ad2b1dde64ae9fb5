import { runProgram } from './program';
import { addSolve } from './solve';

runProgram([addSolve]);
