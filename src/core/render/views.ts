import type { Analysis } from '../analyze/analysis';
import type { Blockage } from '../analyze/blockage';
import type { Verdict } from '../analyze/route/check';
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
    ...sceneOf(drawing, blockage ? blockageLayers(grid, blockage, [marks]) : [marks]),
    passages: run.passages,
  };
}

export function replayScene(drawing: Drawing, replay: Replay): Scene {
  const layers = [marksLayer(drawing.grid, replay.marks, true)];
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

export function routeScene(drawing: Drawing, { cells, ordered, fault }: Verdict): Scene {
  const { grid } = drawing;
  const walked = new Uint8Array(grid.cells.length);
  for (let index = 0; index < cells.length; index++) {
    walked[cells[index]] = 1;
    if (grid.thin && ordered && index > 0) walked[(cells[index] + cells[index - 1]) / 2] = 1;
  }
  const path: Layer = (cell) => (walked[cell] && grid.isOpen(cell) ? Shade.Path : Shade.Floor);
  return sceneOf(drawing, [
    spotLayer(fault ? [fault.cell] : [], Shade.Fault),
    ordered ? path : roomLayer(grid, path),
  ]);
}

const blockageLayers = (grid: Grid, { walls, nearest, reached }: Blockage, between: Layer[]): Layer[] => [
  spotLayer(walls, Shade.Fault),
  (cell) => (cell === nearest ? Shade.Nearest : Shade.Floor),
  ...between,
  roomLayer(grid, (cell) => (reached[cell] ? Shade.Reachable : Shade.Floor)),
];
