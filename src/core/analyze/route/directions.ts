/** So many moves in one direction. */
export interface Leg {
  direction: number;
  count: number;
}

const DIRECTIONS = new Map(
  [
    'u n up north ^ ↑ ⬆',
    'r e right east > → ➡',
    'd s down south v ↓ ⬇',
    'l w left west < ← ⬅',
    'ne ur northeast upright ↗',
    'se dr southeast downright ↘',
    'sw dl southwest downleft ↙',
    'nw ul northwest upleft ↖',
  ].flatMap((names, direction) => names.split(' ').map((name) => [name, direction] as const)),
);

/** Letters of one kind only, or `end` would be three moves. */
const LETTERS = /^(?:[udlr]+|[nesw]+|v+)$/;
const WORDS = /up|down|left|right|north|east|south|west/g;
/** An arrow between two letters joins them, unless one is the `v` that points down. */
const JOINERS = /->|=>|(?<=[a-uw-z] ?)[→>](?= ?[a-uw-z])|\b(?:then|and)\b/g;
const FILLERS = /\b(?:go|moves?|moving|steps?|times?)\b/g;
const TIMES = /[x×*](?= ?\d)|(?<=\d ?)[x×*]/g;
const TOKEN = /\d+|[a-z]+|(?!\ufe0f)[^\s.:|'"()[\]{}-]|[ \t]/gu;

/** A count, a direction, or a break between moves. A comma or a line's end is a surer one than a space. */
type Token = number | Leg | 'space' | 'comma';

/** The names in a run of letters: `up`, `rrd` or `rightrightdown`. */
function namesIn(word: string, diagonals: boolean): string[] | undefined {
  if (DIRECTIONS.has(word) && (word.length !== 2 || word === 'up' || diagonals)) return [word];
  if (LETTERS.test(word)) return [...word];
  return word.replace(WORDS, '') ? undefined : (word.match(WORDS) ?? undefined);
}

export const isDirectionWord = (word: string): boolean => namesIn(word.toLowerCase(), true) !== undefined;

/**
 * Reads `RRDDL`, `N E S W`, arrows or words, with counts before or after them.
 * `ambiguous` is for counts that could belong to either side, as in `R2D`.
 */
export function parseDirections(text: string, diagonals: boolean): Leg[] | 'ambiguous' | undefined {
  const tokens = tokensOf(text, diagonals);
  const parts = tokens?.filter((token) => typeof token !== 'string');
  if (!tokens || !parts || parts.every(isCount)) return undefined;
  if (!parts.some(isCount)) return parts as Leg[];

  const side = sideOfCounts(tokens);
  for (const [index, count] of parts.entries()) {
    if (!isCount(count)) continue;
    const owner = parts[index + (side ?? 1)] as Leg | number | undefined;
    if (owner === undefined || isCount(owner)) return undefined;
    owner.count = count;
  }
  return side ? parts.filter((part): part is Leg => !isCount(part)) : 'ambiguous';
}

const isCount = (token: Token | undefined): token is number => typeof token === 'number';

function tokensOf(text: string, diagonals: boolean): Token[] | undefined {
  const compounds = diagonals
    ? /(?<!-)\b(north|south|up|down)-(east|west|left|right)(?!-)/g
    : /(?<!-)\b(north|south)-(east|west)(?!-)/g;
  const plain = text
    .toLowerCase()
    .replace(compounds, '$1$2')
    .replace(JOINERS, ',')
    .replace(FILLERS, ' ')
    .replace(TIMES, '')
    .replace(/[\n;]/g, ',');
  // `NE` is one move in a list of single moves, and two in a run of letters.
  const isList = /[a-z\d][^a-z\d]+[a-z\d]/.test(plain) && !/\b(?:[udlr]{3}|[nesw]{3})/.test(plain);
  const tokens: Token[] = [];
  for (const [token] of plain.matchAll(TOKEN)) {
    if (/^\d/.test(token)) tokens.push(+token);
    else if (/^[,\s]/.test(token)) tokens.push(token === ',' ? 'comma' : 'space');
    else {
      const names = namesIn(token, diagonals && isList);
      if (!names) return undefined;
      for (const name of names) tokens.push({ direction: DIRECTIONS.get(name) ?? 0, count: 1 });
    }
  }
  return tokens;
}

/** Where each count's direction is: 1 for after it and -1 for before. It is on the side that has no break. */
function sideOfCounts(tokens: Token[]): 1 | -1 | undefined {
  const parts = tokens.filter((token) => typeof token !== 'string');
  if (isCount(parts[0])) return 1;
  if (isCount(parts.at(-1))) return -1;
  for (const list of [tokens.filter((token) => token !== 'space'), tokens]) {
    const touches = (side: number): boolean =>
      list.every((token, index) => !isCount(token) || typeof list[index + side] === 'object');
    if (touches(1) !== touches(-1)) return touches(1) ? 1 : -1;
  }
  return undefined;
}
