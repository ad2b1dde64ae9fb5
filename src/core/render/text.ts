import { PATH_MARKS } from '../analyze/route/marked';
import { CellWriter } from '../edit/cell-writer';
import { markSymbols } from '../edit/cells';
import { CLOCKWISE } from '../maze/direction';
import { isWide } from '../read/text/symbols';
import type { Drawing } from '../read/read';
import { runsBeside, type Scene } from './scene';
import { Shade } from './shade';
import { eachShadedSpan } from './stretches';

/** For each shade, the first of these that the maze does not use itself. */
const MARKS: [Shade, string][] = [
  [Shade.Path, PATH_MARKS],
  [Shade.Best, '+=:'],
  [Shade.Backtracked, '~x:'],
  [Shade.Explored, '.:~'],
  [Shade.Queued, 'o%&'],
  [Shade.CrossedOut, '/x='],
  [Shade.Fault, '!?&'],
  [Shade.Nearest, '?&$'],
];

/** A terminal would obey these. */
const UNSAFE = /(?!\t)\p{Cc}/gu;

/** The mark of each shade that has one. With colour, only backtracked cells need a mark to be told from the path. */
function marksFor(drawing: Drawing, inColour: boolean): (string | undefined)[] {
  const marks: string[] = [];
  for (const [shade, choices] of MARKS) {
    if (inColour && shade !== Shade.Backtracked) continue;
    marks[shade] =
      [...choices].find((mark) => !drawing.symbols.some(({ name }) => name === mark)) ?? choices[0];
  }
  if (markSymbols(drawing, 'start').length === 0) marks[Shade.Start] = 'S';
  if (markSymbols(drawing, 'goal').length === 0) marks[Shade.Goal] = 'E';
  return marks;
}

/** The maze's rows as its file has them, with a scene drawn on them in plain marks or by `paint`. */
export function* textRows(
  drawing: Drawing,
  scene: Scene,
  paint?: (shade: Shade, text: string) => string,
): Generator<string> {
  const { grid, layout, symbols, sheet } = drawing;
  const { strips } = layout;
  const writer = new CellWriter(drawing);
  const marks = marksFor(drawing, paint !== undefined);
  const padding = !sheet.columnsAt && isWide(symbols[0]?.name.charCodeAt(0)) ? ' ' : '';

  const spell = (mark: string, strip: number, first: number, cells: number): string => {
    let text = '';
    for (let x = first; x < first + cells; x++)
      text += writer.spell(mark, strip, x) + padding + (x < grid.width - 1 ? writer.glue : '');
    return text;
  };

  /** Colour alone would make a slab of a route that runs beside itself, so there it has arrows. */
  const arrows = (strip: number, first: number, cells: number): string | undefined => {
    const rooms = Array.from({ length: cells }, (_, at) => grid.at(layout.rowOf(strip), first + at));
    if (grid.thin || !rooms.some((room) => CLOCKWISE.some((way) => runsBeside(scene, room, way))))
      return undefined;
    const wayOut = (room: number): number =>
      grid.deltas.findIndex((delta, way) => (scene.routes?.[0].waysIn(room + delta) ?? 0) & (1 << way));
    return rooms.map((room, at) => spell('^>v</\\/\\'[wayOut(room)] ?? ' ', strip, first + at, 1)).join('');
  };

  for (let strip = 0; strip < strips.count; strip++) {
    if (layout.isHidden(strip)) continue;
    let row = '';
    eachShadedSpan(drawing, scene, strip, (shade, from, to, cells, x) => {
      const pointed = paint && shade === Shade.Path ? arrows(strip, x, cells) : undefined;
      const isKept = from < to && marks[shade] === undefined && !pointed;
      let text = isKept
        ? strips.text.slice(from, to)
        : (pointed ?? spell(marks[shade] ?? ' ', strip, x, cells));
      // Trimming a row may have taken half of its last cell.
      if (isKept && to === strips.ends[strip] && x + cells < grid.width)
        text += writer.extend(strip, layout.cut(strip), 0).text + writer.glue;
      row += paint ? paint(shade, text.replace(UNSAFE, ' ')) : text;
    });
    yield paint ? row : row.replace(UNSAFE, ' ').trimEnd();
  }
}
