import type { IntList } from '../../int-list';
import type { Lines } from '../../read/text/lines';
import { each, type Task } from '../../task';
import { type StatedNumber, parseLine } from './line';

/** Lines in a row that may give a route. */
export interface Passage {
  kind: 'directions' | 'positions';
  isLabelled: boolean;
  bodies: Iterable<string>;
  /** The numbers of positions that come before those of the bodies. */
  leading?: IntList;
}

/** What a program has printed, but for its pictures. */
export interface Output {
  /** The likeliest first. */
  passages: Passage[];
  figures: StatedNumber[];
  /** It says that there is no route. A search may say `No path here` on its way to one, so it matters where. */
  none?: 'last' | 'earlier';
  /** It says that there is a route, and nothing else. */
  isYes: boolean;
  /** Its route is `[]`, which means none, unless the start is the goal. */
  isEmptyList: boolean;
}

export const ROUTE_FIELD = /["'](?:path|route|solution|moves|directions)["']\s*:\s*(?=["'[])/i;
const NUMBER_FIELD = /["'](?:path_?)?(length|moves|cost|distance)["']\s*:\s*(-?[\d.]+|null|None)/gi;
const NO_FIELD = /["'](?:path|route|solution|found|solved|solvable)["']\s*:\s*(?:null|None|false)/i;
/** No more numbers than this are kept, of those that stand alone on their lines. */
const MOST_BARE = 8;

// eslint-disable-next-line no-control-regex -- that is how colours are written
const COLOUR = /\x1b\[[\d;]{0,20}[A-Za-z]/g;

/** To look for one character takes a tenth of the time that a pattern does. */
export const withoutColours = (text: string): string =>
  text.includes('\x1b') ? text.replace(COLOUR, '') : text;

export const isSvg = (text: string): boolean => /^(<\?xml|<svg)/.test(text);

/** An output as plain lines: without colours, and with only what matters of JSON or of our SVG. */
export function plainText(output: string): string {
  const text = withoutColours(output);
  if (isSvg(text)) return /<title>([^<]*)/.exec(text)?.[1] ?? '';
  if (!text.includes('"') && !text.includes("'")) return text;
  const field = ROUTE_FIELD.exec(text);
  if (!field && NO_FIELD.test(text)) return 'None';
  if (!field && !text.trimStart().startsWith('{"')) return text;
  const numbers = new Map<string, string>();
  for (const [, name, value] of text.matchAll(NUMBER_FIELD)) numbers.set(name, `${name}: ${value}`);
  const route = field && jsonValue(text, field.index + field[0].length).replace(/\s+/g, ' ');
  return field || numbers.size ? [...numbers.values(), route ? `path: ${route}` : ''].join('\n') : text;
}

/** The string or the array that begins at an offset. */
function jsonValue(text: string, from: number): string {
  if (text[from] !== '[') return text.slice(from + 1, text.indexOf(text[from], from + 1));
  let [at, depth] = [from, 0];
  do depth += +(text[at] === '[') - +(text[at] === ']');
  while (++at < text.length && depth > 0);
  return text.slice(from, at);
}

export function* parseOutput(
  lines: Lines,
  isPicture: (index: number) => boolean,
  leading?: IntList,
): Task<Output> {
  const lineAt = (index: number): ReturnType<typeof parseLine> =>
    parseLine(isPicture(index) ? 'picture' : lines.line(index));
  const latest = new Map<string, Passage>();
  const named = new Map<StatedNumber['unit'], StatedNumber>();
  let bare: StatedNumber[] = [];
  let open: { kind: Passage['kind']; end: number } | undefined;
  let heading: 'route' | 'other' | undefined;
  let none: Output['none'];
  let isEmptyList = false;
  const seen = new Set<string>();

  yield* each(lines.count, 256, (index) => {
    const { kind, body, label, figures } = lineAt(index);
    if (!isPicture(index)) seen.add(kind);
    for (const found of figures) {
      if (found.unit === 'bare') bare = [...bare.slice(1 - MOST_BARE), found];
      else named.set(found.unit, found);
    }
    if (kind === 'none') [none, isEmptyList] = ['last', body.startsWith('[')];
    if (kind === 'blank' && figures.length === 0) return;
    if (kind !== 'directions' && kind !== 'positions') {
      open = undefined;
      if (kind !== 'blank') heading = body ? undefined : label;
      return;
    }
    if (open?.kind === kind && (!label || heading === label)) return void (open.end = index + 1);
    const span = (open = { kind, end: index + 1 });
    heading = label ?? heading;
    if (heading === 'other') return;
    none &&= 'earlier';
    latest.set(`${kind} ${heading}`, {
      kind,
      isLabelled: heading === 'route',
      leading,
      bodies: {
        *[Symbol.iterator]() {
          for (let at = index; at < span.end; at++) yield lineAt(at).body;
        },
      },
    });
  });
  const isYes = seen.has('yes') && !seen.has('words');
  return {
    passages: [...latest.values()].reverse(),
    figures: [...named.values(), ...bare],
    none,
    isYes,
    isEmptyList,
  };
}
