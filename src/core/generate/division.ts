import { IntList } from '../int-list';
import { LEFT, UP } from '../maze/direction';
import type { Task } from '../task';
import type { Carver } from './carver';

/** Splits each chamber across its longer side by a wall with one door. The walls stand already, so it digs the doors. */
export function* division(carver: Carver): Task<void> {
  const { random } = carver;
  const chambers = new IntList();
  const add = (top: number, left: number, rows: number, cols: number): void => {
    if (rows * cols === 1) return carver.open(carver.room(top, left));
    chambers.push(cols);
    chambers.push(rows);
    chambers.push(left);
    chambers.push(top);
  };
  const split = (top: number, left: number, rows: number, cols: number): void => {
    if (rows === cols ? random(2) === 0 : rows > cols) {
      const cut = 1 + random(rows - 1);
      carver.breach(carver.room(top + cut, left + random(cols)), UP);
      add(top, left, cut, cols);
      add(top + cut, left, rows - cut, cols);
    } else {
      const cut = 1 + random(cols - 1);
      carver.breach(carver.room(top + random(rows), left + cut), LEFT);
      add(top, left, rows, cut);
      add(top, left + cut, rows, cols - cut);
    }
  };
  add(0, 0, carver.rows, carver.cols);
  yield* carver.work(() => {
    split(chambers.pop(), chambers.pop(), chambers.pop(), chambers.pop());
    return chambers.length > 0;
  });
}
