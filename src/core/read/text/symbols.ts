import { isNumber } from './alphabet';

/** What symbols usually mean. Letters stand for both cases. */
const set = (symbols: string): ReadonlySet<string> => new Set(symbols + symbols.toLowerCase());

export const WALLS = set('#X*W@%█⬛■▓🧱');
const FLOORS = set(' .-_O0○⬜□·<>^V');
/** Where a maze holds several of these, the earliest one counts. */
export const MARKS = { start: [...'SAP^🐭🐁🚶🏃🟢'], goal: [...'EGFB🧀🏁🚩🏠🏆🎯🔴'] };
const STARTS = set(MARKS.start.join(''));
const GOALS = set(MARKS.goal.join(''));

export const HORIZONTAL = '-–—=_─━═╌╍┄┅';
export const VERTICAL = '|¦│┃║╎╏┆┇';

export const isWall = (name: string): boolean => WALLS.has(name);
export const isFloor = (name: string): boolean => FLOORS.has(name);
export const isStart = (name: string): boolean => STARTS.has(name);
export const isGoal = (name: string): boolean => GOALS.has(name);
export const isMark = (name: string): boolean => isStart(name) || isGoal(name);
export const isArrow = (name: string): boolean => '<>^vV'.includes(name);
export const isVisibleFloor = (name: string): boolean => name !== ' ' && isFloor(name) && !isArrow(name);

export const isBoxDrawing = (char: string): boolean => char >= '─' && char <= '╿';
export const isCorner = (name: string): boolean => name === '+' || isBoxDrawing(name);
/** A piece of a line drawing. */
export const isStroke = (name: string): boolean =>
  isCorner(name) || (name.length === 1 && (HORIZONTAL.includes(name) || VERTICAL.includes(name)));

export const isKnown = (char: string): boolean =>
  isWall(char) || isFloor(char) || isMark(char) || isStroke(char) || isNumber(char);

export const isQuote = (code: number): boolean => code === 34 || code === 39;

/** Emoji and the characters of East Asia fill two columns. */
export const isWide = (code: number): boolean => code >= 0x2b1b;

const CHARACTER = /[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d[^]){0,16}/uy;
/** Neither half of a pair of surrogates, nor a mark that joins the character before it. */
const isPlain = (code: number): boolean => !(code >= 0x300) || (code > 0x20ff && code < 0xd800);

/** Where the character that a person sees at this offset ends. */
export function characterEnd(text: string, at: number): number {
  if (isPlain(text.charCodeAt(at)) && isPlain(text.charCodeAt(at + 1))) return at + 1;
  CHARACTER.lastIndex = at;
  return CHARACTER.test(text) ? CHARACTER.lastIndex : at + 1;
}

export const isOneCharacter = (text: string): boolean => characterEnd(text, 0) >= text.length;

/** What one cell between separators may hold: a character, a number, a truth value or a short string. */
export const isCell = (field: string): boolean =>
  isOneCharacter(field) || /^(["']).{0,12}\1$|^(true|false)$/i.test(field) || isNumber(field);
