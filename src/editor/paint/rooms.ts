import { Position } from 'vscode';
import { CLOCKWISE } from '../../core/maze/direction';
import type { RoomPlaces } from '../../core/read/forms/form';
import type { Drawing } from '../../core/read/read';
import { type Scene, shadeOf } from '../../core/render/scene';
import { Shade } from '../../core/render/shade';
import type { Session } from '../state/session';
import type { Decorations, Viewport } from './decorations';
import { roomWallsStyle, shadeStyle } from './styles';

/** Paints a maze that has one number for each room: its shade behind that number, and its walls round it. */
export function paintRooms(
  session: Session,
  drawing: Drawing,
  rooms: RoomPlaces,
  scene: Scene,
  view: Viewport,
  decorations: Decorations,
  hasWalls: boolean,
): void {
  const { grid, openings } = drawing;
  const { rows, cols } = grid;
  const [top, bottom] = [view.top, view.bottom].map((line) => session.offsetAt(new Position(line, 0)));
  for (let row = 0; row < rows; row++) {
    const lineStart = rooms.spanOf(row * cols).from;
    if (lineStart < top || lineStart > bottom) continue;
    for (let col = 0; col < cols; col++) {
      const span = rooms.spanOf(row * cols + col);
      if (span.from - lineStart > view.right) break;
      if (span.to - lineStart < view.left) continue;
      const cell = grid.cellAt([row + 1, col + 1]);
      const range = session.rangeOf({
        from: span.from,
        to: col + 1 < cols ? rooms.spanOf(row * cols + col + 1).from : span.to,
      });
      const shade = shadeOf(scene, cell);
      if (shade !== Shade.Floor) decorations.add(`shade ${shade}`, () => shadeStyle(shade), range);
      const sides = CLOCKWISE.map((direction) => cell + grid.deltas[direction]).map(
        (side) => !grid.isOpen(side) && !openings.has(side),
      );
      // The editor joins neighbouring ranges of one style, and the wall between them would go.
      if (hasWalls) decorations.add(`walls ${sides.join()} ${col % 2}`, () => roomWallsStyle(sides), range);
    }
  }
}
