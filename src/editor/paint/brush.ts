import { DecorationRangeBehavior, Position, Range, ThemeColor } from 'vscode';
import { isWide } from '../../core/read/cutters';
import type { Drawing } from '../../core/read/read';
import { talliesOf } from '../../core/render/picture';
import type { Scene } from '../../core/render/scene';
import { Shade, SHADES } from '../../core/render/shade';
import { eachStretch } from '../../core/render/stretches';
import { each, type Task } from '../../core/task';
import { narrate } from '../../core/words/step';
import type { Session } from '../state/session';
import { t } from '../translate';
import { Coats } from './canvas';
import { shadeStyle, SQUARING, tallyStyle, walkerStyle } from './styles';

/** The part of a document to paint. The ends are not in it. */
export interface Window {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Look {
  walls: boolean;
  square: boolean;
}

const NAMES = SHADES.map((shade) => `shade ${shade}`);
const STYLES = SHADES.map((shade) => () => shadeStyle(shade));

/** What belongs to the maze and not to an answer, and may stay while an edit is being read. */
export const LASTING = ['square', NAMES[Shade.Wall], NAMES[Shade.Start], NAMES[Shade.Goal]];

/** Turns the part of a scene that is in a window into decorations. */
export class Brush {
  readonly coats = new Coats();
  /** The columns that a cell takes, or 1 in a thin-wall drawing. */
  private readonly pitch: number;
  private readonly squared: boolean;
  /** Emoji fill their cells, and would hide the paint behind them. */
  private readonly opaque: boolean;

  constructor(
    private readonly session: Session,
    private readonly drawing: Drawing,
    private readonly scene: Scene,
    private readonly look: Look,
  ) {
    const { layout, sheet, symbols } = drawing;
    this.opaque = isWide(symbols[0]?.charCodeAt(0));
    this.pitch = sheet.lattice ? 1 : sheet.form === 'two-column' || sheet.separator || this.opaque ? 2 : 1;
    this.squared =
      look.square && this.pitch === 1 && sheet.form !== 'underscore' && (sheet.lattice?.pitch ?? 2) === 2;
    const style = (): object => ({
      letterSpacing: SQUARING,
      rangeBehavior: DecorationRangeBehavior.OpenOpen,
    });
    if (this.squared) this.coats.add('square', style, session.rangeOf(layout.strips.whole));
  }

  *paint(view: Window): Task<Coats> {
    const { document, offset } = this.session;
    const { layout } = this.drawing;
    const stripAt = (line: number): number =>
      layout.strips.indexAt(document.offsetAt(new Position(line, 0)) - offset);
    const first = Math.max(0, stripAt(view.top) - 1);
    const count = stripAt(view.bottom) + 1 - first;
    yield* each(count, 16 * Math.min(layout.width, view.right - view.left), (index) =>
      this.paintStrip(first + index, view),
    );
    this.paintWalker(view);
    return this.coats;
  }

  private paintStrip(strip: number, view: Window): void {
    const { session, drawing, scene, look, coats } = this;
    const span = drawing.layout.strips.span(strip);
    const { start, end } = session.rangeOf(span);
    const inLine = start.line === end.line;
    if (drawing.layout.isHidden(strip) || (inLine && start.character > view.right)) return;
    const shift = start.character - span.from;
    const rangeOf = (from: number, to: number): Range =>
      inLine ? new Range(start.line, from + shift, start.line, to + shift) : session.rangeOf({ from, to });
    const [from, to] = inLine
      ? [view.left - shift, view.right - shift]
      : [span.from, span.from + 4 * view.right];
    const showsWalls = look.walls && drawing.sheet.form !== 'underscore';
    const showsEnds = look.walls || scene.layers.length > 0;
    let padding = 0;

    const visit = (shade: Shade, first: number, last: number, cells: number, x: number): void => {
      const isShown = shade === Shade.Wall ? showsWalls : shade !== Shade.Floor && showsEnds;
      const isTrimmed = first === last && last >= span.to;
      if (isShown && !isTrimmed) coats.add(NAMES[shade], STYLES[shade], rangeOf(first, last));
      const isCovered = isShown && shade !== Shade.Wall && shade < Shade.Start && this.opaque;
      if (isCovered) coats.add('faded', () => ({ opacity: '0.15' }), rangeOf(first, last));
      if (!isTrimmed) return;
      const columns = this.columnsOf(x + cells) - this.columnsOf(x);
      if (isShown && shade !== Shade.Wall) this.paintTrimmed(shade, rangeOf(first, last), padding, columns);
      padding += columns;
    };
    eachStretch(drawing, scene, strip, visit, from, to);
    if (scene.passages) this.paintTallies(strip, rangeOf, from, to);
  }

