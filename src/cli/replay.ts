import { Race } from '../core/solve/race';
import type { Run } from '../core/solve/solve';
import { wordTooLong } from '../core/words/race';
import { english } from '../core/words/translate';
import { Failure } from './failure';
import type { Input } from './input';
import { withProgress } from './output';

export function checkLengths({ file }: Input, runs: Run[]): Run[] {
  const complaint = wordTooLong(english, runs);
  if (complaint) throw Failure.at(file, complaint);
  return runs;
}

/** Past the last step, it stands at the end. */
export function raceAt(input: Input, runs: Run[], step = Infinity): Race {
  const race = withProgress(Race.record(checkLengths(input, runs)));
  race.seek(step);
  return race;
}
