import type { CloseUp, Details } from '../core/render/details';
import type { Focus, Patch, Picture } from '../core/render/picture';
import type { Shade } from '../core/render/shade';
import type { Label } from '../core/solve/label';

/** Every `index` here counts a picture's cells: `y * width + x`. */
export type ToPreview =
  | { type: 'labels'; labels: PreviewLabels; document: string }
  /** A race has several lanes. With none there is no maze, and the caption says why. */
  | { type: 'lanes'; lanes: LaneUpdate[] }
  | { type: 'state'; state: PreviewState }
  | { type: 'hover'; index: number; lines: string[] };

/** A new picture, or a patch of the last one, and all that lies over it. */
export interface LaneUpdate {
  picture?: Picture;
  patch?: Patch;
  /** The details of the close-up that the page last asked for. */
  details?: Details;
  focus?: Focus;
  title?: string;
  counts?: string;
}

export interface PreviewState {
  /** The result, the replay's step in words, or what is wrong with the text. */
  caption: string;
  /** A run is shown, so the slider is too. `at` is `steps` outside a replay. */
  run?: { at: number; steps: number; playing: boolean; label: Label | 'none' };
}

export interface PreviewLabels {
  /** The legend lists those of these that the picture holds. */
  shades: [Shade, string][];
  numbers: [Label | 'none', string][];
  numbersName: string;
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
  /** What is in view, if that is drawn large enough for details. */
  | { type: 'look'; closeUp?: CloseUp }
  | { type: 'label'; label: Label | 'none' }
  | { type: 'hover'; lane: number; index: number }
  | { type: 'reveal'; index: number }
  | { type: 'solve' }
  | { type: 'play' }
  | { type: 'pause' }
  | { type: 'seek'; step: number }
  /** A whole stroke, sent when the button is let go. */
  | { type: 'draw'; indexes: number[]; wall: boolean }
  /** The start or a goal was dragged. */
  | { type: 'move'; from: number; to: number };
