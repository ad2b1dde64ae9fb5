import { GIFEncoder } from 'gifenc';
import type { Drawing } from '../../read/read';
import type { Label } from '../../solve/label';
import { Race } from '../../solve/race';
import type { Run } from '../../solve/solve';
import { during, type Task } from '../../task';
import { english } from '../../words/translate';
import { patchOf } from '../picture';
import { SHADES } from '../shade';
import { ColourTable } from './colour-table';
import { type Figure, stepFigure } from './figure';
import type { Medium } from './layout';
import { Page, pyramidsOf } from './page';
import { drawPixels } from './pixels';

/** A longer run takes several steps in each frame. */
export const MOST_FRAMES = 120;

/** In milliseconds: the whole run, the bounds of one frame, and the rests at both ends. */
const LENGTH = 12_000;
const SLOWEST = 400;
const FIRST_REST = 800;
const LAST_REST = 3000;

/** No pixel has this colour, as all are opaque. It lets the frame before show. */
const CLEAR = 0;
const KEEP_FRAME = 1;

/** It grows by up to this much if that gives a cell room for a number. */
const MOST_GROWTH = 1.6;
const NUMBERED_PITCH = 19;

/** The pictures fill about this many pixels. A cell is a whole number of them, unless it is less than one. */
const screenFor = (label?: Label): Medium => ({
  pitchFor({ width, height }, span) {
    const pitch = Math.min(48, 1000 / width, 640 / height);
    if (label && pitch < NUMBERED_PITCH && pitch * MOST_GROWTH >= NUMBERED_PITCH) return NUMBERED_PITCH;
    return pitch < span ? pitch : Math.floor(pitch);
  },
  point: 1,
});

/** An animation of one run, or a race of several. */
export function* gifOf(
  drawing: Drawing,
  runs: readonly Run[],
  label?: Label,
  onTooSmall?: () => void,
): Task<Uint8Array> {
  const race = yield* during(0, 0.1, Race.record(runs));
  // Frames skip steps, so the words for one would not tell what has happened.
  const figure = (): Figure => ({
    ...stepFigure(english, drawing, race, label),
    caption: undefined,
    onTooSmall,
  });
  const page = yield* during(0.1, 0.1, pageFor(race, figure));
  const { width, height } = page.layout;
  const frames = Math.min(MOST_FRAMES - 1, race.steps);
  const encoder = GIFEncoder();
  const indexes = new Uint8Array(width * height);
  const [pixels, shown] = [new Int32Array(indexes.length), new Int32Array(indexes.length)];

  for (let frame = 0; frame <= frames; frame++) {
    const progress = 0.1 + (0.9 * frame) / (frames + 1);
    yield* during(progress, progress, advance(page, race, Math.round((frame * race.steps) / (frames || 1))));
    page.figure = figure();
    yield* during(progress, progress, drawPixels(page, { x: 0, y: 0, width, height }, pixels));
    keepChanges(pixels, shown);
    const colours = new ColourTable([
      CLEAR,
      ...(frame ? [] : [...page.palette.fills, ...page.palette.grounds]),
    ]);
    colours.convert(pixels, indexes);
    yield progress;
    const delay =
      frame === frames ? LAST_REST : frame === 0 ? FIRST_REST : Math.min(SLOWEST, LENGTH / frames);
    const options = { transparent: frame > 0, transparentIndex: 0, dispose: KEEP_FRAME };
    encoder.writeFrame(indexes, width, height, { palette: colours.channels, delay, ...options });
  }
  encoder.finish();
  return encoder.bytes();
}

/** The legend stays the same throughout, so it explains what the end, the middle and the beginning show. */
function* pageFor(race: Race, figure: () => Figure): Task<Page> {
  const shown = new Set<number>();
  for (let step = race.steps; ; step = step === race.steps ? step >> 1 : 0) {
    yield* race.travel(step);
    const pyramids = yield* pyramidsOf(figure());
    for (const shade of SHADES) if (pyramids.some((pyramid) => pyramid.holds(shade))) shown.add(shade);
    if (step === 0)
      return new Page(english, figure(), pyramids, screenFor(figure().label), (shade) => shown.has(shade));
  }
}

function* advance({ figure, pyramids }: Page, race: Race, step: number): Task<void> {
  const before = race.lanes.map(({ at }) => at);
  yield* race.travel(step);
  for (const [index, lane] of race.lanes.entries())
    yield* pyramids[index].patch(yield* patchOf(figure.panels[index].scene, lane, before[index], lane.at));
}

/** Clears the pixels that are as shown, and takes the others as shown from now on. */
function keepChanges(pixels: Int32Array, shown: Int32Array): void {
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === shown[at]) pixels[at] = CLEAR;
    else shown[at] = pixels[at];
  }
}
