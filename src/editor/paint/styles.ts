import { DecorationRangeBehavior, type DecorationRenderOptions, ThemeColor } from 'vscode';
import { CLOCKWISE } from '../../core/maze/direction';
import { Shade, themeColourOf } from '../../core/render/shade';

// The API has no field for most CSS, so the rest goes in after the value of `textDecoration`.

/**
 * Added to a character's width, this makes a cell about as wide as a line is high. That is a whole number of
 * pixels, or seams would show between the colours.
 */
const SQUARING = '(round(1.3em, 1px) - 1ch)';
const HALF_SQUARING = `calc(${SQUARING} / 2)`;

/** Moving a character to the middle of its cell would move the paint too, so its shadow is drawn there instead. */
const CENTRED = `-webkit-text-fill-color: transparent; text-shadow: ${HALF_SQUARING} 0`;
const UNMOVED = '-webkit-text-fill-color: currentcolor !important; text-shadow: none !important';

const rangeBehavior = DecorationRangeBehavior.ClosedClosed;
const endpoint = {
  color: new ThemeColor('maze.endpointForeground'),
  fontWeight: 'bold',
  borderRadius: '3px',
};

/** Colour is never the only cue that tells a cell that was given up from the path. */
const CUES: Partial<Record<Shade, DecorationRenderOptions>> = {
  [Shade.Wall]: { color: new ThemeColor('maze.wallForeground') },
  [Shade.Path]: { color: new ThemeColor('maze.pathForeground') },
  [Shade.Backtracked]: {
    color: new ThemeColor('maze.backtrackedForeground'),
    textDecoration: `line-through; ${UNMOVED}`,
  },
  [Shade.CrossedOut]: {
    color: new ThemeColor('maze.crossedOutForeground'),
    textDecoration: `line-through double; ${UNMOVED}`,
  },
  [Shade.Best]: { border: '1px dotted', borderColor: new ThemeColor('editor.foreground') },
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

export const squareStyle = (): DecorationRenderOptions => ({
  letterSpacing: `calc${SQUARING}; ${CENTRED}`,
  rangeBehavior: DecorationRangeBehavior.OpenOpen,
});

export const fadedStyle = (): DecorationRenderOptions => ({ opacity: '0.15', rangeBehavior });

/** For decorations that each bring their own attachment. */
export const bareStyle = (): DecorationRenderOptions => ({});

/** Cells past the line's end have no characters, so they are drawn as an attachment that takes no room. */
export function trimmedCells(
  shade: Shade,
  skip: number,
  columns: number,
  squared: boolean,
): DecorationRenderOptions {
  const spacing = squared ? `calc${SQUARING}` : '0px';
  const size = (count: number): string => `calc(${count} * (1ch + ${spacing}))`;
  const { backgroundColor, color, textDecoration = 'none' } = shadeStyle(shade);
  return {
    after: {
      contentText: '\u00a0'.repeat(columns),
      backgroundColor,
      color,
      textDecoration: `${textDecoration}; letter-spacing: ${spacing}`,
      width: size(columns),
      margin: `0 ${size(-skip - columns)} 0 ${size(skip)}`,
    },
  };
}

/** Words at the end of a line. */
export const aside = (contentText: string): DecorationRenderOptions => ({
  after: {
    contentText,
    color: new ThemeColor('editorCodeLens.foreground'),
    margin: '0 0 0 2em',
    textDecoration: `none; letter-spacing: 0; ${UNMOVED}`,
  },
});

/** A glyph over a character. It has no width, as any would shear the row. */
const glyph = (contentText: string, colour: string, left: string, top: string): DecorationRenderOptions => ({
  rangeBehavior,
  before: {
    contentText,
    width: '0',
    color: new ThemeColor(colour),
    fontWeight: 'bold',
    textDecoration: `none; position: relative; letter-spacing: 0; left: ${left}; top: ${top}; ${UNMOVED}`,
  },
});

/** How far from its character's left edge a glyph stands to be in the middle of a cell. */
const middle = (squared: boolean): string => (squared ? HALF_SQUARING : '0');

/** Without the selector, some fonts draw two of these as emoji. */
const arrow = (heading?: number): string => (heading === undefined ? '●' : `${'▲▶▼◀'[heading]}\ufe0e`);

export const walkerStyle = (heading: number | undefined, squared: boolean): DecorationRenderOptions => ({
  ...glyph(arrow(heading), 'maze.walkerForeground', middle(squared), '0'),
  // The character under the walker would blur its arrow.
  color: 'transparent',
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

/** A side of a cell that the route passes but does not cross. It is stacked over the route's colour. */
export const edgeStyle = (side: number): DecorationRenderOptions => ({
  borderStyle: 'solid; z-index: 1',
  borderWidth: CLOCKWISE.map((way) => (way === side ? '3px' : '0')).join(' '),
  borderColor: new ThemeColor('editor.background'),
  rangeBehavior,
});

/** The walls of one room, clockwise from the top. */
export const roomWallsStyle = (sides: boolean[]): DecorationRenderOptions => ({
  borderStyle: 'solid',
  borderWidth: sides.map((isWall) => (isWall ? '1px' : '0')).join(' '),
  borderColor: new ThemeColor('editor.foreground'),
  rangeBehavior,
});

/** A line that was set aside, and is no part of the maze. */
export const noteStyle = (): DecorationRenderOptions => ({
  opacity: '0.55',
  fontStyle: 'italic',
  rangeBehavior,
});

/** The cell that a command would act on. */
export const cursorCellStyle = (): DecorationRenderOptions => ({
  border: '2px solid',
  borderColor: new ThemeColor('editorCursor.foreground'),
  borderRadius: '2px',
  rangeBehavior,
});
