import type { Verdict } from '../../core/analyze/route/verdict';
import type { Solvability } from '../../core/analyze/solvability';
import type { Scene } from '../../core/render/scene';
import type { Run } from '../../core/solve/solve';
import type { KeyedReading, OtherMaze } from './facts';
import type { Playback } from './playback';

/** What is known for the text as it stands. It begins empty after each edit, so nothing in it is ever stale. */
export interface Shown {
  reading?: KeyedReading;
  others?: OtherMaze[];
  /** Present when the reading has a drawing. */
  scene?: Scene;
  /** The other lanes of a race. The text shows the first. */
  rivals?: Scene[];
  solvability?: Solvability;
  run?: Run;
  playback?: Playback;
  /** Why there is no playback, though one was asked for. */
  tooLong?: string;
  verdict?: Verdict;
  /** More is on its way. */
  busy?: boolean;
}
