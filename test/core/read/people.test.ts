import assert from 'node:assert/strict';
import fc from 'fast-check';
import { reread } from '../../../src/core/edit/reread';
import { survey } from '../../../src/core/read/survey';
import { finish } from '../../../src/core/task';
import { BLOCK_FORMS, pictureOf, readOf, THIN_FORMS } from '../../support/forms';
import { draw, mazeOf } from '../../support/mazes';
import { hasRoute } from '../../support/oracle';
import { corridors, diceOf, drawnBy, drawnByPeople, KINDS } from '../../support/people';

const settings = { seed: 1, numRuns: Number(process.env.MAZE_RUNS ?? 150) };

const spelt = (symbols: string, separator: string) => (rows: string[]) =>
  rows.map((row) => [...row].map((cell) => symbols['#.SE'.indexOf(cell)]).join(separator)).join('\n');

const DIGIT_FORMS = Object.fromEntries(
  ['10SE', '01SE', '1023', '0123'].flatMap((symbols) =>
    ['', ' ', ','].map((separator) => [`${symbols} split by "${separator}"`, spelt(symbols, separator)]),
  ),
);
const FORMS = { ...BLOCK_FORMS, ...DIGIT_FORMS };

/** The text reads as the picture, or asks and has a choice that does. No choice needs another answer. */
function assertSameOrAsked(text: string, picture: string): 'same' | 'asked' {
  const reading = readOf(text);
  const [question] = reading.problems;
  const pictures = question?.choices
    ?.map(({ keys }) => readOf(text, keys))
    .map((answer) => answer.maze && pictureOf(answer)) ?? [pictureOf(reading)];
  assert.ok(
    pictures.includes(picture) && pictures.every(Boolean) && pictures.length <= 4,
    `${text}\ngives\n${pictures.join('\n\n')}`,
  );
  return question ? 'asked' : 'same';
}

/**
 * Some texts are two ordinary mazes at once: one with floor all round its edge is a framed maze in the other digit,
 * and one of 0s with no route is open ground with a few 1s. A grid of a few cells may be a header.
 */
function isTwoMazes(name: string, rows: string[]): boolean {
  const border =
    rows[0] +
    rows.at(-1) +
    rows
      .slice(1, -1)
      .map((row) => row[0] + row.at(-1))
      .join('');
  const [all, gaps] = [border.length, border.replaceAll('.', '').length];
  const isDigits = /[01]/.test(FORMS[name](['#.SE']));
  const isWalledByZeros = name.startsWith('01');
  if (Math.min(rows.length, rows[0].length) < (isDigits ? 3 : 2)) return true;
  const hasFloorAllRound = isWalledByZeros
    ? gaps <= Math.max(2, all * 0.15)
    : !border.includes('#') && rows.join('').split('#').length > rows.length;
  return isDigits && (hasFloorAllRound || (isWalledByZeros && !hasRoute(mazeOf(rows.join('\n')))));
}

/** Where floor is a space or a cell is doubled, it takes an outer wall to show how far the maze reaches. */
const NEEDS_FRAME = ['spaces', 'stars', 'twoColumns'];
/** These say where their rows are, so even one row or column is clear. */
const SIZED = ['dots', 'sized', 'java', 'json', 'console', 'movingAi'];
const suits = (name: string, kind: string) => !NEEDS_FRAME.includes(name) || kind === 'framed';

