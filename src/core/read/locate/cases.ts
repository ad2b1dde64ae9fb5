import type { Task } from '../../task';
import type { Lines } from '../text/lines';
import { refuse } from '../text/problem';
import { type Numeral, numeralsIn } from '../text/span';
import type { Block } from './block';
import { edgeOf, fieldsOf, isNumbers, isRowOfSpaces, rowsNear } from './edges';

/** The longest header: a count of cases, a height and a width, and two endpoints. */
const MOST_NUMBERS = 7;
/** No more lines than this are peeled off one edge. */
const MOST_PEELED = 200;
/** `#####`, `11111` or `1 1 1 …` is an outer wall, and so surely a row and no note or size. */
const OUTER_WALL = /^(#{3}[^a-z\d]*|1{5}[01]*|1([ ,]1){7}[01 ,]*)$/;
const SOLID_ROW = /^\s*([#X█%@*1]+|1([ ,;\t]1)+|[+┌└╔╚][-+─-╿]+)\s*$/;

/** The grids of a section, each with the numbers above and below it: one maze, or a judge's cases. */
export function* casesIn(section: Lines): Task<Block[]> {
  const blocks: Block[] = [];
  for (let rest = section; rest.count > 0;) {
    const top = peel(rest, 1);
    const previous = blocks.at(-1);
    if (top.lines.count === 0 || (previous && top.lines.count <= 3 && isOnlyNumbers(top.lines, previous))) {
      // All that is left is numbers: the endpoints of the last case, or the `0 0` that closes a judge's input.
      const numbers = numeralsIn(rest.text, rest.whole);
      if (previous && numbers.some(({ value }) => value !== 0)) previous.stated.trailer = numbers;
      if (previous) previous.span.to = rest.whole.to;
      break;
    }
    const height = (yield* sizedHeight(top.lines, top.numbers)) ?? (yield* firstMazeHeight(top.lines));
    const bottom = peel(top.lines.slice(0, height), -1);
    const { rows, header, trailer } = withinSize(bottom.lines, top.numbers, bottom.numbers);
    const span = { from: header[0]?.from ?? rows.whole.from, to: trailer.at(-1)?.to ?? rows.whole.to };
    blocks.push({ rows, span, stated: { header, trailer } });
    if (previous) shareNumbers(blocks[0], previous, blocks[blocks.length - 1]);
    rest = top.lines.slice(height);
    yield 0;
  }
  return blocks;
}

/** Whether some lines are a few numbers, and no rows like those of the case before. */
const isOnlyNumbers = (lines: Lines, { rows }: Block): boolean =>
  lines
    .sample()
    .every(
      (line) =>
        isNumbers(line) &&
        (lines.count === 1 || edgeOf(line, [rows.head(0)]) === 'numbers') &&
        fieldsOf(line).length <= 4,
    ) &&
  (lines.count === 1 || !isNumbers(rows.head(0)) || fieldsOf(lines.head(0)).length === 2);

/** Takes the numbers, blank lines and notes off the top (1) or the bottom (-1). */
function peel(all: Lines, step: 1 | -1): { lines: Lines; numbers: Numeral[] } {
  const numbers: Numeral[] = [];
  let [edge, left] = [step > 0 ? 0 : all.count - 1, all.count];
  for (let peeled = 0; left > 0 && peeled < MOST_PEELED; edge += step, left--) {
    const line = all.head(edge);
    if (OUTER_WALL.test(line)) break;
    if (all.isBlank(edge)) {
      if (line && left > 1 && isRowOfSpaces(line, all.head(edge + step), rowsNear(all, edge, step))) break;
      continue;
    }
    const others = rowsNear(all, edge, step);
    const kind = others.length ? edgeOf(line, others) : 'row';
    if (kind === 'row') break;
    if (kind === 'numbers') numbers.push(...numeralsIn(all.text, all.span(edge)));
    peeled++;
  }
  const lines = left === all.count ? all : step > 0 ? all.slice(edge) : all.slice(0, edge + 1);
  return { lines, numbers: numbers.sort((a, b) => a.from - b.from) };
}

/** The lines of the first case, where its header gives their number and a blank line or more numbers follow them. */
function* sizedHeight(lines: Lines, header: Numeral[]): Task<number | undefined> {
  const heights = header.slice(0, MOST_NUMBERS).flatMap(({ value }) => (value ? [value, 2 * value + 1] : []));
  const rows = [lines.head(0)];
  const limit = Math.min(lines.count - 1, Math.max(0, ...heights.filter((height) => height < lines.count)));
  let height = 0;
  const endsHere = (index: number): boolean => {
    const line = lines.head(index);
    return line.trim() === ''
      ? line !== ''
        ? false
        : !/\S  ?\S/.test(rows[0]) || isNumbers(rows[0]) || SOLID_ROW.test(lines.head(index - 1))
      : isNumbers(line) && edgeOf(line, rows) === 'numbers';
  };
  const goesOn = (index: number): boolean => !(heights.includes((height = index)) && endsHere(index));
  return (yield* lines.slice(0, limit + 1).every(goesOn)) ? undefined : height;
}

/** The lines up to the blank one that ends the first maze. Any other blank line is a corridor, or means nothing. */
function* firstMazeHeight(lines: Lines): Task<number> {
  const edges: number[] = [];
  yield* lines.every((index) => {
    if (lines.isBlank(index) === (edges.length % 2 === 0)) edges.push(index);
    return edges.length < 3;
  });
  if (edges.length < 2 || edges[0] === 0) return lines.count;
  const pieces = [lines.slice(0, edges[0]), peel(lines.slice(edges[1], edges[2]), 1).lines];
  const [first, second] = pieces.map((piece) => ({
    height: piece.count,
    width: piece.length(0),
    hasStart: /[SA]/.test(piece.content),
    hasGoal: /[EGB]/.test(piece.content),
    isClosed: piece.count > 2 && [0, piece.count - 1].every((index) => SOLID_ROW.test(piece.head(index))),
    hasSpaceFloor: !/[.\dOo-]/.test(piece.content),
  }));
  const isWhole = (piece: typeof first): boolean => piece.isClosed || (piece.hasStart && piece.hasGoal);
  const isBare = (piece: typeof first): boolean =>
    piece.height > 1 && !piece.hasStart && !piece.hasGoal && !piece.hasSpaceFloor;
  const areBare =
    isBare(first) && isBare(second) && (first.height === second.height || first.width !== second.width);
  return (isWhole(first) && isWhole(second)) || areBare ? edges[0] : lines.count;
}

/** In a grid two or four cells wide, a size or endpoints look like rows. The size tells them apart. */
function withinSize(
  lines: Lines,
  above: Numeral[],
  below: Numeral[],
): { rows: Lines; header: Numeral[]; trailer: Numeral[] } {
  let [rows, header, trailer] = [lines, above, below];
  const numbersAt = (index: number): Numeral[] =>
    rows.count > 1 && isNumbers(rows.head(index)) ? numeralsIn(rows.text, rows.span(index)) : [];
  const isBits = (index: number): boolean => numbersAt(index).every(({ value }) => value <= 1);
  const spare = (size: Numeral[], count: number): number => {
    const [height, width = height] = size.map(({ value }) => value);
    const cols = [fieldsOf(rows.head(rows.count >> 1)).length, rows.head(rows.count >> 1).trim().length];
    return count - (cols.includes(width) ? height : cols.includes(height) ? width : count + 1);
  };
  if (
    header.length === 0 &&
    numbersAt(0).length <= 2 &&
    !isBits(0) &&
    [0, 2].includes(spare(numbersAt(0), rows.count - 1))
  )
    [rows, header] = [rows.slice(1), numbersAt(0)];
  const extra = header.length ? spare(header, rows.count) : 0;
  for (let left = extra > 2 ? 0 : extra; left > 0; left--) {
    const isBelow = [1, left].some((back) => !isBits(rows.count - back));
    const numbers = numbersAt(isBelow ? rows.count - 1 : 0);
    if (numbers.length * extra !== 4 && (numbers.length !== 2 || isBits(isBelow ? rows.count - 1 : 0))) break;
    if (isBelow) [rows, trailer] = [rows.slice(0, rows.count - 1), [...numbers, ...trailer]];
    else [rows, header] = [rows.slice(1), [...header, ...numbers]];
  }
  return { rows, header, trailer };
}

/** The numbers between two cases are the endpoints of the one and the header of the other. Only the first has a count. */
function shareNumbers(first: Block, previous: Block, next: Block): void {
  const { header: model = [] } = first.stated;
  const { header = [] } = next.stated;
  const isOneLine = model.length === 3 && !/[\r\n]/.test(first.rows.text.slice(model[0].from, model[2].to));
  // `3 4 5` over three grids of four rows, with the start in one and the goal in another.
  const isWhole = /S/.test(first.rows.content) === /[EG]/.test(first.rows.content);
  if (
    isOneLine &&
    header.length === 0 &&
    (!isWhole || (model[0].value !== first.rows.count && model[1].value === first.rows.count))
  )
    refuse('three-dimensions', model[0]);
  if (model.length === header.length + 1 && header.length > 0)
    [first.stated.header, first.span.from] = [model.slice(1), model[1].from];
  if (header.length <= model.length) return;
  const own = header.length - (model.length > 1 ? model.length - (model.length % 2) : model.length);
  previous.stated.trailer = header.slice(0, own);
  next.stated.header = header.slice(own);
  previous.span.to = header[own - 1].to;
  next.span.from = header[own]?.from ?? next.rows.whole.from;
}
