import { DecorationRangeBehavior, type DecorationRenderOptions, ThemeColor } from 'vscode';
import { Shade, themeColourOf } from '../../core/render/shade';

/** Added to a character's width, this makes a cell about as wide as a line is high. */
export const SQUARING = '0.7em';

const rangeBehavior = DecorationRangeBehavior.ClosedClosed;
const endpoint = {
  color: new ThemeColor('maze.endpointForeground'),
  fontWeight: 'bold',
  borderRadius: '3px',
};

/** Colour is never the only cue that tells a cell that was given up from the path. */
const CUES: Partial<Record<Shade, DecorationRenderOptions>> = {
  [Shade.Wall]: { color: new ThemeColor('maze.wallForeground') },
  [Shade.Backtracked]: {
    color: new ThemeColor('maze.backtrackedForeground'),
    textDecoration: 'line-through',
  },
  [Shade.CrossedOut]: {
    color: new ThemeColor('maze.crossedOutForeground'),
    textDecoration: 'line-through double',
  },
  [Shade.Nearest]: { borderRadius: '50%' },
  [Shade.Fault]: { ...endpoint, outline: '1px dashed', outlineColor: new ThemeColor('editor.foreground') },
  [Shade.Start]: endpoint,
  [Shade.Goal]: endpoint,
};

export const shadeStyle = (shade: Shade): DecorationRenderOptions => ({
  backgroundColor: new ThemeColor(themeColourOf(shade)),
  rangeBehavior,
  ...CUES[shade],
});

/** A glyph over a character. It has no width, as any would shear the row; the API has no other way to nudge it. */
const glyph = (contentText: string, colour: string, left: string, top: string): DecorationRenderOptions => ({
  rangeBehavior,
  before: {
    contentText,
    width: '0',
    color: new ThemeColor(colour),
    fontWeight: 'bold',
    textDecoration: `none; position: relative; letter-spacing: 0; left: ${left}; top: ${top}`,
  },
});

/** How far from its character's left edge a glyph stands to be in the middle of a cell. */
const middle = (squared: boolean): string => (squared ? `calc(${SQUARING} / 2)` : '0');

export const walkerStyle = (heading: number | undefined, squared: boolean): DecorationRenderOptions => ({
  ...glyph(
    heading === undefined ? '●' : '▲▶▼◀'[heading] + '\ufe0e',
    'maze.walkerForeground',
    middle(squared),
    '0',
  ),
  outline: '2px solid',
  outlineColor: new ThemeColor('maze.walkerForeground'),
  borderRadius: '3px',
});

/** Trémaux's dot or cross, on the edge that a cell shares with the next one. */
export const tallyStyle = (direction: number, count: number, squared: boolean): DecorationRenderOptions =>
  glyph(
    count === 1 ? '•' : '×',
    'maze.tallyForeground',
    direction % 2 ? '-0.5ch' : middle(squared),
    ['-0.65em', '0', '0.65em', '0'][direction],
  );
