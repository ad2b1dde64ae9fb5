import type { Camera } from '../model/camera';
import { ZOOM_STEP } from './toolbar';

const PAN_STEP = 80;

export interface KeyActions {
  toggleDrawing(): void;
  togglePlaying(): void;
  cancel(): void;
}

export function bindKeys(camera: Camera, actions: KeyActions): void {
  const pan = (x: number, y: number) => (): void => camera.pan({ x: x * PAN_STEP, y: y * PAN_STEP }, true);
  const zoom = (factor: number) => (): void => camera.zoom(factor, true);
  const bindings: Partial<Record<string, () => void>> = {
    arrowup: pan(0, 1),
    arrowdown: pan(0, -1),
    arrowleft: pan(1, 0),
    arrowright: pan(-1, 0),
    '+': zoom(ZOOM_STEP),
    '=': zoom(ZOOM_STEP),
    '-': zoom(1 / ZOOM_STEP),
    '0': () => camera.fit(true),
    d: () => actions.toggleDrawing(),
    ' ': () => actions.togglePlaying(),
    escape: () => actions.cancel(),
  };
  addEventListener('keydown', (event) => {
    const action = bindings[event.key.toLowerCase()];
    if (!action || belongsElsewhere(event)) return;
    event.preventDefault();
    action();
  });
}

/** Chords are the editor's, a focused list takes every key, Space is a focused button's, and the arrows are the focused slider's. */
function belongsElsewhere({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return true;
  if (key === ' ') return target instanceof HTMLButtonElement;
  return key.startsWith('Arrow') && target instanceof HTMLInputElement;
}
