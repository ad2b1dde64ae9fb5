import { CLOCKWISE, opposite } from '../maze/direction';
import type { Drawing } from '../read/read';
import type { TextEdit } from './text-edit';

/** Flips walls where each room gives its own, so that the rooms on both sides still agree. */
export function flipRoomWalls({ grid, sheet }: Drawing, walls: readonly number[]): TextEdit[] {
  const flipped = new Map<number, number>();
  for (const wall of walls) {
    for (const direction of CLOCKWISE) {
      const cell = wall + grid.deltas[direction];
      const [row, col] = grid.position(cell);
      if (!grid.isRoom(cell) || !grid.contains([row, col])) continue;
      const room = (row - 1) * grid.cols + col - 1;
      flipped.set(room, (flipped.get(room) ?? 0) ^ (1 << opposite(direction)));
    }
  }
  return [...flipped].flatMap(([room, sides]) => sheet.rooms?.rewrite?.(room, sides) ?? []);
}
