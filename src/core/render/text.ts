import { Speller } from '../edit/speller';
import { isWide } from '../read/cutters';
import type { Drawing } from '../read/read';
import type { Scene } from './scene';
import { Shade } from './shade';
import { eachStretch } from './stretches';

/** For each shade, the first of these that the maze does not use itself. */
const MARKS: [Shade, string][] = [
  [Shade.Path, '*o+'],
  [Shade.Backtracked, '~x:'],
  [Shade.Explored, '.:~'],
  [Shade.CrossedOut, '/x='],
  [Shade.Fault, '!?&'],
  [Shade.Nearest, '?&$'],
];

/** The maze's rows as its file has them, with a scene drawn on them in plain marks or by `paint`. */
export function* textRows(
  drawing: Drawing,
  scene: Scene,
  paint?: (shade: Shade, text: string) => string,
): Generator<string> {
  const { layout, symbols, legend } = drawing;
  const { strips } = layout;
  const speller = new Speller(drawing);
  const marks: string[] = [];
  for (const [shade, choices] of MARKS)
    marks[shade] = [...choices].find((mark) => !symbols.includes(mark)) ?? choices[0];
  if (legend.start.length === 0 && !paint) marks[Shade.Start] = 'S';
  if (legend.goal.length === 0 && !paint) marks[Shade.Goal] = 'E';
  const padding = drawing.sheet.form !== 'two-column' && isWide(symbols[0]?.charCodeAt(0)) ? ' ' : '';

  for (let strip = 0; strip < strips.count; strip++) {
    if (layout.isHidden(strip)) continue;
    let row = '';
    eachStretch(drawing, scene, strip, (shade, from, to, cells, x) => {
      const keeps = !marks[shade] || (paint && shade !== Shade.Backtracked);
      let text = keeps ? strips.text.slice(from, to) : '';
      for (let at = x; at < x + cells && (!keeps || from === to); at++) {
        text += speller.spell(keeps ? ' ' : marks[shade], strip, at) + padding + speller.glue;
      }
      row += paint ? paint(shade, text.replace(UNSAFE, ' ')) : text;
    });
    yield paint ? row : row.replace(UNSAFE, ' ').trimEnd();
  }
}

/** A terminal would obey these. */
const UNSAFE = /(?!\t)\p{Cc}/gu;
