import type { Picture } from '../../../src/core/render/picture';
import { Shade } from '../../../src/core/render/shade';

const SHADE_OF: Record<string, Shade> = {
  ' ': Shade.Floor,
  '#': Shade.Wall,
  '*': Shade.Path,
  x: Shade.Backtracked,
  S: Shade.Start,
  G: Shade.Goal,
};

export const sketch = (walls: 'thin' | 'block', rows: string[]): Picture => ({
  height: rows.length,
  width: rows[0].length,
  thin: walls === 'thin',
  shades: Uint8Array.from(rows.join(''), (symbol) => SHADE_OF[symbol]),
});
