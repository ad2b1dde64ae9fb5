import { DOWN, RIGHT } from '../maze/direction';
import { during, type Task } from '../task';
import type { Carver } from './carver';

/** Takes the walls in random order, and removes each one whose two sides are not yet connected. */
export function* kruskal(carver: Carver): Task<void> {
  const { rows, cols, size } = carver;
  // A wall is twice the number of the room above or left of it, plus one if it is below that room.
  const walls = new Int32Array(2 * size - rows - cols);
  // A room's parent in its set; at the root, minus the size of the set.
  const parents = new Int32Array(size);
  let left = 0;
  const listing = carver.scan((room, row, col) => {
    const index = row * cols + col;
    carver.open(room);
    parents[index] = -1;
    if (col + 1 < cols) walls[left++] = 2 * index;
    if (row + 1 < rows) walls[left++] = 2 * index + 1;
  });
  yield* during(0, 0.1, listing);

  const step = (): boolean => {
    const pick = carver.random(left);
    const index = walls[pick] >> 1;
    const below = walls[pick] & 1;
    walls[pick] = walls[--left];
    if (unite(parents, index, index + (below ? cols : 1)))
      carver.breach(carver.nthRoom(index), below ? DOWN : RIGHT);
    return left > 0;
  };
  yield* carver.work(step, () => 1 - (0.9 * left) / walls.length);
}

/** Merges the sets of two rooms, unless they are one set already. */
function unite(parents: Int32Array, one: number, other: number): boolean {
  const a = rootOf(parents, one);
  const b = rootOf(parents, other);
  if (a === b) return false;
  const larger = parents[a] < parents[b] ? a : b;
  const smaller = a + b - larger;
  parents[larger] += parents[smaller];
  parents[smaller] = larger;
  return true;
}

function rootOf(parents: Int32Array, index: number): number {
  let root = index;
  while (parents[root] >= 0) root = parents[root];
  for (let at = index; at !== root;) {
    const parent = parents[at];
    parents[at] = root;
    at = parent;
  }
  return root;
}
