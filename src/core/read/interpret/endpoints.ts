import type { Tally } from '../cells/symbol-grid';
import { isNumber, SPACE } from '../text/alphabet';
import { guess, type Role, ROLES } from '../text/problem';
import { isOneCharacter } from '../text/symbols';
import { customEnds, doorsOf, implied } from './customs';
import {
  cellsOf,
  type End,
  type Ends,
  type Evidence,
  type Legend,
  type Meaning,
  MOST_MARKS,
} from './evidence';
import { atMarks, byKey, byNumbers } from './stated-ends';

/** Something that may be an endpoint, though nothing says which: an unknown symbol, or one pair of numbers. */
interface Clue {
  isLone: boolean;
  as: (role: Role) => End;
}

const OTHER = { start: 'goal', goal: 'start' } as const;

const signature = ({ start, goal }: Ends): string =>
  [start, goal]
    .map((end) => String(end?.cells))
    .sort()
    .join(' ');

/**
 * The endpoints that a grid may have with these walls, the likeliest first. Each comes from a key; or from a mark,
 * a label or numbers; or from a symbol that is left over; or from custom. If one is lacking, that is the one meaning.
 */
export function meaningsOf(evidence: Evidence, legend: Legend): Meaning[] {
  const given = { start: byKey('start', evidence, legend), goal: byKey('goal', evidence, legend) };
  const all = statedEnds(evidence, legend).flatMap((own) => {
    const known = { start: given.start ?? own.start, goal: given.goal ?? own.goal };
    if (known.start && known.goal) return [known];
    const whole = complete(known, cluesIn(legend.others, known, evidence, legend), evidence, legend);
    const faint = whole.length
      ? whole
      : complete(
          known,
          cluesIn([...legend.others, ...legend.faint], known, evidence, legend),
          evidence,
          legend,
        );
    return faint.length ? faint : [known];
  });
  // Readings that only swap the endpoints are one.
  const distinct =
    all.length > 1
      ? all.filter((ends, index) => all.findIndex((other) => signature(other) === signature(ends)) === index)
      : all;
  return distinct.map((ends) => ({ legend, ends }));
}

