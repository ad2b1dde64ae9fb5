import type { Picture } from '../core/render/picture';
import type { Shade } from '../core/render/shade';

/** Every `index` here counts a picture's cells: `y * width + x`. */
export type ToPreview =
  | { type: 'labels'; labels: PreviewLabels; document: string }
  /** With no picture there is no maze, and the caption says why. */
  | { type: 'picture'; picture?: Picture }
  /** Changes some cells of the last picture. */
  | { type: 'patch'; indexes: Int32Array; shades: Uint8Array; tallies?: Uint8Array }
  | { type: 'state'; state: PreviewState }
  | { type: 'hover'; index: number; lines: string[] };

export interface PreviewState {
  /** The result, the replay's step in words, or what is wrong with the text. */
  caption: string;
  /** A run is shown, so the slider is too. `at` is `steps` outside a replay. */
  run?: { at: number; steps: number; playing: boolean };
  walker?: { index: number; heading?: number };
}

export interface PreviewLabels {
  /** The legend lists those of these that the picture holds. */
  shades: [Shade, string][];
  canvas: string;
  fit: string;
  zoomIn: string;
  zoomOut: string;
  draw: string;
  solve: string;
  play: string;
  pause: string;
  back: string;
  forward: string;
  step: string;
}

export type FromPreview =
  /** The page has loaded, perhaps again, and needs everything. */
  | { type: 'ready' }
  | { type: 'hover'; index: number }
  | { type: 'reveal'; index: number }
  | { type: 'solve' }
  | { type: 'play' }
  | { type: 'pause' }
  | { type: 'seek'; step: number }
  /** A whole stroke, sent when the button is let go. */
  | { type: 'draw'; indexes: number[]; wall: boolean }
  /** The start or a goal was dragged. */
  | { type: 'move'; from: number; to: number };
