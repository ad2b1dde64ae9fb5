import type { Task } from '../../task';
import type { Translate } from '../../translate';
import { labelName } from '../../words/numbers';
import { detailsOf } from '../details';
import { legendOf } from '../legend';
import { isLegible, paintGridLines } from '../paint/cell-marks';
import { Frame, MARK_PITCH } from '../paint/frame';
import { paintOver } from '../paint/paint';
import { paperPalette } from '../paint/palette';
import { moved, type Pen, type Point } from '../paint/pen';
import { Pyramid } from '../paint/pyramid';
import { swatch } from '../paint/shapes';
import { focusOf, pictureOf, type Size, spanOf } from '../picture';
import { Shade } from '../shade';
import type { Figure } from './figure';
import { widthOf } from './font';
import { indentOf, layOut, type PageLayout, type LegendEntry, type Medium } from './layout';

/** A part of a page: its top left corner and its size. */
export type PagePart = Point & Size;

/** With fewer pixels to a room, the route is its cells. */
const LEAST_LINED = 3;

export function* pyramidsOf({ panels }: Figure): Task<Pyramid[]> {
  const pyramids: Pyramid[] = [];
  for (const { scene } of panels) pyramids.push(yield* Pyramid.of(yield* pictureOf(scene)));
  return pyramids;
}

/** A figure laid out on white paper. An animation gives it each next figure, and keeps its pictures up to date. */
export class Page {
  readonly palette = paperPalette();
  readonly layout: PageLayout;
  private isTooSmall = false;

  /** `shows` tells which shades the legend is to explain. */
  constructor(
    t: Translate,
    public figure: Figure,
    public pyramids: Pyramid[],
    medium: Medium,
    shows = (shade: Shade): boolean => pyramids.some((pyramid) => pyramid.holds(shade)),
  ) {
    const { label, panels } = figure;
    const entries: LegendEntry[] = legendOf(t).flatMap(([shade, name]) =>
      shows(shade) || (shade === Shade.Cost && panels[0].scene.grid.hasCosts) ? [{ shade, name }] : [],
    );
    const { picture } = pyramids[0];
    if (label && isLegible(layOut(figure, picture, [], medium), 1)) {
      const isFlood = panels.every(({ scene }) => scene.search?.run.source.learnsWalls);
      entries.push({ name: t('Numbers: {0}', labelName(t, label, isFlood).toLowerCase()) });
    }
    this.layout = layOut(figure, picture, entries, medium);
  }

  static *of(t: Translate, figure: Figure, medium: Medium): Task<Page> {
    return new Page(t, figure, yield* pyramidsOf(figure), medium);
  }

  frameOf(panel: number, { x, y, width, height }: PagePart): Frame {
    const { panels, pitch, point, em } = this.layout;
    const pyramid = this.pyramids[panel];
    return new Frame(pyramid, this.palette, {
      origin: moved(panels[panel].corner, -x, -y),
      scale: pitch / spanOf(pyramid.picture),
      canvas: { width, height },
      point,
      leastMarker: this.figure.isRuled || pitch > em / 2 ? 0 : em * 0.6,
      leavesRoom: this.figure.isRuled && !this.figure.label,
      isPaper: true,
    });
  }

  /** Draws the part of the page that is in a tile, as if that began at 0,0. `fill` gives a picture's cells their colours. */
  *draw(pen: Pen, tile: PagePart, fill: (frame: Frame, isDrawn: boolean) => Task<void>): Task<void> {
    const { panels, label, isRuled } = this.figure;
    for (const [index, { scene }] of panels.entries()) {
      const frame = this.frameOf(index, tile);
      const isLined = frame.pitch >= LEAST_LINED;
      const details = isLined ? yield* detailsOf(scene, frame.closeUp, label) : undefined;
      if (label && !this.isTooSmall) {
        this.isTooSmall = !details?.numbers?.every(([, text]) => isLegible(frame, text.length));
        if (this.isTooSmall) this.figure.onTooSmall?.();
      }
      yield* fill(frame, isLined);
      if (isRuled && frame.fits(MARK_PITCH)) this.rule(pen, frame);
      yield* paintOver(pen, frame, details, focusOf(scene));
    }
    if (this.layout.em) this.letter(pen, tile);
  }

  private rule(pen: Pen, frame: Frame): void {
    const { columns, rows, pitch, pyramid } = frame;
    const { em } = this.layout;
    const { width, height } = pyramid.picture;
    const span = spanOf(pyramid.picture);
    const colour = this.palette.strikes[Shade.Floor];
    const size = Math.min(0.8 * em, pitch / 2);
    paintGridLines(pen, frame);
    for (let x = span - 1; x < width; x += span)
      pen.text(colour, { x: columns.centre(x), y: rows.edge(0) - size }, `${(x + 1) / span}`, {
        size,
        anchor: 'middle',
      });
    for (let y = span - 1; y < height; y += span)
      pen.text(colour, { x: columns.edge(0) - size / 2, y: rows.centre(y) }, `${(y + 1) / span}`, {
        size,
        anchor: 'end',
      });
  }

  private letter(pen: Pen, tile: PagePart): void {
    const { figure, layout, palette } = this;
    const { em } = layout;
    const place = (point: Point): Point => moved(point, -tile.x, -tile.y);
    const centred = (at: Point, text: string | undefined, size: number, bold = false): void => {
      if (!text) return;
      const fitting = size * Math.min(1, layout.panelWidth / widthOf(text, size));
      pen.text(palette.text, place(at), text, { size: fitting, anchor: 'middle', bold });
    };
    if (figure.heading)
      pen.text(palette.text, place(layout.heading), figure.heading, {
        size: 1.4 * em,
        anchor: 'start',
        bold: true,
      });
    figure.panels.forEach(({ title, counts }, index) => {
      centred(layout.panels[index].title, title, 1.15 * em, true);
      centred(layout.panels[index].counts, counts, em);
    });
    for (const entry of layout.legend) {
      if (entry.shade !== undefined) swatch(pen, palette, place(entry.at), entry.shade, em);
      pen.text(palette.text, moved(place(entry.at), indentOf(entry, em), 0), entry.name, {
        size: em,
        anchor: 'start',
      });
    }
    for (const { text, at } of layout.caption)
      pen.text(palette.text, place(at), text, { size: em, anchor: 'middle' });
  }
}
