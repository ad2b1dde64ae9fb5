import type { Overlay } from '../../core/render/views';

/** What the user has asked to see on the maze. */
export type Mode =
  | { kind: 'plain' | 'run' | 'replay' }
  | { kind: 'overlay'; overlay: Overlay }
  | { kind: 'route'; text: string };
