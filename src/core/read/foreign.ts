import type { Lines } from './lines';
import { refuse } from './problem';

const GRAPH =
  /^\s*(strict\s+)?(di)?graph\b.*\{|^\s*\w+\s*(->|--)\s*\w+[\s;]*$|^\s*[A-Z\d]+\s*:\s*[A-Z\d]+([ ,]+[A-Z\d]+)+\s*$/;

/** Refuses, by name, the files that hold a maze as something other than a picture. */
export function refuseForeign(lines: Lines): void {
  const heads = Array.from(lines.slice(0, 40).starts, (_, index) => lines.head(index).trim());
  const filled = heads.filter(Boolean);
  const at = lines.span(Math.max(0, heads.findIndex(Boolean)));
  if (filled.filter((line) => GRAPH.test(line)).length > Math.max(1, filled.length / 2)) refuse('graph', at);

  const rows = filled.filter((line) => /^[[{\s]*[\da-f][\da-f\s,;\]}]*$/i.test(line)).map(numbersOf);
  const width = rows[rows.length >> 1]?.length;
  const even = rows.filter((row) => row.length === width);
  if (even.length < 3 || even.length < filled.length / 2) return;
  const kinds = new Set(even.flat()).size;
  if (isWallList(even)) refuse('wall-list', at);
  if (kinds > 4 && isBitmask(even)) refuse('bitmask', at);
  if ((kinds > 4 && width <= 3 && even.length > 4) || isAdjacencyMatrix(even)) refuse('graph', at);
}

function numbersOf(line: string): number[] {
  const fields = line.match(/[\da-f]+/gi) ?? [];
  return fields.length > 1
    ? fields.slice(0, 40).map(Number)
    : [...fields.join('').slice(0, 40)].map((hex) => parseInt(hex, 16));
}

/** A line a room: its two coordinates, counting up, and four flags. */
function isWallList(rows: number[][]): boolean {
  const countsUp = (slow: number): boolean => {
    const side = rows.filter((row) => row[slow] === 0).length;
    const inOrder = rows.every((row, index) => row[slow] * side + row[1 - slow] === index);
    return inOrder && side > 1 && rows.length > 3;
  };
  return (
    rows.every((row) => row.length === 6 && row.slice(2).every((flag) => flag <= 1)) && [0, 1].some(countsUp)
  );
}

/** Some bit of each room always equals another bit of the room to its right: they share that wall. */
function isBitmask(rows: number[][]): boolean {
  const bits = [1, 2, 4, 8];
  const pairs = rows.flatMap((row) => row.slice(1).map((right, col) => [row[col], right]));
  const isShared = (east: number, west: number): boolean =>
    pairs.some(([left]) => left & east) &&
    pairs.some(([left]) => !(left & east)) &&
    pairs.every(([left, right]) => !(left & east) === !(right & west));
  return bits.some((east) => bits.some((west) => east !== west && isShared(east, west)));
}

/** Square and symmetric, with an empty diagonal, and every node has an edge. */
const isAdjacencyMatrix = (rows: number[][]): boolean =>
  rows.length >= 5 &&
  rows.length === rows[0].length &&
  rows.every((row, y) => row[y] === 0 && row.some(Boolean) && row.every((value, x) => value === rows[x][y]));
