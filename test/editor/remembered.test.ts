import assert from 'node:assert/strict';
import type { Memento } from 'vscode';
import { read } from '../../src/core/read/read';
import { finish } from '../../src/core/task';
import { Memory } from '../../src/editor/state/memory';
import { Remembered } from '../../src/editor/state/remembered';
import { closeAll, lines, open } from './support';

const mementoOf = (store: Map<string, unknown>) =>
  ({
    keys: () => [...store.keys()],
    get: (key: string) => store.get(key),
    update: async (key: string, value: unknown) => void (value ? store.set(key, value) : store.delete(key)),
  }) as Memento;

describe('a reading that version 1 remembered', () => {
  afterEach(closeAll);

  it('still applies, and is kept in the new way from its next change', async () => {
    const document = await open(lines('7,12,7', '7,40,7', '7,7,7'), 'tiles.csv');
    const keys = { walls: '12, 40', start: [1, 1], goal: [[1, 3]] };
    const store = new Map([[`overrides ${document.uri}`, keys]]);
    const remembered = new Remembered(new Memory(mementoOf(store)), document);
    const { maze, drawing } = finish(read(document.getText(), remembered.pinned[0].keys));
    assert.deepEqual(
      [drawing.legend.walls.toSorted(), maze.grid.position(maze.start)],
      [
        ['12', '40'],
        [1, 1],
      ],
    );

    await remembered.act(
      async () => false,
      ([first]) => [{ ...first, keys: { ...first.keys, moves: 8 } }],
    );
    assert.deepEqual([...store], [[`pinned ${document.uri}`, [{ at: 0, keys: { ...keys, moves: 8 } }]]]);
  });
});
