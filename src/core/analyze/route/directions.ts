import { repeat, SLICE, type Task } from '../../task';

/** A run of moves in one direction, such as `3R`. */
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
  ].flatMap((names, direction) => names.split(' ').map((name) => [name, { direction, count: 1 }] as const)),
);

/** Letters of one kind only, or `end` would be three moves. */
const LETTERS = /^(?:[udlr]+|[nesw]+|v+)$/;
const WORDS = /up|down|left|right|north|east|south|west/g;
/** An arrow between two letters joins them, unless one is the `v` that points down. */
const JOINERS = /->|=>|(?<=[a-uw-z] ?)[→>](?= ?[a-uw-z])|\b(?:then|and)\b/g;
const FILLERS = /\b(?:go|moves?|moving|steps?|times?)\b/g;
const TIMES = /[x×*](?= ?\d)|(?<=\d ?)[x×*]/g;
const TOKEN = /\d+|[a-z]+|(?!\ufe0f)[^\s.:|'"()[\]{}-]|[ \t]/gu;
/** A very long line is taken a piece at a time. */
const PIECE = /[^]{1,200000}[^\s,]{0,64}/g;

/** A count, a direction, or a break between moves. A comma or a line's end is a surer one than a space. */
type Token = number | Leg | 'space' | 'comma' | 'unknown';

/** The names in a run of letters: `up`, `rrd` or `rightrightdown`. */
function namesIn(word: string, diagonals: boolean): Iterable<string> | undefined {
  if (DIRECTIONS.has(word) && (word.length !== 2 || word === 'up' || diagonals)) return [word];
  if (LETTERS.test(word)) return word;
  return word.replace(WORDS, '') ? undefined : (word.match(WORDS) ?? undefined);
}

/** Whether the beginning of a line is all moves. Its last word may have been cut short. */
export function areDirections(head: string): boolean {
  const tokens = [...tokensOf([head.length < 100 ? head : head.replace(/[a-z]{1,9}$/i, '')], true)];
  const words = tokens.slice(0, head.length < 100 ? undefined : 40);
  return !words.includes('unknown') && words.some((token) => typeof token === 'object');
}

/**
 * Reads `RRDDL`, `N E S W`, arrows or words, with counts before or after them. It keeps none of them.
 * `ambiguous` is for counts that could belong to either side, as in `R2D`.
 */
export function* parseDirections(
  bodies: Iterable<string>,
  diagonals: boolean,
): Task<Iterable<Leg> | 'ambiguous' | undefined> {
  const tokens = tokensOf(bodies, diagonals);
  // A count belongs to the direction that it touches, as in `R2 D3` or `2 R, 3 D`. That is tried by commas, and by spaces too.
  const touches: { before: boolean; after: boolean; last: Token }[] = [0, 1].map(() => ({
    before: true,
    after: true,
    last: 'comma',
  }));
  let [first, last]: (Token | undefined)[] = [];
  let hasCounts = false;
  const step = (): boolean => {
    const token = tokens.next().value as Token | undefined;
    if (token === undefined) return false;
    for (const side of token === 'space' ? touches.slice(1) : touches) {
      if (isCount(token) && typeof side.last !== 'object') side.before = false;
      if (isCount(side.last) && typeof token !== 'object') side.after = false;
      side.last = token;
    }
    if (token === 'space' || token === 'comma') return true;
    hasCounts ||= isCount(token);
    first ??= token;
    last = isCount(token) && isCount(last) ? 'unknown' : token;
    return last !== 'unknown';
  };
  yield* repeat(step, () => 0, SLICE / 8);
  if (last === 'unknown' || (isCount(first) && isCount(last))) return undefined;
  const countLeads =
    !hasCounts ||
    isCount(first) ||
    (!isCount(last) && touches.find(({ before, after }) => before !== after)?.after);
  return countLeads === undefined ? 'ambiguous' : legsOf(tokensOf(bodies, diagonals), countLeads);
}

const isCount = (token: Token | undefined): token is number => typeof token === 'number';

function* legsOf(tokens: Iterable<Token>, countLeads: boolean): Generator<Leg> {
  let held: Leg | undefined;
  let count = 1;
  for (const token of tokens) {
    if (isCount(token) && countLeads) count = token;
    else if (isCount(token)) held &&= { ...held, count: token };
    if (typeof token !== 'object') continue;
    if (held) yield held;
    held = count === 1 ? token : { ...token, count };
    count = 1;
  }
  if (held) yield held;
}

function* tokensOf(bodies: Iterable<string>, diagonals: boolean): Generator<Token> {
  const compounds = diagonals
    ? /(?<!-)\b(north|south|up|down)-(east|west|left|right)(?!-)/g
    : /(?<!-)\b(north|south)-(east|west)(?!-)/g;
  for (const body of bodies) {
    for (const [piece] of body.matchAll(PIECE)) {
      const plain = piece
        .toLowerCase()
        .replace(compounds, '$1$2')
        .replace(JOINERS, ',')
        .replace(FILLERS, ' ')
        .replace(TIMES, '');
      // `NE` is one move in a list of single moves, and two in a run of letters.
      const isList = diagonals && isListed(bodies, plain);
      for (const [token] of plain.matchAll(TOKEN)) {
        if (/^\d/.test(token)) yield +token;
        else if (/^[,;\s]/.test(token)) yield /[,;]/.test(token) ? 'comma' : 'space';
        else for (const name of namesIn(token, isList) ?? ['']) yield DIRECTIONS.get(name) ?? 'unknown';
      }
    }
    yield 'comma';
  }
}

function isListed(bodies: Iterable<string>, plain: string): boolean {
  if (plain.length > 2) return /[a-z\d][^a-z\d]/.test(plain) && !/\b(?:[udlr]{3}|[nesw]{3})/.test(plain);
  const [, second] = bodies;
  return !!second;
}
