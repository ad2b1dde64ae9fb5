import { hasCosts, type Maze } from '../../maze/maze';
import type { Drawing, Reading } from '../../read/read';
import { splitLines } from '../../read/text/lines';
import type { Task } from '../../task';
import { type Best, bestOf, costOf, isBest } from './best';
import { parseDirections } from './directions';
import { bareVerdict, judgeFigure, judgeNone, withFigures } from './figures';
import { alongLegs, judgeWalk, type Walk } from './judge';
import { unmarkedWalks, walksIn } from './marked';
import { type Output, parseOutput, type Passage, plainText } from './output';
import { type Picture, picturesIn } from './pictures';
import { parsePositions, positionAt, positionsOf } from './positions';
import type { Printout } from './printout';
import { type Habits, pick, type Unreadable, type Verdict } from './verdict';

type GivenRoute = Walk & Partial<Pick<Verdict, 'habits' | 'reversed' | 'isMirror'>>;

interface Subject {
  maze: Maze;
  best: Best;
  drawing?: Drawing;
}

/** The route that comes with a maze, as in a file of 42's. */
export function ownRoute({ text, sheet }: Reading): string | undefined {
  const route = sheet?.stated.route;
  return route && text.slice(route.from, route.to);
}

/** Judges what someone else's program printed. */
export function* checkRoute(
  printed: string | Printout,
  maze: Maze,
  { drawing }: Reading,
  habits?: Habits,
): Task<Verdict | Unreadable> {
  const verdicts = yield* readingsOf(printed, { maze, drawing, best: yield* bestOf(maze) });
  return typeof verdicts === 'string' ? verdicts : pick(verdicts, habits);
}

/** The few ways to read an output, each judged whole, the likeliest first. */
export function* readingsOf(printed: string | Printout, subject: Subject): Task<Verdict[] | Unreadable> {
  const { text, leading }: Printout = typeof printed === 'string' ? { text: printed } : printed;
  const lines = yield* splitLines(plainText(text));
  const { maze, drawing } = subject;
  const pictures = leading ? [] : yield* picturesIn(lines, maze.grid, drawing);
  const isPicture = (index: number): boolean =>
    pictures.some(({ first, end }) => first <= index && index < end);
  const verdicts = yield* judgeOutput(yield* parseOutput(lines, isPicture, leading), pictures, subject);
  const isRight = typeof verdicts !== 'string' && verdicts.some(({ fault }) => !fault);
  if (isRight || pictures.length === 0 || (maze.grid.cols > 3 && maze.grid.rows > 1)) return verdicts;
  // Beside a tiny maze, a list of positions may look like a picture.
  const others = yield* judgeOutput(yield* parseOutput(lines, () => false), [], subject);
  const right = typeof others === 'string' ? [] : others.filter(({ fault, cells }) => !fault && cells.length);
  return typeof verdicts === 'string' ? (right.length ? right : verdicts) : [...verdicts, ...right];
}

function* judgeOutput(output: Output, pictures: Picture[], subject: Subject): Task<Verdict[] | Unreadable> {
  const { maze, best } = subject;
  const { grid, start } = maze;
  // A program that echoes the maze echoes its size, and a number with a fraction is more often a time than a length.
  const figures = output.figures.filter(
    ({ unit, value }) => unit !== 'bare' || Number.isInteger(value) || hasCosts(maze),
  );
  const beside = figures.filter(
    ({ unit, value }) =>
      unit !== 'bare' || !pictures.some(({ isEcho }) => isEcho) || ![grid.rows, grid.cols].includes(value),
  );
  const found = yield* routesIn(
    output,
    pictures.filter(({ isEcho }) => !isEcho),
    subject,
  );
  const judged = yield* measured(found, subject);
  const verdicts = judged.flatMap((verdict) => withFigures(verdict, beside, maze));

  const length =
    figures.find(({ unit }) => unit === 'cost' && best.isByCost) ??
    figures.find(({ unit }) => unit === 'length') ??
    figures.at(-1);
  const saysNone = output.none ?? (length && length.value <= 0 && judged.length === 0 ? 'last' : undefined);
  const isThere = grid.isGoal(start) && (length?.value === 0 || output.isEmptyList);
  const none = [judgeNone(maze, best)];
  if (isThere) return yield* measured([{ cells: [start], ordered: true }], subject);
  if (saysNone === 'last' || (saysNone && judged.every(({ fault }) => fault))) return none;
  if (verdicts.length) return verdicts;
  const trouble = found.find((route) => typeof route === 'string');
  if (trouble) return trouble;
  if (length) return yield* judgeFigure(length, maze, best);
  if (output.isYes) return [bareVerdict(maze, best, best.shortest === null ? 'no-route' : undefined)];
  if (pictures.length === 0) return 'unreadable';

  // The maze with nothing drawn on it says that there is no route, unless a route would look just so.
  const plain = yield* measured(
    [...unmarkedWalks(pictures[0], maze), ...(yield* walksIn(pictures[0], maze, subject.drawing))],
    subject,
  );
  return plain.length ? plain : none;
}

