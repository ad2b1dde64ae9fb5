/** What symbols usually mean. Letters are in upper case, and stand for both cases. */
const set = (symbols: string): ReadonlySet<string> => new Set(symbols);

export const WALLS = set('#X*W@%█⬛■▓🧱');
const FLOORS = set(' .-_O0○⬜□·');
/** Where a maze holds several of these, the earliest one counts. */
export const STARTS = set('SAP^🐭🐁🚶🏃🟢');
export const GOALS = set('EGFB🧀🏁🚩🏠🏆🎯🔴');

export const HORIZONTAL = '-–—=_─━═╌╍┄┅';
export const VERTICAL = '|¦│┃║╎╏┆┇';

export const isWall = (name: string): boolean => WALLS.has(name.toUpperCase());
export const isFloor = (name: string): boolean => FLOORS.has(name.toUpperCase());
export const isStart = (name: string): boolean => STARTS.has(name.toUpperCase());
export const isGoal = (name: string): boolean => GOALS.has(name.toUpperCase());
export const isMark = (name: string): boolean => isStart(name) || isGoal(name);
export const isVisibleFloor = (name: string): boolean => name !== ' ' && isFloor(name);

export const isBoxDrawing = (char: string): boolean => char >= '─' && char <= '╿';
export const isCorner = (name: string): boolean => name === '+' || isBoxDrawing(name);
/** A piece of a line drawing. */
export const isStroke = (name: string): boolean =>
  isCorner(name) || (name.length === 1 && (HORIZONTAL.includes(name) || VERTICAL.includes(name)));

export const isKnown = (char: string): boolean =>
  isWall(char) || isFloor(char) || isMark(char) || isStroke(char) || /\d/.test(char);
