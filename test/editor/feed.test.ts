import assert from 'node:assert/strict';
import { newMaze } from '../../src/core/edit/new-maze';
import { DEFAULT_RECIPE } from '../../src/core/generate/generate';
import { read } from '../../src/core/read/read';
import { type Picture, pictureOf } from '../../src/core/render/picture';
import { replayScene } from '../../src/core/render/views';
import { Replay } from '../../src/core/solve/replay';
import { solve } from '../../src/core/solve/solve';
import { finish } from '../../src/core/task';
import { Feed } from '../../src/editor/panels/feed';
import { Playback } from '../../src/editor/state/playback';
import type { ToPreview } from '../../src/protocol/preview';
import { eventually } from './support';

/** What the preview's page makes of its messages. */
class Page {
  picture?: Picture;
  patches = 0;

  readonly receive = (message: ToPreview): void => {
    if (message.type === 'picture') this.picture = message.picture;
    if (message.type !== 'patch') return;
    const { shades, tallies } = this.picture as Picture;
    this.patches++;
    message.indexes.forEach((index, at) => {
      shades[index] = message.shades[at];
      if (tallies && message.tallies) tallies[index] = message.tallies[at];
    });
  };
}

describe("the preview's feed", () => {
  for (const [style, solver] of [
    ['hash', 'tremaux'],
    ['thin', 'bfs'],
    ['thin', 'dead-end'],
  ] as const) {
    it(`keeps up with ${solver} on a ${style} maze that moves to and fro while it is drawn`, async () => {
      // Large enough for a picture to take several turns.
      const recipe = { ...DEFAULT_RECIPE, algorithm: 'eller', rows: 700, cols: 700, loops: 0.2 } as const;
      const { drawing, maze } = finish(read(finish(newMaze(recipe, style))));
      assert.ok(drawing && maze);
      const replay = finish(Replay.record(finish(solve(maze, { solver, seed: 1 }))));
      const page = new Page();
      const feed = new Feed(page.receive);
      const playback: Playback = new Playback(replay, new AbortController().signal, () =>
        feed.send({ scene: replayScene(drawing, replay), playback }),
      );

      // The first step, and each long jump, is drawn whole. The steps after it come while that goes on.
      for (const steps of [
        [5000, 9000, 100, 5000],
        [5001, 4000],
        [Infinity, 50_000, 49_000],
      ]) {
        for (const step of steps) playback.seek(step);
        await eventually(() => replay.at, steps.at(-1));
        const { shades, tallies = shades } = finish(pictureOf(replayScene(drawing, replay)));
        const isEqual = (sent: Uint8Array | undefined, wanted: Uint8Array) =>
          !!sent && !Buffer.compare(sent, wanted);
        await eventually(
          () => isEqual(page.picture?.shades, shades) && isEqual(page.picture?.tallies ?? shades, tallies),
          true,
        );
      }
      assert.ok(page.patches > 0);
    });
  }
});
