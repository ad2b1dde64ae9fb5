import { areDirections } from './directions';

/** A number that a program gives for its route. `steps` may count those of the search instead. */
export interface StatedNumber {
  unit: 'length' | 'cost' | 'steps' | 'bare';
  value: number;
  /** How far it may be off by rounding. */
  slack: number;
}

/** What one line of a program's output says. `body` is the piece of a route in it. */
export interface Line {
  kind: 'directions' | 'positions' | 'none' | 'yes' | 'words' | 'blank';
  body: string;
  /** What its label calls it, or calls the lines below. */
  label?: 'route' | 'other';
  figures: StatedNumber[];
}

/** Words are looked for only this near the ends of a line, which may hold millions of moves. */
const REACH = 200;

const NONE =
  /\b(?:no (?:\w+ )?(?<!more |other )(?:solutions?|paths?|routes?|way|exit)|(?:path|route|solution|goal|exit) (?:was |is )?not (?:found|reachable)|(?:can ?not|can't|could ?not|couldn't|unable to|failed to) (?:be )?(?:find|solve|reach|escape)(?:e?d)?|does(?: not|n't) exist|not (?:solvable|possible)|unsolvable|impossible|gave up|trapped)\b/i;
const NONE_ALONE =
  /^(?:no|none|null|nil|undefined|false|inf|infinity|unreachable|not found|-1|\[ ?\])[.!]?$/i;
const YES = /^(?:yes|true|solvable|possible|solved|(?:a )?(?:path|route|solution) (?:found|exists))[.!]?$/i;
/** `Path:` or `Shortest route from (0,0) to (4,4) =`, but not `Path length: 12`. */
const ROUTE_LABEL =
  /^.*?\b(?:path|route|solution|moves|directions)\b(?:[^:=]{0,60}[:=]| is| found)(?! ?-?[\d.]+(?:$|[,;]? ?(?:moves|steps|cells|path|route)|\.$))/i;
const ANY_LABEL = /^(?!(?:row|col|column|[rcxy]) ?[:=])\p{L}[^:=([{]{0,60}[:=]/iu;
/** `Start: (0, 0)` and `Visited: (0, 0) (0, 1)` hold positions, but not the route's. */
const OTHER =
  /^\W*(?:\w+ ){0,2}(?:start|goal|end|exit|entrance|target|source|destination|size|dimension|visit|explor|expand|search|queue|stack|frontier|time|took|item|maze|grid)/i;
const FROM_TO = /\bfrom [([]?\d+, ?\d+[)\]]? to [([]?\d+, ?\d+[)\]]?/i;
/** `1.`, `Move 2:` or `Step 3`. In `move 2 right` the number is a count. */
const NUMBERING = /^(?:(?:step|move)? ?#?\d+[.:)](?!\d)|step ?#?\d+ ) ?(?=\S)/i;
const NUMBER = String.raw`(-?\d+(?:\.\d+)?)(?![\d.]?\d|, ?\d)`;
/** `Length: 12` or `the shortest path is 12`; and `in 12 moves`, but not `right 2 steps` or `7 cells visited`. */
const NAMED = new RegExp(
  String.raw`(?<![a-z]|\d )(length|len|distance|dist|cost|moves|steps|shortest|path)(?![a-z])[a-z :=]{0,30}${NUMBER}(?! ?(?:ms|sec\w*|[udlrnesw]+|up|down|left|right)(?![a-z])| \d)`,
  'gi',
);
const COUNTED = new RegExp(
  String.raw`(?<!(?:\b[udlrnesw]|up|down|left|right|north|east|south|west) \(?|[\d.])${NUMBER} (moves?|steps?|cells|minutes?)\b(?! (?:up|down|left|right|north|east|south|west|to the|visited|explored|expanded))`,
  'gi',
);
const OF_THE_SEARCH = /visit|explor|expand|search|time|queue|frontier/i;
/** `(5 moves)` or `, length 5` after a route. */
const TOTAL =
  /(?:(?<!\b[a-z]|up|down|left|right|north|east|south|west) \(\d+ (?:moves|steps|cells)[^()]{0,40}\)|[ ,;(]{1,3}(?:total |path )?(?:length|len|cost|distance|steps|moves) ?[:=]? ?[\d.]+\)?)+\.?$/i;
/** `3 RRD`, `RRD 3` or `3 (0, 0) (0, 1)`. */
const BESIDE =
  /^(\d+) (?=[a-z]{2,}$(?<=\b(?:[udlr]+|[nesw]+))|[([].*\d.*[([])|(?<=^(?:[udlr]{2,}|[nesw]{2,})) (\d+)$/i;
/** What Python prints of a length and a route: `(3, 'RRD')` or `(['R', 'R', 'D'], 3)`. */
const IN_TUPLE = /^\((\d+), (?=['"[])|(?<=['"\]]), (\d+)\)$/;
const PAIR = /[([{][^()[\]{}\d]{0,12}\d+[^()[\]{}\d.]{1,12}\d/;
/** What may stand among bare numbers, as in `move down to row 2, col 1`. */
const AMONG_NUMBERS =
  /\b(?:row|col|column|[rcxyudlnesw]|from|to|then|and|go|move|moving|up|down|left|right|north|east|south|west)\b|[rcxy](?=\d)/gi;

const figure = (unit: StatedNumber['unit'], digits: string): StatedNumber => ({
  unit,
  value: +digits,
  slack: Math.min(0.5 / 10 ** (digits.split('.')[1]?.length ?? 2), 0.05) * 1.001,
});

export function parseLine(raw: string): Line {
  const text = raw.trim();
  const head = text.slice(0, REACH);
  const said = (kind: Line['kind'], more?: Partial<Line>): Line => ({ kind, body: '', figures: [], ...more });
  if (!/[\p{L}\p{N}^<>←-⇿➡⬅-⬇]|^\[ ?\]$/u.test(head.replace(/[-=]>|<-/g, ''))) return said('blank');
  if (NONE.test(head) && !/\bitem\b/.test(head)) return said('none');

  const numbering = NUMBERING.exec(head)?.[0];
  const routeLabel = numbering ? undefined : ROUTE_LABEL.exec(head)?.[0];
  const rest = text.slice((numbering ?? routeLabel ?? ANY_LABEL.exec(head)?.[0] ?? '').length).trimStart();
  const label = routeLabel ? 'route' : OTHER.test(head) ? 'other' : undefined;
  const figures = label === 'other' && PAIR.test(head) ? [] : figuresIn(text);
  if (YES.test(head) || (label !== 'other' && YES.test(rest))) return said('yes', { label });
  if (label !== 'other' && NONE_ALONE.test(rest)) return said('none', { body: rest });
  if (label !== 'other' && !numbering && figures.length === 0 && /^\d+(\.\d+)?$/.test(rest))
    return said('blank', { figures: [figure('bare', rest)] });

  let body = rest.slice(0, rest.length - (TOTAL.exec(rest.slice(-REACH))?.[0].length ?? 0));
  const beside =
    BESIDE.exec(body.slice(0, REACH)) ??
    (body.startsWith('(') && !/^\(\d+, ?\d/.test(body) ? IN_TUPLE.exec(body) : null);
  if (beside) figures.push(figure('bare', beside[1] ?? beside[2]));
  if (beside) body = body.replace(beside[0], '');
  const start = body.slice(0, REACH);
  const isAbout = label === 'other' || (/path|route/i.test(head) && FROM_TO.test(start));
  const isPositions =
    PAIR.test(start) ||
    (/\d\D+\d/.test(start) && !/\d\.\d/.test(start) && !/\p{L}{2}/u.test(start.replace(AMONG_NUMBERS, '')));
  const isDirections =
    !PAIR.test(start) && !/\d[ ,]+\d|\b[rc]\d+ ?[rc]\d/.test(start) && areDirections(start);
  const kind = isAbout ? 'words' : isDirections ? 'directions' : isPositions ? 'positions' : 'words';
  return { kind, body, label, figures };
}

/** The first length in a line, and the first cost. What follows is comment: "Solved in 9 moves; the shortest is 7". */
function figuresIn(text: string): StatedNumber[] {
  const ends = text.length > 2 * REACH ? `${text.slice(0, REACH)}; ${text.slice(-REACH)}` : text;
  if (!/\d/.test(ends) || !/[a-z]{3}/i.test(ends)) return [];
  const all = [
    ...Array.from(ends.matchAll(COUNTED), ({ 1: digits, 2: name, index }) => ({ digits, name, index })),
    ...Array.from(ends.matchAll(NAMED), ({ 0: whole, 2: digits, index }) => ({ digits, name: whole, index })),
  ]
    .filter(({ name, index }) => !OF_THE_SEARCH.test(ends.slice(0, index).replace(/.*[,;.]/, '') + name))
    .sort((a, b) => a.index - b.index)
    .map(({ digits, name }) => {
      const isSteps = /step|cell/i.test(name) && !/path|route|shortest|solution/i.test(ends);
      return figure(/cost/i.test(name) ? 'cost' : isSteps ? 'steps' : 'length', digits);
    });
  return [all.find(({ unit }) => unit !== 'cost'), all.find(({ unit }) => unit === 'cost')].filter(
    (found) => !!found,
  );
}
