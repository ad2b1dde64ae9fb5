import type { Order } from '../maze/direction';
import type { Task } from '../task';
import type { Board } from './board';
import type { Passages } from './passages';

/** Why a method stopped without having tried everything. */
export type Reason = 'circling' | 'unwinding' | 'budget' | 'straight' | 'fault';

/** With a goal, its links lead back to the start. With neither a goal nor a reason, no route exists. */
export interface Ending {
  goal?: number;
  reason?: Reason;
  attempts?: number;
  passages?: Passages;
}

export interface Choices {
  order?: Order;
  seed: number;
}

export type Method = (board: Board, choices: Choices) => Task<Ending>;

/** Methods that are slow by nature give up after this many steps. */
export const STEP_BUDGET = 100_000_000;
