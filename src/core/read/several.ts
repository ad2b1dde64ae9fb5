import { IntList } from '../int-list';
import { each, type Task } from '../task';
import { type Body, isNumbers, peel } from './body';
import { LINE_WEIGHT, type Lines } from './lines';
import { type Findings, refuse } from './problem';

/** Only this many blocks are looked at. */
const MOST_BLOCKS = 8;
const WALL_ROW = /^\s*([#X█%@*1]+|1([ ,;\t]1)+|[+┌└╔╚][-+─-╿]+)\s*$/;

const textOf = ({ text, whole }: Lines): string => text.slice(whole.from, whole.to);
const hasStart = (block: Lines): boolean => /[SA]/.test(textOf(block));
const hasGoal = (block: Lines): boolean => /[EGB]/.test(textOf(block));
const isClosed = (block: Lines): boolean =>
  block.count > 2 && [0, block.count - 1].every((index) => WALL_ROW.test(block.head(index)));

/** Where rows hold more than one maze, or a maze and something else, finds the first maze. */
export function* firstOfSeveral(body: Body, findings: Findings): Task<Body | undefined> {
  const { rows, header } = body;
  // Each case of a contest's file begins with its size.
  const height = header
    .slice(0, 3)
    .find(({ value }) => value > 1 && value < rows.count && isSize(rows, value));
  if (height) return { rows: rows.slice(0, height.value), header, trailer: [] };

  const blocks = yield* blocksOf(rows);
  if (blocks.length < 2) return undefined;
  const started = blocks.filter(hasStart);
  const whole = started.find((block) => hasGoal(block) && (started.length > 1 || isClosed(block)));
  if (whole && whole.count > 1) {
    return whole === blocks[0] ? { rows: whole, header, trailer: [] } : yield* peel(whole, findings);
  }
  if (started.length === 0 && !blocks.some(hasGoal)) refuseUnmarked(blocks, body);
  return undefined;
}

/** A line of numbers that is much shorter than the row before it, which has none. */
const isSize = (rows: Lines, index: number): boolean =>
  isNumbers(rows, index) &&
  (/[^\d\s,;]/.test(rows.head(0)) ? !/\d/.test(rows.head(index - 1)) : /[2-9]/.test(rows.head(index))) &&
  rows.length(index) < rows.length(0) - 1 &&
  index + 2 < rows.count;

/** The first runs of lines between blank ones. */
function* blocksOf(rows: Lines): Task<Lines[]> {
  const edges = new IntList();
  yield* each(rows.count + 1, LINE_WEIGHT, (index) => {
    const isInside = edges.length % 2 === 1;
    const isFilled = index < rows.count && !rows.isBlank(index);
    if (isFilled !== isInside && edges.length < 2 * MOST_BLOCKS) edges.push(index);
  });
  const { items, length } = edges;
  return Array.from({ length: length / 2 }, (_, block) => rows.slice(items[2 * block], items[2 * block + 1]));
}

/** Unmarked grids of one height, with blank lines between them, are not one maze. */
function refuseUnmarked(blocks: Lines[], { rows, header }: Body): void {
  const height = blocks[0].count;
  if (height < 2 || blocks.some(({ count }) => count !== height)) return;
  const isBinary = rows.sample().every((line) => /^[01\s,;]+$/.test(line));
  const claimed = header.slice(0, 2).map(({ value }) => value);
  if (claimed.includes(height * blocks.length)) return;
  if (isBinary && blocks.length === 2 && claimed.includes(height)) refuse('paired-matrices', rows.span(0));
  if (isBinary || blocks.every(isClosed)) refuse('several-grids', rows.span(height));
}