  /** How many columns the first `x` cells of a row take. */
  private columnsOf(x: number): number {
    const { lattice } = this.drawing.sheet;
    return lattice ? (x >> 1) * lattice.pitch + (x & 1) : x * this.pitch;
  }

  /** A cell past the line's end has no character, so it is drawn as an attachment that takes no room. */
  private paintTrimmed(shade: Shade, end: Range, skip: number, columns: number): void {
    const size = (count: number): string => `calc(${count} * (1ch + ${this.squared ? SQUARING : '0em'}))`;
    const margin = `0 ${size(-skip - columns)} 0 ${size(skip)}`;
    const { backgroundColor, color, textDecoration = 'none' } = shadeStyle(shade);
    const spacing = `${textDecoration}; letter-spacing: ${this.squared ? SQUARING : 0}`;
    const contentText = '\u00a0'.repeat(columns);
    const after = {
      contentText,
      backgroundColor,
      color,
      textDecoration: spacing,
      width: size(columns),
      margin,
    };
    this.coats.add('trimmed', () => ({}), end, { after });
  }

  private paintTallies(
    strip: number,
    rangeOf: (from: number, to: number) => Range,
    from: number,
    to: number,
  ): void {
    const { grid, layout } = this.drawing;
    const y = layout.rowOf(strip);
    if (layout.stripsOf(y).first !== strip) return;
    const { count, spans } = layout.cut(strip, to);
    for (let x = 0; x < count; x++) {
      const tallies = spans[2 * x] < from ? 0 : talliesOf(this.scene, grid.at(y, x));
      // Two blocks share an edge, so one of them draws its mark.
      for (const direction of !tallies ? [] : grid.thin ? [0, 1, 2, 3] : [0, 3]) {
        const walked = (tallies >> (2 * direction)) & 3;
        const at = [(spans[2 * x] + spans[2 * x + 1] - 1) >> 1, spans[2 * x + 1], 0, spans[2 * x]][
          direction === 2 ? 0 : direction
        ];
        const style = (): object => tallyStyle(direction, walked, this.squared);
        if (walked) this.coats.add(`tally ${direction} ${walked} ${this.squared}`, style, rangeOf(at, at));
      }
    }
  }

  private paintWalker(view: Window): void {
    const { session, drawing, scene, squared } = this;
    const { walker } = scene;
    const replay = session.shown.playback?.replay;
    if (!walker || !replay) return;
    const { start, end } = session.cellRange(drawing, walker.cell);
    const middle = start.translate(0, Math.max(0, end.character - start.character - 1) >> 1);
    const range = new Range(middle, start.isEqual(end) ? middle : middle.translate(0, 1));
    this.coats.add(`walker ${walker.heading} ${squared}`, () => walkerStyle(walker.heading, squared), range);

    const line = session.document.lineAt(Math.min(Math.max(view.top, start.line), view.bottom - 1)).range.end;
    const color = new ThemeColor('editorCodeLens.foreground');
    const after = {
      contentText: narrate(t, replay),
      color,
      margin: '0 0 0 2em',
      textDecoration: 'none; letter-spacing: 0',
    };
    this.coats.add('narration', () => ({}), new Range(line, line), { after });
  }
}
