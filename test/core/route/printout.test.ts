import assert from 'node:assert/strict';
import { checkRoute } from '../../../src/core/analyze/route/check';
import { type Printout, PrintoutReader } from '../../../src/core/analyze/route/printout';
import { finish } from '../../../src/core/task';
import { readOf } from '../../support/forms';

const LENGTH = 300;
const reading = readOf(`S${'.'.repeat(LENGTH - 2)}E\n${'#'.repeat(LENGTH)}`);
const path = Array.from({ length: LENGTH }, (_, index) => [1, index + 1]);
const json = (fields: object) => JSON.stringify({ status: 'solved', ...fields });

const verdictOf = (printed: string | Printout) => finish(checkRoute(printed, reading.maze, reading));

function inPieces(text: string, size: number): Printout {
  const reader = new PrintoutReader();
  for (let at = 0; at < text.length; at += size) reader.add(text.slice(at, at + size));
  return reader.end();
}

describe('a printout that comes in pieces', () => {
  const shrinking = {
    'our JSON': json({ goals: path, moves: LENGTH - 1, path }),
    'a wrong length': json({ moves: 7, path }),
    'a jump': json({ path: path.toSpliced(150, 1) }),
    'a route from the goal': json({ path: path.toReversed() }),
    "Python's JSON": json({ path }).replace(/[,:]/g, '$& '),
    'our SVG': `<svg><title>Solved in 299 moves</title>${'<rect/>'.repeat(999)}</svg>`,
  };
  const others = {
    'a triple among the pairs': json({ path: path.with(150, [1, 151, 0]) }),
    'a negative number': json({ path: path.with(150, [-1, 151]) }),
    'an earlier field that is the route': json({ route: path.slice(0, 99), path }),
    'JSON that is cut short': json({ path }).slice(0, 1501),
    'no route': json({ goals: path, moves: null, path: [] }),
    words: `Route:\n${'right '.repeat(LENGTH - 1)}`,
  };

  for (const [title, text] of Object.entries({ ...shrinking, ...others }))
    it(`is judged as the whole is: ${title}`, () => {
      for (const size of [1, 7, 100, text.length])
        assert.deepEqual(verdictOf(inPieces(text, size)), verdictOf(text));
    });

  it('keeps little of a long list or a drawing as text', () => {
    for (const [title, text] of Object.entries(shrinking))
      assert.ok(inPieces(text, 100).text.length < 300, title);
  });
});
