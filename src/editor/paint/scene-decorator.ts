import { Position, Range } from 'vscode';
import { DOWN, LEFT, RIGHT, UP } from '../../core/maze/direction';
import { isWide } from '../../core/read/text/symbols';
import type { Drawing } from '../../core/read/read';
import { runsBeside, type Scene, talliesOf } from '../../core/render/scene';
import { Shade, SHADES } from '../../core/render/shade';
import { eachShadedSpan, type SpanVisitor } from '../../core/render/stretches';
import { narrate } from '../../core/words/step';
import type { Session } from '../state/session';
import { t } from '../translate';
import type { Decorations, Viewport } from './decorations';
import { paintRooms } from './rooms';
import {
  aside,
  bareStyle,
  edgeStyle,
  fadedStyle,
  shadeStyle,
  squareStyle,
  tallyStyle,
  trimmedCells,
  walkerStyle,
} from './styles';

export interface Look {
  walls: boolean;
  square: boolean;
  /** A fast replay is left to the preview: the text has no walker, and nothing beyond its window. */
  isLeftToPreview: boolean;
}

/** The offsets of a strip that are in the window, the last one that is drawn at all, and a quick way from offsets to the editor's ranges. */
interface VisibleStrip {
  strip: number;
  from: number;
  to: number;
  limit: number;
  rangeOf: (from: number, to: number) => Range;
}

/** The editor draws no more of a line. */
export const LONGEST_LINE = 10_000;

const NAMES = SHADES.map((shade) => `shade ${shade}`);
const STYLES = SHADES.map((shade) => () => shadeStyle(shade));

/** What belongs to the maze and not to an answer, and may stay while an edit is being read. */
export const LASTING = ['square', NAMES[Shade.Wall], NAMES[Shade.Start], NAMES[Shade.Goal]];

/** Turns the part of a scene that is in a window into decorations. */
export class SceneDecorator {
  /** The columns that a cell takes, or 1 in a thin-wall drawing. */
  private readonly pitch: number;
  readonly squared: boolean;
  /** Emoji fill their cells, and would hide the paint behind them. */
  private readonly opaque: boolean;

  constructor(
    private readonly session: Session,
    private readonly drawing: Drawing,
    private readonly scene: Scene,
    private readonly look: Look,
    private readonly decorations: Decorations,
  ) {
    const { grid, layout, sheet, symbols } = drawing;
    this.opaque = isWide(symbols[0]?.name.charCodeAt(0));
    const isDouble = sheet.pitch === 2 || sheet.separator !== '' || this.opaque;
    this.pitch = isDouble && !sheet.lattice ? 2 : 1;
    const { lattice, rooms } = sheet;
    const whole = session.rangeOf(
      rooms
        ? { from: layout.first.from, to: rooms.spanOf(grid.rows * grid.cols - 1).to }
        : layout.strips.whole,
    );
    const isNarrow = rooms
      ? rooms.isGrid && whole.end.character - whole.start.character === grid.cols
      : lattice
        ? lattice.pitch === 2 && !lattice.sharesLines
        : !isDouble;
    this.squared = look.square && isNarrow;
    // What stands before the first row is stretched like the indentation of the others, so that they line up.
    if (this.squared) decorations.add('square', squareStyle, whole.with(whole.start.with({ character: 0 })));
  }

  paint(view: Viewport): void {
    const { session, drawing, scene, decorations, look } = this;
    const { rooms } = drawing.sheet;
    if (rooms?.isGrid) paintRooms(session, drawing, rooms, scene, view, decorations, look.walls);
    if (!rooms) this.paintStrips(view);
    if (!look.isLeftToPreview) this.paintWalker(view);
  }

  private paintStrips(view: Viewport): void {
    const { layout } = this.drawing;
    const stripAt = (line: number): number =>
      layout.strips.indexAt(this.session.offsetAt(new Position(line, 0)));
    const last = stripAt(view.bottom);
    for (let strip = Math.max(0, stripAt(view.top) - 1); strip <= last; strip++) {
      const slice = this.slice(strip, view);
      if (slice) this.paintCells(slice);
      if (slice && this.scene.routes && !this.drawing.grid.thin) this.paintEdges(slice);
      if (slice && this.scene.passages) this.paintTallies(slice);
    }
  }

  private slice(strip: number, view: Viewport): VisibleStrip | undefined {
    const { session, drawing } = this;
    if (drawing.layout.isHidden(strip)) return undefined;
    const span = drawing.layout.strips.span(strip);
    const { start, end } = session.rangeOf(span);
    // A row of pretty-printed JSON runs over many lines.
    if (start.line !== end.line)
      return { strip, ...span, limit: span.to, rangeOf: (from, to) => session.rangeOf({ from, to }) };
    if (start.character > LONGEST_LINE) return undefined;
    // What the window has to spare past the line's end goes to its left.
    const left = view.left - Math.max(0, view.right - end.character);
    const shift = start.character - span.from;
    const rangeOf: VisibleStrip['rangeOf'] = (from, to) =>
      new Range(start.line, from + shift, start.line, to + shift);
    return {
      strip,
      from: left - shift,
      to: Math.min(view.right, LONGEST_LINE) - shift,
      limit: LONGEST_LINE - shift,
      rangeOf,
    };
  }

