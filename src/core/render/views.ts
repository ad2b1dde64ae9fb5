import type { Analysis } from '../analyze/analysis';
import type { Blockage } from '../analyze/blockage';
import type { Walk } from '../analyze/route/judge';
import type { Verdict } from '../analyze/route/verdict';
import type { Grid } from '../maze/grid';
import type { Drawing } from '../read/read';
import { isDeadEnd } from '../solve/dead-end';
import { UNREACHED } from '../solve/distances';
import type { Replay } from '../solve/replay';
import type { Run } from '../solve/solve';
import { type Layer, marksLayer, roomLayer, type Scene, spotLayer } from './scene';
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
  return {
    ...sceneOf(
      drawing,
      blockage && !run.source.faultAt
        ? blockageLayers(grid, blockage, [marks])
        : [...faultLayers(run), marks],
    ),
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
  return { ...sceneOf(drawing, layers), passages: replay.passages, walker: replay.focus() };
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
  return sceneOf(drawing, [
    spotLayer(fault ? [fault.cell] : [], Shade.Fault),
    walkLayer(grid, verdict, Shade.Path),
    walkLayer(grid, { cells: right, ordered: true }, cells.length ? Shade.Best : Shade.Path),
  ]);
}

function walkLayer(grid: Grid, { cells, ordered }: Walk, shade: Shade): Layer {
  const walked = new Uint8Array(grid.cells.length);
  for (let index = 0; index < cells.length; index++) {
    walked[cells[index]] = 1;
    if (grid.thin && ordered && index > 0) walked[(cells[index] + cells[index - 1]) / 2] = 1;
  }
  const path: Layer = (cell) => (walked[cell] && grid.isOpen(cell) ? shade : Shade.Floor);
  return ordered ? path : roomLayer(grid, path);
}

const blockageLayers = (grid: Grid, { walls, nearest, reached }: Blockage, between: Layer[]): Layer[] => [
  spotLayer(walls, Shade.Fault),
  (cell) => (cell === nearest ? Shade.Nearest : Shade.Floor),
  ...between,
  roomLayer(grid, (cell) => (reached[cell] ? Shade.Reachable : Shade.Floor)),
];
