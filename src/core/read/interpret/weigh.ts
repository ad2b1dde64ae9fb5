import { SHORTEST, solve } from '../../solve/solve';
import type { Task } from '../../task';
import { mazeOf } from './build';
import { cellsOf, type Evidence, faultsOf, FRAME, isWhole, type Meaning } from './evidence';

/** In a smaller grid with no marks, a border of one digit may be chance. */
const SURE_SIDE = 7;

/** What can be seen of one way to take a grid of two symbols. */
interface Signs {
  /** Its wall fills the border, but for a way in and a way out. */
  isFrame: boolean;
  /** It leaves room for corridors inside, and no endpoint in a corner of the frame. */
  isFramedMaze: boolean;
  /** It is too small or too thickly walled for `isFramedMaze`, but a route would show it to be a framed maze. */
  mayBeFramedMaze: boolean;
  /** The cells of the border that are not its wall, but for a last row that is the goal. */
  gaps: number;
  endsInBorder: number;
  isLarge: boolean;
  hasEnds: boolean;
  /** A stated endpoint would stand in its wall. */
  isContradicted: boolean;
  wallShare: number;
}

/**
 * Of two symbols, which may be wall: the first, the second or either, the likelier first. Each comes as its meanings.
 * `isUsual` if most people write walls as the first.
 *
 * A route never picks a reading. It only keeps a rival alive, or withholds an answer that would be "No solution".
 */
export function* weigh(
  evidence: Evidence,
  usual: Meaning[],
  other: Meaning[],
  isUsual = false,
): Task<Meaning[][]> {
  const [a, b] = [signsOf(evidence, usual[0], true), signsOf(evidence, other[0], !isUsual)];
  function* hasRoute([meaning]: Meaning[]): Task<boolean> {
    return (
      isWhole(meaning) &&
      cellsOf(meaning.ends.start).length > 0 &&
      (yield* solve(yield* mazeOf(evidence, meaning), SHORTEST)).status === 'solved'
    );
  }
  // Endpoints stand on floor, but they do not turn a plain maze inside out.
  if (a.isContradicted && !b.isContradicted) return a.isFramedMaze ? [usual, other] : [other];
  if (b.isContradicted && !a.isContradicted) return b.isFramedMaze ? [other, usual] : [usual];
  // A maze that is entered by one gap and left by its last row may have a way out two cells wide.
  const mostGaps = usual[0].ends.start?.guesses?.[0]?.code === 'gaps' ? 3 : 2;
  if ((a.isFramedMaze && a.gaps <= mostGaps) || (a.wallShare === 0 && isUsual)) return [usual];
  // A maze with no frame may have floor nearly all round it, so each gap casts doubt on a frame of 0s.
  if (
    b.isFramedMaze &&
    (b.hasEnds || !a.hasEnds) &&
    (b.gaps === 0 || (b.gaps <= 2 && (b.isLarge || (b.gaps <= b.endsInBorder && (yield* hasRoute(other))))))
  )
    return [other];
  if (a.mayBeFramedMaze && (yield* hasRoute(usual))) return [usual];

  if (isUsual && a.hasEnds && !a.isFrame) {
    const isOpenGround = a.wallShare < (b.isFrame ? 1 / 3 : 1 / 2);
    if (b.hasEnds ? isOpenGround && !(yield* hasRoute(other)) : isOpenGround || !b.isFrame) return [usual];
  }
  // `1 1 0 / 0 1 1` can only be walked on its 1s.
  if (isUsual && !a.hasEnds && b.hasEnds && (b.wallShare === 0 || (!a.isFrame && (yield* hasRoute(other)))))
    return [other];
  const byCorners = other[0].ends.start?.guesses?.[0]?.code === 'corners';
  return byCorners || (b.isFrame && !a.isFrame && !isUsual) ? [other, usual] : [usual, other];
}

function signsOf({ symbols, grid }: Evidence, meaning: Meaning, isLikely: boolean): Signs {
  const { height, width, tallies } = symbols;
  const { legend, ends } = meaning;
  const side = Math.min(height, width);
  const { count, all } = symbols.onBorder(legend.walls);
  // Where any cell of the last row is a goal, that row need not be wall.
  const above = ends.goal?.cells === 'last-row' ? symbols.onBorder(legend.walls, true) : { count, all };
  const isFrame = side > 2 && (count >= all - 2 || count >= all * FRAME || above.count >= above.all * FRAME);

  const walls = tallies.reduce(
    (sum, tally) => sum + (legend.walls.includes(tally.name) ? tally.count : 0),
    0,
  );
  const [floor, inside] = [height * width - walls, (height - 2) * (width - 2)];
  // It takes more to believe in walls of 0s: open ground with a few 1s has a border of 0s too.
  const isRoomy = isLikely
    ? floor >= inside / 3
    : floor >= Math.min((height * width) / 3, inside * 0.7) && floor >= inside * 0.45;
  const cells = [...cellsOf(ends.start), ...cellsOf(ends.goal)];
  const isCornered =
    ends.goal?.cells !== 'last-row' &&
    cells.some((cell) => grid.y(cell) % (height - 1) === 0 && grid.x(cell) % (width - 1) === 0);
  const isMarked = !!ends.start && (ends.start.source === 'mark' || ends.goal?.source === 'mark');
  const isByGaps =
    ends.start?.source === 'custom' && ends.start.guesses?.[0]?.code !== 'corners' && !isMarked;
  return {
    isFrame,
    isFramedMaze:
      isFrame && isRoomy && !isCornered && (side >= SURE_SIDE || (isMarked && (side > 4 || count === all))),
    mayBeFramedMaze: isFrame && !isCornered && (!isMarked || floor >= inside / 4),
    gaps: above.all - above.count,
    endsInBorder: cells.filter((cell) => grid.isOnEdge(cell)).length,
    isLarge: side >= 2 * SURE_SIDE,
    hasEnds: isWhole(meaning) && (!isByGaps || isFrame || (side > 2 && count >= all * 0.7)),
    isContradicted: faultsOf(meaning).some(({ code }) => code === 'in-wall'),
    wallShare: walls / (height * width),
  };
}
