import assert from 'node:assert/strict';
import { solvabilityOf } from '../../../src/core/analyze/solvability';
import type { Maze } from '../../../src/core/maze/maze';
import { Shade } from '../../../src/core/render/shade';
import { textRows } from '../../../src/core/render/text';
import { runScene } from '../../../src/core/render/views';
import { finish } from '../../../src/core/task';
import { runOf } from '../../support/mazes';
import { readingOf } from '../edit/forms';
import { drawingOf } from '../edit/support';

/** Lines are joined by `/`. */
function drawn(picture: string, paint?: Parameters<typeof textRows>[2]) {
  const text = picture.replaceAll('/', '\n');
  const [drawing, run] = [drawingOf(text), runOf(readingOf(text).maze as Maze, 'backtrack')];
  const scene = runScene(drawing, run, finish(solvabilityOf(run.maze, run)).blockage);
  return [...textRows(drawing, scene, paint)].join('/');
}

describe('a run as text', () => {
  const cases = [
    ['marks the path and what was backtracked', 'S../.##/..E', 'S~~/*##/**E'],
    ['takes another mark where * is wall', '*****/*S E*/*****', '*****/*SoE*/*****'],
    ['keeps separators, and marks implied endpoints', '0,0,0/1,1,0/1,1,0', 'S,*,*/1,1,*/1,1,E'],
    ['writes out trimmed floor', '####/#S/###/#E/####', '####/#S**/###*/#E**/####'],
    [
      'keeps two columns to a cell',
      '# # # #/# S/# # #/# E/# # # #',
      '# # # #/# S * */# # # */# E * */# # # #',
    ],
    [
      'goes through the gaps of thin walls',
      '+--+--+--+/|S     E |/+--+--+--+',
      '+--+--+--+/|S ** *E |/+--+--+--+',
    ],
    ['points to the wall to open', 'S.#E', 'S?!E'],
  ];
  for (const [title, before, after] of cases) it(title, () => assert.equal(drawn(before), after));

  it('has arrows on a painted path that runs beside itself', () =>
    assert.equal(
      drawn('S../.../E..', (_, text) => text),
      'S>v/v<v/E^<',
    ));

  it('leaves the path to the paint, where there is one', () =>
    assert.equal(
      drawn('S../.##/..E', (shade, text) => (shade === Shade.Path ? `<${text}>` : text)),
      'S~~/<.>##/<..>E',
    ));
});
