/** How many bands the heat map has. */
export const HEAT_BANDS = 8;
/** How many tints a cost can have. */
export const COST_BANDS = 4;

/** How a cell looks, in every view. Where several cells share a pixel, the later one here shows. */
export const enum Shade {
  Floor,
  Wall,
  /** The first of the tints of costly floor, the cheapest. Only pictures have these and the next. */
  Cost,
  /** A wall that a micromouse has not seen. The bundler takes only a literal for what follows bands. */
  Unseen = 6,
  /** The first of the heat map's bands, nearest the start. */
  Heat,
  Reachable = 15,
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
  ...['#f3ebdd', '#e8d9bf', '#dbc6a3', '#cbb18a'].map(
    (print, band) => [`maze.cost${band + 1}Background`, print] as const,
  ),
  ['maze.unseenWallBackground', '#c9cdd3'],
  ...['#fff3b0', '#ffe08a', '#ffc478', '#ffa476', '#f48588', '#d672a6', '#ab6cc4', '#7a70d6'].map(
    (print, band) => [`maze.heat${band + 1}Background`, print] as const,
  ),
  ['maze.reachableBackground', '#fdf0c4'],
  ['maze.exploredBackground', '#cfe5fb'],
  ['maze.crossedOutBackground', '#dcd6ea'],
  ['maze.backtrackedBackground', '#fbdcc0'],
  ['maze.deadEndBackground', '#f5a65b'],
  ['maze.islandBackground', '#9a5fd0'],
  ['maze.queuedBackground', '#7fbcf7'],
  ['maze.bestBackground', '#4cc0d9'],
  ['maze.pathBackground', '#12854a'],
  ['maze.nearestBackground', '#f2c12e'],
  ['maze.faultBackground', '#f0483e'],
  ['maze.startBackground', '#1f6feb'],
  ['maze.goalBackground', '#d6288f'],
];

export const SHADES: readonly Shade[] = COLOURS.map((_, shade) => shade);

export const themeColourOf = (shade: Shade): string => COLOURS[shade][0];
export const printColourOf = (shade: Shade): string => COLOURS[shade][1];

/** A shade, or all the bands of which it is the first. */
export const bandsOf = (shade: Shade): Shade[] =>
  SHADES.slice(shade, shade + (shade === Shade.Heat ? HEAT_BANDS : shade === Shade.Cost ? COST_BANDS : 1));

export const isEndpoint = (shade: Shade): boolean => shade === Shade.Start || shade === Shade.Goal;

export const isWall = (shade: Shade): boolean =>
  shade === Shade.Wall || shade === Shade.Unseen || shade === Shade.Island || shade === Shade.Fault;