/** What a label calls the route is the route. Failing that, any picture or list may be. */
function* routesIn(
  { passages }: Output,
  pictures: Picture[],
  { maze, drawing }: Subject,
): Task<(GivenRoute | Unreadable)[]> {
  const routes: (GivenRoute | Unreadable)[] = [];
  const labelled = passages.filter(({ isLabelled }) => isLabelled);
  for (const picture of labelled.length ? [] : pictures)
    routes.push(...(yield* walksIn(picture, maze, drawing)));
  if (routes.length && passages.length === 0) routes.push(...unmarkedWalks(pictures[0], maze));
  for (const passage of labelled.length ? labelled : passages)
    routes.push(...(yield* routesOf(passage, maze)));
  return routes;
}

function* routesOf({ kind, bodies, leading }: Passage, maze: Maze): Task<(GivenRoute | Unreadable)[]> {
  const start = maze.grid.position(maze.start);
  if (kind === 'directions') {
    const legs = (yield* parseDirections(bodies, maze.moves === 8)) ?? 'unreadable';
    const whole = typeof legs === 'string' ? legs : yield* judgeWalk(maze, alongLegs(start, legs));
    return typeof whole !== 'string' && whole.fault ? ((yield* allRoutes(bodies, maze)) ?? [whole]) : [whole];
  }
  const { numbers, notations = [] } = (yield* parsePositions(bodies, leading)) ?? {};
  if (!numbers) return [];
  const routes: GivenRoute[] = [];
  for (const habits of notations) {
    const isStart = (index: number): boolean => String(positionAt(numbers, index, habits)) === String(start);
    const reversed = !isStart(0) && isStart(numbers.length / 2 - 1);
    routes.push({ ...(yield* judgeWalk(maze, positionsOf(numbers, habits, reversed))), habits, reversed });
  }
  // The mirror image of a wrong route may be a right one.
  return routes.map((route) => {
    const likeliest = routes.find(({ cells, reversed }) => cells.length && reversed === route.reversed);
    return { ...route, isMirror: likeliest && route.habits?.colFirst !== likeliest.habits?.colFirst };
  });
}

/** Some programs list every route, each as one word. Then all must be legal. */
function* allRoutes(bodies: Iterable<string>, maze: Maze): Task<GivenRoute[] | undefined> {
  let shortest: Walk | undefined;
  for (const body of bodies) {
    for (const [word] of body.matchAll(/\w+/g)) {
      const legs = /^([udlr]{2,}|[nesw]{2,})$/i.test(word) && (yield* parseDirections([word], false));
      const walk =
        legs &&
        legs !== 'ambiguous' &&
        (yield* judgeWalk(maze, alongLegs(maze.grid.position(maze.start), legs)));
      if (!walk || walk.fault) return undefined;
      if (walk.cells.length < (shortest?.cells.length ?? Infinity)) shortest = walk;
    }
  }
  return shortest && [shortest];
}

function* measured(routes: (GivenRoute | Unreadable)[], { maze, best }: Subject): Task<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const route of routes) {
    if (typeof route === 'string') continue;
    const [moves, cost] = route.fault
      ? [null, null]
      : [route.cells.length - 1, yield* costOf(maze, route.cells)];
    verdicts.push({
      habits: {},
      ...route,
      best,
      moves,
      cost,
      isBest: cost !== null && isBest(best, moves, cost),
    });
  }
  return verdicts;
}
