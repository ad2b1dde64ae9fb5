import assert from 'node:assert/strict';
import { DOWN, LEFT, RIGHT } from '../../../src/core/maze/direction';
import { linksOf } from '../../../src/preview/model/route';
import { block, thin } from './pictures';

const DOWN_RIGHT = 5;
const UP_LEFT = 7;

describe('the preview’s ribbon', () => {
  it('joins the path to the start, and goes round a corner without cutting it', () => {
    assert.deepEqual(linksOf(block('S**', '..*'), 1, 0), [RIGHT, LEFT]);
  });

  it('runs diagonally through open ground, but not between walls', () => {
    assert.deepEqual(linksOf(block('*..', '.*.', '..G'), 1, 1), [UP_LEFT, DOWN_RIGHT]);
    assert.deepEqual(linksOf(block('*#', '#*'), 0, 0), []);
  });

  it('passes a goal that it does not end on', () => {
    const picture = block('***', 'GG#');
    assert.deepEqual(linksOf(picture, 1, 0), [RIGHT, LEFT]);
  });

  it('joins thin rooms only through a gap that is on the path', () => {
    const picture = thin('#####', '#*.*#', '#*.*#', '#***#', '#####');
    assert.deepEqual(linksOf(picture, 1, 1), [DOWN]);
  });
});
