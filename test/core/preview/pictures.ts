import type { Picture } from '../../../src/core/render/picture';
import { Shade } from '../../../src/core/render/shade';
import type { Point } from '../../../src/core/render/paint/pen';

const SYMBOLS: Record<string, Shade> = {
  '.': Shade.Floor,
  '#': Shade.Wall,
  '*': Shade.Path,
  S: Shade.Start,
  G: Shade.Goal,
};

export function block(...rows: string[]): Picture {
  const shades = Uint8Array.from(rows.join(''), (symbol) => SYMBOLS[symbol]);
  return { height: rows.length, width: rows[0].length, thin: false, shades };
}

export const thin = (...rows: string[]): Picture => ({ ...block(...rows), thin: true });

export function filled(height: number, width: number, shade = Shade.Floor): Picture {
  return { height, width, thin: false, shades: new Uint8Array(height * width).fill(shade) };
}

export const centre = (x: number, y: number): Point => ({ x: x + 0.5, y: y + 0.5 });
