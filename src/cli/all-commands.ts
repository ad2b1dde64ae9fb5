import { addAnalyze } from './analyze';
import { addCheck } from './check';
import { addCompare } from './compare';
import { addConvert } from './convert';
import { addGenerate } from './generate';
import { runProgram } from './program';
import { addRace } from './race';
import { addSolve } from './solve';
import { addTest } from './test';

runProgram([addSolve, addAnalyze, addCompare, addRace, addCheck, addTest, addConvert, addGenerate]);
