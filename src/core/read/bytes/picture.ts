import { asciiText, code } from '../../ascii';
import { each, SLICE, type Task } from '../../task';
import { refuse } from '../text/problem';
import { NOWHERE, widened } from './byte-form';
import { Ink, INK_COUNT, type Inks } from './inks';
import { latticeOf, type PixelLattice, samplesOf } from './pixel-lattice';
import { statedCells } from './stated-cells';

/** A colour on more cells than this is a route that someone has drawn, and no endpoint. */
const MOST_MARKED = 9;
/** The likeliest colours of a start come first, and those of a goal last. */
const COLOURS = [Ink.Green, Ink.Blue, Ink.Yellow, Ink.Red];
/** With one pixel a cell, corridors and walls this wide on average are curves or shapes. */
const WIDEST_RUN = 6;

/** Writes the maze in a picture as text. `stated` is its lattice, and `cells` those that colours do not tell, where the file gives them. */
export function* textOfPicture(picture: Inks, stated?: PixelLattice, cells?: string): Task<string> {
  const { width, height, inks } = picture;
  const counts = new Float64Array(INK_COUNT);
  yield* each(Math.ceil(inks.length / SLICE), SLICE, (part) => {
    for (let pixel = part * SLICE; pixel < Math.min(inks.length, (part + 1) * SLICE); pixel++)
      counts[inks[pixel]]++;
  });
  const commonest = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, 2);
  const isGrey = counts[Ink.Dark] > inks.length / 50 && counts[Ink.Light] > inks.length / 50;
  let [wall, floor]: Ink[] = stated || isGrey ? [Ink.Dark, Ink.Light] : commonest.sort();
  // Dark corridors reach the edge only at the gaps of a light frame. Dark walls fill the edge, or keep off it.
  const onEdge = shareOfEdge(picture, wall);
  if (!stated && onEdge > 0 && onEdge <= 0.15 && counts[wall] > inks.length / 3)
    [wall, floor] = [floor, wall];
  const isInside = stated?.every(
    ({ from, count, pitch }, axis) => count > 0 && pitch > 0 && from + count * pitch <= [width, height][axis],
  );
  let lattice = isInside ? stated : yield* latticeOf(picture, wall);
  // Light lines on a dark ground.
  const inverse =
    !isInside && !lattice?.[0].line && counts[wall] > 3 * counts[floor]
      ? yield* latticeOf(picture, floor)
      : undefined;
  if (inverse?.[0].line) [lattice, wall, floor] = [inverse, floor, wall];
  if (!lattice || (!isInside && counts[wall] + counts[floor] < inks.length * 0.6))
    refuse('no-lattice', NOWHERE);

  // A picture that states its cells may have a number in the middle of each, and leaves their corners clear.
  const isStated = isInside && cells !== undefined;
  const share = isStated ? 0 : 0.5;
  const [xs, ys] = [yield* samplesOf(lattice[0], share), yield* samplesOf(lattice[1], share)];
  const isThin = lattice[0].line > 0;
  const isWall = (y: number, x: number): boolean => inks[ys[y] * width + xs[x]] === +wall;
  if (!isInside && !isThin && lattice[0].pitch < 2 && isShapeless(xs.length, ys.length, isWall))
    refuse('no-lattice', NOWHERE);
  const colours = COLOURS.filter((ink) => counts[ink] > 0 && ink !== wall && ink !== floor);
  const marks = new Uint8Array(xs.length * ys.length);
  for (const [cell, mark] of isStated
    ? statedCells(cells)
    : yield* marksIn(picture, xs, ys, colours, isThin, !!isInside))
    marks[cell] = code(mark);
  const hasWall = (y: number, x: number): boolean =>
    marks[y * xs.length + x] ? marks[y * xs.length + x] === code('#') : isWall(y, x);

  const isFramed = [0, ys.length - 1].every((y) => hasWall(y, 0) && hasWall(y, xs.length - 1));
  const [block, open, post, across, down] = [...(isThin || isFramed ? '# +-|' : '#.+-|')].map(code);
  const drawn = yield* asciiText(ys.length, xs.length, '', '\n', (y, x) => {
    const room = marks[y * xs.length + x] || open;
    if (!isThin) return hasWall(y, x) ? block : room;
    return y % 2 === x % 2 ? (y % 2 ? room : post) : hasWall(y, x) ? (y % 2 ? down : across) : open;
  });
  if (!isThin) return `${drawn}\n`;
  const rows = drawn.split('\n');
  yield* each(rows.length, 16 * xs.length, (y) => (rows[y] = widened(rows[y])));
  return `${rows.join('\n')}\n`;
}

function shareOfEdge({ width, height, inks }: Inks, ink: number): number {
  let count = 0;
  for (let x = 0; x < width; x++) count += +(inks[x] === ink) + +(inks[(height - 1) * width + x] === ink);
  for (let y = 0; y < height; y++) count += +(inks[y * width] === ink) + +(inks[(y + 1) * width - 1] === ink);
  return count / (2 * (width + height));
}

/** In a maze, wall and floor take turns every few cells. In a small picture there is no telling. */
function isShapeless(cols: number, rows: number, isWall: (y: number, x: number) => boolean): boolean {
  if (Math.min(rows, cols) <= 64) return false;
  const step = Math.ceil(rows / 64);
  let [cells, runs] = [0, 0];
  for (let y = 0; y < rows; y += step) {
    for (let x = 1; x < cols; x++, cells++) runs += +(isWall(y, x) !== isWall(y, x - 1));
  }
  return cells / runs > WIDEST_RUN;
}

/** The cells that have a colour in their middle, as `S` and `E`, by their index. */
function* marksIn(
  { width, inks }: Inks,
  xs: Int32Array,
  ys: Int32Array,
  colours: Ink[],
  isThin: boolean,
  isOurs: boolean,
): Task<Map<number, string>> {
  const groups = colours.map((): number[] => []);
  const step = isThin ? 2 : 1;
  const most = isOurs ? 2 ** 14 : MOST_MARKED;
  yield* each(colours.length ? Math.floor(ys.length / step) : 0, xs.length, (row) => {
    const y = (row + 1) * step - 1;
    for (let x = step - 1; x < xs.length; x += step) {
      const ink: Ink = inks[ys[y] * width + xs[x]];
      const group = ink === Ink.Dark || ink === Ink.Light ? undefined : groups[colours.indexOf(ink)];
      if (group && group.length <= most) group.push(y * xs.length + x);
    }
  });
  const marked = colours.filter(
    (ink, index) =>
      groups[index].length > 0 && groups[index].length <= (ink === Ink.Red ? most : MOST_MARKED),
  );
  const [first = [], last] = (marked.length > 1 ? [marked[0], marked[marked.length - 1]] : marked).map(
    (ink) => groups[colours.indexOf(ink)],
  );
  const hasStart = marked.length > 1 || first.length === 2 || (marked[0] !== Ink.Red && first.length === 1);
  const goals = marked.length > 1 ? last : first.length > 2 ? [] : first.slice(+hasStart);
  return new Map([
    ...first.slice(0, +hasStart).map((cell) => [cell, 'S'] as const),
    ...goals.map((cell) => [cell, 'E'] as const),
  ]);
}