/** What the file's marks, labels and numbers say. Where they disagree, each is a reading. */
function statedEnds(evidence: Evidence, legend: Legend): Ends[] {
  const { keys, numbered, sheet, symbols, grid } = evidence;
  const marked = (role: Role): (End | undefined)[] => {
    const [usual, ...rivals] = legend.marks[role];
    const pointer = sheet.stated.pointers?.[role];
    const gap = pointer === undefined ? undefined : symbols.layout.cellAt(pointer);
    if (!usual) return [gap && implied(role, [grid.roomNear(grid.at(gap.y, gap.x))], evidence)];
    // Beside `S` and `E` a `G` may be the goal, and so may any lone symbol if its usual letter is everywhere.
    const isTerrain = usual[0].count > (role === 'goal' ? MOST_MARKS : 2) && !evidence.convention;
    const others =
      keys.walls === undefined && (isTerrain || legend.marks[OTHER[role]].length)
        ? [...rivals, ...(isTerrain ? legend.others.map((tally) => [tally]) : [])]
        : [];
    const ends = [usual, ...others.filter(([{ count, name }]) => count === 1 && name !== '^')].map((marks) =>
      atMarks(role, marks, evidence),
    );
    if (isTerrain && role === 'goal') ends.reverse();
    const isPlain = (end: End): boolean =>
      ends.length === 1 && (role === 'start' ? /^[^*E]/i : /^[^.#X]/i).test(end.marks?.[0].name ?? '');
    return ends.map((end) =>
      isPlain(end) ? end : { ...end, guesses: [guess('mark', role, end.marks?.[0].name ?? '')] },
    );
  };
  const goals = marked('goal');
  const byMarks = marked('start').flatMap((start) => goals.map((goal) => ({ start, goal })));
  if (!numbered?.start && !numbered?.goal) return byMarks;

  const [marks] = byMarks;
  const byNumber = byNumbers(numbered, evidence, legend);
  const agrees = (ends: Ends): boolean =>
    ROLES.every(
      (role) => !marks[role] || !ends[role] || cellsOf(marks[role]).includes(cellsOf(ends[role])[0]),
    );
  const [agreed] = byNumber.some(agrees)
    ? [byNumber.filter(agrees)]
    : [undefined, 1]
        .map((base) =>
          byNumbers({ ...numbered, base: base as 1 | undefined }, evidence, legend).filter(agrees),
        )
        .filter(({ length }) => length);
  if (agreed)
    return agreed.map((ends) => {
      // An edit must change both the mark and its numbers.
      const [start, goal] = ROLES.map((role) =>
        marks[role] ? { ...marks[role], pairs: ends[role]?.pairs, base: ends[role]?.base } : ends[role],
      );
      return { start, goal };
    });
  return [
    ...byNumber.map((ends) => ({ start: ends.start ?? marks.start, goal: ends.goal ?? marks.goal })),
    marks,
  ];
}

function cluesIn(tallies: Tally[], known: Ends, evidence: Evidence, legend: Legend): Clue[] {
  const { symbols, grid, numbered } = evidence;
  const taken = ROLES.flatMap((role) => cellsOf(known[role]));
  const under = taken.map((cell) => symbols.at(grid.y(cell), grid.x(cell)));
  // Among many kinds of number, none is a mark.
  const isTiles = tallies.filter(({ name }) => isNumber(name)).length > 3;
  const clues = tallies
    .filter(
      ({ symbol, name, count }) =>
        count <= MOST_MARKS &&
        symbol !== SPACE &&
        !under.includes(symbol) &&
        (isNumber(name) ? !isTiles : grid.thin || isOneCharacter(name)),
    )
    .sort((a, b) => +a.name - +b.name || +(b.name === '@') - +(a.name === '@'))
    .slice(0, 4)
    .map((tally): Clue => ({
      isLone: tally.count === 1,
      as: (role) => ({ ...atMarks(role, [tally], evidence), guesses: [guess('mark', role, tally.name)] }),
    }));
  const { lone, isOrdered } = numbered ?? {};
  if (!lone) return clues;
  const as = (role: Role): End => byNumbers({ [role]: [lone], isOrdered }, evidence, legend)[0][role] as End;
  const [cell] = cellsOf(as('start'));
  // Numbers that name a mark's cell say nothing new.
  return taken.includes(cell) || clues.some((clue) => clue.as('goal').cells[0] === cell)
    ? clues
    : [{ isLone: true, as }, ...clues];
}

/** The ways to give a maze the endpoints that it lacks. */
function complete(known: Ends, clues: Clue[], evidence: Evidence, legend: Legend): Ends[] {
  const { grid } = evidence;
  const lone = clues.filter(({ isLone }) => isLone);
  const pairs = lone.flatMap((first, index) =>
    lone.slice(index + 1).map((second) => ({ start: first.as('start'), goal: second.as('goal') })),
  );
  const doorsBeside = (end?: End): number[][] =>
    doorsOf(evidence, legend).filter((door) => !door.some((cell) => cellsOf(end).includes(cell)));

  if (!known.start && !known.goal) {
    const customs = (): Ends[] => customEnds(evidence, legend);
    if (lone.length === 0) return customs();
    // Where there are other numbers too, two that stand once may be costs.
    if (pairs.length)
      return clues.length > lone.length && legend.isNumberGrid ? [...pairs, ...customs()] : pairs;
    const [start, goal] = ROLES.map((role) => lone[0].as(role));
    const few = clues.filter(({ isLone }) => !isLone).map((clue) => ({ start, goal: clue.as('goal') }));
    const doors = doorsBeside(goal).map((door) => ({ start: implied('start', door, evidence), goal }));
    const [first, last] = [grid.cellAt([1, 1]), grid.cellAt([grid.rows, grid.cols])];
    const isFree = (cell: number): boolean =>
      doors.length === 0 && !grid.thin && legend.isOpen(cell) && cell !== goal.cells[0];
    const corners = [
      isFree(first) && { start: implied('start', [first], evidence), goal },
      isFree(last) && { start, goal: implied('goal', [last], evidence) },
    ];
    if (few.length) return few;
    const byCorners = corners.filter((ends) => !!ends);
    return doors.length === 2
      ? [...customs(), ...doors]
      : [...doors, ...byCorners, ...(doors.length === 1 || grid.thin ? [] : customs())];
  }

  const role = known.start ? 'goal' : 'start';
  const other = known[OTHER[role]] as End;
  // A key moves one endpoint and leaves the other where it was. A mark says that the customs do not hold.
  const isMoved = other.source === 'key' || other.source === 'number';
  const marks =
    isMoved && pairs.length === 1
      ? [pairs[0][role]]
      : (role === 'start' ? lone : clues).map((clue) => clue.as(role));
  const doors =
    evidence.sheet.isTerrain || other.cells === 'last-row'
      ? []
      : doorsBeside(other).filter((door) => !marks.some((mark) => door.includes(cellsOf(mark)[0])));
  const customs = isMoved && marks.length === 0 && doors.length !== 1 ? customEnds(evidence, legend) : [];
  const anyDoor: End[] =
    role === 'goal' && doors.length > 1
      ? [{ source: 'custom', cells: doors.flat(), guesses: [guess('any-gap')] }]
      : [];
  const byCustom = customs.map(({ start, [role]: end }) =>
    end.cells === 'last-row'
      ? { ...end, guesses: [guess('gap-to-last-row', grid.position(cellsOf(other)[0] ?? cellsOf(start)[0]))] }
      : implied(role, end.cells, evidence),
  );
  if (other.cells === 'last-row' && byCustom.length === 0)
    doors.push(...doorsOf(evidence, legend).slice(0, 1));
  const ends = byCustom.length
    ? byCustom
    : [...marks, ...anyDoor, ...doors.slice(0, 3).map((door) => implied(role, door, evidence))];
  return ends.map((end) => ({ ...known, [role]: end }));
}