  private paintCells({ strip, from, to, limit, rangeOf }: VisibleStrip): void {
    const { drawing, scene, decorations } = this;
    const end = drawing.layout.strips.ends[strip];
    let padding = 0;
    const visit: SpanVisitor = (shade, first, last, cells, x) => {
      // Beyond the window only the few cells that matter most are painted: the path and what ranks above it.
      const isShown =
        this.shows(shade) &&
        ((shade >= Shade.Path && !this.look.isLeftToPreview) || (from <= last && first <= to));
      if (first === last && last >= end) {
        const columns = this.columnsOf(x + cells) - this.columnsOf(x);
        if (isShown && shade !== Shade.Wall)
          decorations.add(
            'trimmed',
            bareStyle,
            rangeOf(first, last),
            trimmedCells(shade, padding, columns, this.squared),
          );
        padding += columns;
      } else if (isShown) {
        decorations.add(NAMES[shade], STYLES[shade], rangeOf(first, last));
        const isHidden = this.opaque && shade !== Shade.Wall && shade < Shade.Start;
        if (isHidden) decorations.add('faded', fadedStyle, rangeOf(first, last));
      }
    };
    eachShadedSpan(drawing, scene, strip, visit, limit);
  }

  private shows(shade: Shade): boolean {
    const { look, drawing, scene } = this;
    // An underscore shares its character with the room above it, so those walls are left as lines.
    if (shade === Shade.Wall) return look.walls && !drawing.sheet.lattice?.sharesLines;
    return shade !== Shade.Floor && (look.walls || scene.layers.length > 0);
  }

  /** How many columns the first `x` cells of a row take. */
  private columnsOf(x: number): number {
    const { lattice } = this.drawing.sheet;
    return lattice ? (x >> 1) * lattice.pitch + (x & 1) : x * this.pitch;
  }

  /** Where the route runs beside itself, a line of the background's colour parts the two. */
  private paintEdges({ strip, from, to, rangeOf }: VisibleStrip): void {
    const { scene, decorations } = this;
    const { grid, layout } = this.drawing;
    const { count, spans } = layout.cut(strip, to);
    const first = grid.at(layout.rowOf(strip), 0);
    const endOf = (x: number): number => (x + 1 < count ? spans[2 * x + 2] : spans[2 * x + 1]);
    for (let x = 0; x < count; x++) {
      if (spans[2 * x] < from) continue;
      // The editor joins neighbouring ranges of one style, and the edge between them would go.
      if (runsBeside(scene, first + x, LEFT))
        decorations.add(`edge left ${x % 2}`, () => edgeStyle(LEFT), rangeOf(spans[2 * x], endOf(x)));
      if (
        !runsBeside(scene, first + x, UP) ||
        (x > 0 && spans[2 * x - 2] >= from && runsBeside(scene, first + x - 1, UP))
      )
        continue;
      let last = x;
      while (last + 1 < count && runsBeside(scene, first + last + 1, UP)) last++;
      decorations.add('edge up', () => edgeStyle(UP), rangeOf(spans[2 * x], endOf(last)));
    }
  }

  private paintTallies({ strip, from, to, rangeOf }: VisibleStrip): void {
    const { scene, squared } = this;
    const { grid, layout } = this.drawing;
    const y = layout.rowOf(strip);
    if (layout.stripsOf(y).first !== strip) return;
    // Two blocks share an edge, so one of them draws its mark.
    const sides = grid.thin ? [UP, RIGHT, DOWN, LEFT] : [UP, LEFT];
    const { count, spans } = layout.cut(strip, to);
    for (let x = 0; x < count; x++) {
      const [left, right] = [spans[2 * x], spans[2 * x + 1]];
      const tallies = left < from ? 0 : talliesOf(scene, grid.at(y, x));
      if (!tallies) continue;
      for (const side of sides) {
        const walked = (tallies >> (2 * side)) & 3;
        const at = side === LEFT ? left : side === RIGHT ? right : (left + right - 1) >> 1;
        if (walked)
          this.decorations.add(
            `tally ${side} ${walked} ${squared}`,
            () => tallyStyle(side, walked, squared),
            rangeOf(at, at),
          );
      }
    }
  }

  private paintWalker(view: Viewport): void {
    const { session, drawing, scene, squared } = this;
    const { walker } = scene;
    const replay = session.shown.playback?.replay;
    if (!walker || !replay) return;
    const { start, end } = session.cellRange(drawing, walker.cell);
    const middle = start.translate(0, Math.max(0, end.character - start.character - 1) >> 1);
    const range = new Range(middle, start.isEqual(end) ? middle : middle.translate(0, 1));
    this.decorations.add(
      `walker ${walker.heading} ${squared}`,
      () => walkerStyle(walker.heading, squared),
      range,
    );

    const line = session.document.lineAt(Math.min(Math.max(view.top, start.line), view.bottom - 1)).range.end;
    this.decorations.add('narration', bareStyle, new Range(line, line), aside(narrate(t, replay)));
  }
}
