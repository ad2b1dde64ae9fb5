import { CellWriter, WALL_NAME } from '../edit/cell-writer';
import { rowGlue } from '../edit/rows';
import type { TextEdit } from '../edit/text-edit';
import { CLOCKWISE, COL_CHANGE, ROW_CHANGE } from '../maze/direction';
import type { Drawing } from '../read/read';
import { isAt, type Sketch } from './sketch';

/** Writes a sketch's rows in place of a sample's. */
export type Imitation = (sketch: Sketch) => TextEdit;

/** `costs` are the symbols of a sketch's cells from 2 up. It gives nothing for a form that it cannot write. */
export function imitationOf(
  source: string,
  drawing: Drawing,
  costs: readonly string[],
): Imitation | undefined {
  const { sheet, grid, layout, ends, openings } = drawing;
  if (sheet.rooms) return roomsLike(source, drawing);
  const writer = new CellWriter(drawing);
  if (sheet.lattice?.sharesLines || (grid.thin && writer.drawsBoxes) || sheet.stated.pointers)
    return undefined;
  const { text, starts, ends: stops, whole } = layout.strips;
  const { spans, count } = layout.cut(0);
  const [lead, trail] = [text.slice(starts[0], spans[0]), text.slice(spans[2 * count - 1], stops[0])];
  const post = text.slice(spans[0], spans[1]);
  const doors = [drawing.start, drawing.goals?.[0]].map((room) =>
    CLOCKWISE.find((way) => openings.has(Number(room) + grid.deltas[way])),
  );

  return ({ rows, start, goal }) => {
    const nameAt = (y: number, x: number): string => {
      const mark = isAt(start, y, x) ? ends.start : isAt(goal, y, x) ? ends.goal : undefined;
      const isDoor = doors.some(
        (way, index) =>
          way !== undefined && isAt([start, goal][index], y - ROW_CHANGE[way], x - COL_CHANGE[way]),
      );
      return mark?.marks?.[0].name ?? [isDoor ? ' ' : WALL_NAME, writer.floor, ...costs][rows[y][x]];
    };
    const lines = rows.flatMap((row, y) => {
      const { first, end } = layout.stripsOf(grid.thin ? y % 2 : 0);
      return Array.from({ length: end - first }, (_, below) => {
        const cells = row.map((cell, x) =>
          grid.thin && (x | y) % 2 === 0 ? post : writer.spell(below && cell ? ' ' : nameAt(y, x), first, x),
        );
        return lead + cells.join(writer.glue) + trail;
      });
    });
    return { ...whole, text: lines.join(rowGlue(drawing)) };
  };
}

/** A number for each room, made from the first room's by changing its walls. */
function roomsLike(text: string, { sheet, grid }: Drawing): Imitation | undefined {
  const { rewrite, spanOf, isGrid } = sheet.rooms ?? {};
  if (!rewrite || !spanOf || !isGrid) return undefined;
  const sidesOf = (isWall: (way: number) => boolean): number =>
    CLOCKWISE.reduce((sides, way) => sides | (+isWall(way) << way), 0);
  const own = sidesOf((way) => !grid.canMove(grid.cellAt([1, 1]), way));
  const [glue, lineEnd] = [1, grid.cols].map((room) => text.slice(spanOf(room - 1).to, spanOf(room).from));
  const isRoom = (_: unknown, at: number): boolean => at % 2 === 1;
  return ({ rows }) => {
    const numbers = rows.map((row, y) =>
      row.map(
        (_, x) => rewrite(0, own ^ sidesOf((way) => !rows[y + ROW_CHANGE[way]]?.[x + COL_CHANGE[way]])).text,
      ),
    );
    const lines = numbers.filter(isRoom).map((row) => row.filter(isRoom).join(glue));
    return { from: spanOf(0).from, to: spanOf(grid.rows * grid.cols - 1).to, text: lines.join(lineEnd) };
  };
}