describe('a maze as people draw it reads back the same, or is asked about:', () => {
  for (const [name, write] of Object.entries(FORMS)) {
    it(name, () => {
      const drawings = drawnByPeople(3).filter(
        ({ kind, rows }) => suits(name, kind) && !isTwoMazes(name, rows),
      );
      fc.assert(
        fc.property(drawings, ({ rows }) => void assertSameOrAsked(write(rows), rows.join('\n'))),
        settings,
      );
    });
  }

  it('at every size from 1 to 70, in every form', () => {
    for (let size = 1; size <= 70; size++) {
      for (const [height, width] of [
        [size, 7],
        [7, size],
      ]) {
        for (const [index, [name, write]] of Object.entries(FORMS).entries()) {
          const kind = NEEDS_FRAME.includes(name) ? 'framed' : KINDS[(size + index) % KINDS.length];
          const { rows } = drawnBy(kind, height, width, size) ?? {};
          if (rows && !(isTwoMazes(name, rows) && !SIZED.includes(name)))
            assertSameOrAsked(write(rows), rows.join('\n'));
        }
        const rows = corridors(height, width, size);
        for (const write of Object.values(THIN_FORMS))
          assert.equal(pictureOf(readOf(write(rows))), rows.join('\n'));
      }
    }
  });

  it('with costs anywhere, in our own format', () => {
    const property = fc.property(
      drawnByPeople(),
      fc.nat(),
      fc.constantFrom(0.1, 0.5, 1),
      ({ rows }, seed, share) => {
        const dice = diceOf(seed);
        const text = rows
          .join('\n')
          .replace(/\./g, () => (dice() < share ? `${2 + Math.floor(dice() * 8)}` : '.'));
        assertSameOrAsked(text, text);
      },
    );
    fc.assert(property, { ...settings, numRuns: settings.numRuns * 5 });
  });
});

describe('an ordinary maze is not asked about:', () => {
  const sides = fc.noBias(fc.integer({ min: 4, max: 30 }));

  it('a framed one, with either digit as wall, and with a route or none', () => {
    const property = fc.property(
      sides,
      sides,
      fc.nat(999),
      fc.boolean(),
      fc.constantFrom(...Object.values(DIGIT_FORMS)),
      (height, width, seed, isBlocked, write) => {
        const rows = corridors(height, width, seed).map((row, y) =>
          isBlocked && y === 4 ? '#'.repeat(row.length) : row,
        );
        assert.equal(pictureOf(readOf(write(rows))), rows.join('\n'));
      },
    );
    fc.assert(property, settings);
  });

  it('open ground of 0s with one straight wall, from corner to corner', () => {
    const property = fc.property(
      sides,
      sides,
      fc.nat(),
      fc.constantFrom('', ' ', ','),
      (height, width, seed, separator) => {
        const dice = diceOf(seed);
        const [wall, top] = [1 + Math.floor(dice() * (width - 2)), Math.floor(dice() * 3)];
        const bottom = top ? height - Math.floor(dice() * 2) : height - 1 - Math.floor(dice() * 2);
        const rows = Array.from({ length: height }, (_, y) =>
          Array.from({ length: width }, (_, x) => (x === wall && y >= top && y < bottom ? '#' : '.')).join(
            '',
          ),
        );
        assert.equal(pictureOf(readOf(spelt('10', separator)(rows))), `S${rows.join('\n').slice(1, -1)}E`);
      },
    );
    fc.assert(property, { ...settings, numRuns: settings.numRuns * 3 });
  });
});

it("one cell's edit never changes another cell's meaning while the document is open", () => {
  const forms = [...Object.values(DIGIT_FORMS), spelt('1000', ' '), spelt('0111', ','), spelt('#...', '')];
  const property = fc.property(
    drawnByPeople(4),
    fc.constantFrom(...forms),
    fc.noBias(fc.nat(999)),
    ({ rows }, write, spot) => {
      const before = readOf(write(rows));
      fc.pre(!!before.maze);
      const { grid, start } = before.maze;
      const [y, x] = [spot % grid.rows, Math.floor(spot / grid.rows) % grid.cols];
      fc.pre(
        '#.'.includes(rows[y][x]) &&
          grid.at(y, x) !== start &&
          !grid.isGoal(grid.at(y, x)) &&
          !before.maze.lastRow,
      );
      const edited = rows.with(
        y,
        rows[y].slice(0, x) + (rows[y][x] === '#' ? '.' : '#') + rows[y].slice(x + 1),
      );
      const { maze, problems } = finish(reread(finish(survey(write(edited))), {}, 0, before));
      assert.ok(maze, `${write(edited)}\n${problems[0]?.code}`);
      const [old, now] = [before.maze, maze].map((each) =>
        draw(each, (cell) => cell === grid.at(y, x) && '?'),
      );
      assert.equal(now, old);
    },
  );
  fc.assert(property, { ...settings, numRuns: settings.numRuns * 10 });
});
