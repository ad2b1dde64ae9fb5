/** What symbols usually mean. Letters are in upper case, and stand for both cases. */
const set = (symbols: string): ReadonlySet<string> => new Set(symbols);

export const WALLS = set('#X*W@%█⬛■▓🧱');
export const FLOORS = set(' .-_O0○⬜□·');
/** Where a maze holds several of these, the earliest one counts. */
export const STARTS = set('SAP^🐭🟢');
export const GOALS = set('EGFB🧀🏁🚩🔴');

export const isMark = (name: string): boolean =>
  STARTS.has(name.toUpperCase()) || GOALS.has(name.toUpperCase());
export const isVisibleFloor = (name: string): boolean => name !== ' ' && FLOORS.has(name.toUpperCase());

export const HORIZONTAL = '-–—=_─━═╌╍┄┅';
export const VERTICAL = '|¦│┃║╎╏┆┇';

export const isBoxDrawing = (char: string): boolean => char >= '─' && char <= '╿';
