/** How many bands the heat map has. */
export const HEAT_BANDS = 8;

/** How a cell looks, in every view. Where several cells share a pixel, the later one here shows. */
export const enum Shade {
  Floor,
  Wall,
  /** The first of the heat map's bands, nearest the start. */
  Heat,
  /** After the last band. The bundler takes only a literal here. */
  Reachable = 10,
  Explored,
  CrossedOut,
  Backtracked,
  DeadEnd,
  Island,
  Queued,
  /** The right route, where it leaves the user's. */
  Best,
  Path,
  /** The reachable cell nearest the goal. */
  Nearest,
  /** A wall to open, or the first illegal move of a route. */
  Fault,
  Start,
  Goal,
}

/** The theme colour of each shade, and its colour on paper. */
const COLOURS: readonly (readonly [id: string, print: string])[] = [
  ['editor.background', '#ffffff'],
  ['maze.wallBackground', '#22272e'],
  ...['#fff3b0', '#ffe08a', '#ffc478', '#ffa476', '#f48588', '#d672a6', '#ab6cc4', '#7a70d6'].map(
    (print, band) => [`maze.heat${band + 1}Background`, print] as const,
  ),
  ['maze.reachableBackground', '#fdf0c4'],
  ['maze.exploredBackground', '#cfe5fb'],
  ['maze.crossedOutBackground', '#dcd6ea'],
  ['maze.backtrackedBackground', '#fbdcc0'],
  ['maze.deadEndBackground', '#f5a65b'],
  ['maze.islandBackground', '#9a5fd0'],
  ['maze.queuedBackground', '#6cb2f5'],
  ['maze.bestBackground', '#8fd9e8'],
  ['maze.pathBackground', '#35c07a'],
  ['maze.nearestBackground', '#f2c12e'],
  ['maze.faultBackground', '#f0483e'],
  ['maze.startBackground', '#1f6feb'],
  ['maze.goalBackground', '#d6288f'],
];

export const SHADES: readonly Shade[] = COLOURS.map((_, shade) => shade);

export const themeColourOf = (shade: Shade): string => COLOURS[shade][0];
export const printColourOf = (shade: Shade): string => COLOURS[shade][1];
