import type { Analysis } from '../analyze/analysis';
import type { Blockage } from '../analyze/blockage';
import type { Walk } from '../analyze/route/judge';
import type { Verdict } from '../analyze/route/verdict';
import { directionOf } from '../maze/direction';
import type { Grid } from '../maze/grid';
import type { Drawing } from '../read/read';
import { isDeadEnd } from '../solve/dead-end';
import { UNREACHED } from '../solve/distances';
import { Numbers } from '../solve/numbers';
import type { Replay } from '../solve/replay';
import type { Run } from '../solve/solve';
import type { Task } from '../task';
import {
  type Layer,
  marksLayer,
  roomLayer,
  type Route,
  type Scene,
  SOMEHOW,
  spotLayer,
  trailOf,
} from './scene';
import { HEAT_BANDS, Shade } from './shade';

export const OVERLAYS = ['islands', 'deadEnds', 'heat'] as const;

export type Overlay = (typeof OVERLAYS)[number];

/** The maze alone, or under some layers. */
export const sceneOf = ({ grid, start, openings }: Drawing, layers: Layer[] = []): Scene => ({
  grid,
  start,
  openings,
  layers,
});

export function runScene(drawing: Drawing, run: Run, blockage?: Blockage): Scene {
  const { grid } = drawing;
  const marks = marksLayer(grid, run.marks);
  let known: Numbers | undefined;
  function* numbers(): Task<Numbers> {
    return (known ??= yield* Numbers.of(run));
  }
  return {
    ...sceneOf(
      drawing,
      blockage && !run.source.faultAt
        ? blockageLayers(grid, blockage, [marks])
        : [...faultLayers(run), marks],
    ),
    routes: [trailOf(run.marks)],
    search: { run, marks: run.marks, numbers },
    passages: run.passages,
  };
}

/** The cell at which a log goes wrong. */
const faultLayers = ({ source: { faultAt } }: Run, isShown = () => true): Layer[] =>
  faultAt ? [(cell) => (cell === faultAt && isShown() ? Shade.Fault : Shade.Floor)] : [];

export function replayScene(drawing: Drawing, replay: Replay): Scene {
  const layers = [
    ...faultLayers(replay.run, () => replay.at === replay.run.steps),
    marksLayer(drawing.grid, replay.marks, true),
  ];
  const { run, marks, passages } = replay;
  const search = { run, marks, numbers: () => replay.numbers() };
  const walker = { ...replay.focus(), isHome: replay.at === run.steps && run.status === 'solved' };
  return { ...sceneOf(drawing, layers), routes: [trailOf(marks)], search, passages, walker };
}

export function analysisScene(drawing: Drawing, analysis: Analysis, overlay: Overlay): Scene {
  const { maze, distances, farthest, blockage, isIsland } = analysis;
  const { grid } = drawing;
  const reached = (shade: Layer): Layer =>
    roomLayer(grid, (cell) => (distances[cell] === UNREACHED ? Shade.Floor : shade(cell)));
  const layer = {
    islands: (cell: number) => (isIsland(cell) ? Shade.Island : Shade.Floor),
    deadEnds: reached((cell) => (isDeadEnd(maze, cell) ? Shade.DeadEnd : Shade.Floor)),
    heat: reached((cell) => Shade.Heat + Math.floor((distances[cell] * HEAT_BANDS) / (farthest + 1))),
  }[overlay];
  return sceneOf(drawing, blockage ? blockageLayers(grid, blockage, [layer]) : [layer]);
}

/** The user's route, and if asked, the right one beside it. An answer with no route always gets the right one. */
export function routeScene(drawing: Drawing, verdict: Verdict, withBest = false): Scene {
  const { grid } = drawing;
  const { cells, fault, best } = verdict;
  const right = withBest || (cells.length === 0 && fault?.code !== 'wrong-start') ? best.path : [];
  const routes = [
    routeOf(grid, verdict, Shade.Path),
    routeOf(grid, { cells: right, ordered: true }, cells.length ? Shade.Best : Shade.Path),
  ].filter(({ isEmpty }) => !isEmpty);
  const layers = [spotLayer(fault ? [fault.cell] : [], Shade.Fault), ...routes.map(({ layer }) => layer)];
  return { ...sceneOf(drawing, layers), routes };
}

function routeOf(
  grid: Grid,
  { cells, ordered }: Walk,
  shade: Shade,
): Route & { layer: Layer; isEmpty: boolean } {
  // The bit above `SOMEHOW` marks the cells that are walked over, the gaps between thin rooms too.
  const WALKED = 2 * SOMEHOW;
  const ways = new Uint16Array(grid.cells.length);
  for (let index = 0; index < cells.length; index++) {
    const [from, cell] = [cells[index - 1], cells[index]];
    ways[cell] |= ordered ? WALKED : WALKED | SOMEHOW;
    if (!ordered || index === 0) continue;
    const way = directionOf(
      (grid.y(cell) - grid.y(from)) / grid.span,
      (grid.x(cell) - grid.x(from)) / grid.span,
    );
    if (way >= 0) ways[cell] |= 1 << way;
    if (grid.thin) ways[(from + cell) / 2] |= WALKED;
  }
  const layer: Layer = (cell) => (ways[cell] && grid.isOpen(cell) ? shade : Shade.Floor);
  return {
    shade,
    waysIn: (room) => ways[room] & ~WALKED,
    layer: ordered ? layer : roomLayer(grid, layer),
    isEmpty: cells.length === 0,
  };
}

const blockageLayers = (grid: Grid, { walls, nearest, reached }: Blockage, between: Layer[]): Layer[] => [
  spotLayer(walls, Shade.Fault),
  (cell) => (cell === nearest ? Shade.Nearest : Shade.Floor),
  ...between,
  roomLayer(grid, (cell) => (reached[cell] ? Shade.Reachable : Shade.Floor)),
];
