import assert from 'node:assert/strict';
import { newMaze } from '../../src/core/edit/new-maze';
import { DEFAULT_RECIPE } from '../../src/core/generate/generate';
import { read } from '../../src/core/read/read';
import { type Picture, pictureOf } from '../../src/core/render/picture';
import { replayScene } from '../../src/core/render/views';
import { Race } from '../../src/core/solve/race';
import { solve } from '../../src/core/solve/solve';
import { finish } from '../../src/core/task';
import { FrameSender } from '../../src/editor/panels/frames';
import { Playback } from '../../src/editor/state/playback';
import type { LaneUpdate } from '../../src/protocol/preview';
import { eventually } from './support';

/** What the preview's page makes of its messages. */
class Page {
  readonly pictures: Picture[] = [];
  patches = 0;

  readonly receive = (lanes: LaneUpdate[]): void =>
    lanes.forEach(({ picture, patch }, lane) => {
      if (picture) this.pictures[lane] = picture;
      if (patch) this.patches++;
      patch?.indexes.forEach((index, at) => (this.pictures[lane].shades[index] = patch.shades[at]));
    });
}

describe("the preview's frames", () => {
  for (const [style, ...solvers] of [
    ['hash', 'tremaux'],
    ['thin', 'bfs', 'dead-end'],
  ] as const) {
    it(`keep up with ${solvers.join(' and ')} on a ${style} maze, moving to and fro while they are drawn`, async () => {
      // Large enough for a picture to take several turns.
      const recipe = { ...DEFAULT_RECIPE, algorithm: 'eller', rows: 700, cols: 700, loops: 0.2 } as const;
      const { drawing, maze } = finish(read(finish(newMaze(recipe, style))));
      assert.ok(drawing && maze);
      const race = finish(Race.record(solvers.map((solver) => finish(solve(maze, { solver, seed: 1 })))));
      const scenes = () => race.lanes.map((lane) => replayScene(drawing, lane));
      const page = new Page();
      const sender = new FrameSender(page.receive);
      const playback = new Playback(race, new AbortController().signal, () =>
        sender.send({ scenes: scenes(), race }),
      );

      // The first step, and each long jump, is drawn whole. The steps after it come while that goes on.
      for (const steps of [
        [5000, 9000, 100, 5000],
        [5001, 4000],
        [Infinity, 50_000, 49_000],
      ]) {
        for (const step of steps) {
          playback.seek(step);
          await new Promise((resolve) => setTimeout(resolve, 5));
        }
        await eventually(() => race.at, steps.at(-1));
        const wanted = scenes().map((scene) => finish(pictureOf(scene)).shades);
        await eventually(
          () =>
            wanted.every(
              (shades, lane) => page.pictures[lane] && !Buffer.compare(page.pictures[lane].shades, shades),
            ),
          true,
        );
      }
      assert.ok(page.patches > 0);
    });
  }
});
