import type { Drawing } from '../../read/read';
import type { Label } from '../../solve/label';
import type { Race } from '../../solve/race';
import type { Run } from '../../solve/solve';
import type { Translate } from '../../translate';
import { wordExercise } from '../../words/numbers';
import { laneTitle, wordCounts } from '../../words/race';
import { narrate } from '../../words/step';
import { marksLayer, type Scene } from '../scene';
import { replayScene, runScene, sceneOf } from '../views';

/** One picture of the maze, with a line above it and one below. */
export interface Panel {
  scene: Scene;
  title?: string;
  counts?: string;
}

/** What an export shows, in whatever format. Its legend follows from its panels. */
export interface Figure {
  /** For those who cannot see it. */
  name: string;
  panels: Panel[];
  label?: Label;
  heading?: string;
  caption?: string;
  /** Its cells are ruled, and its rows and columns numbered. */
  isRuled?: boolean;
  /** Called once if a number is left out because its cell is too small. */
  onTooSmall?: () => void;
}

export const sceneFigure = (scene: Scene, name: string, label?: Label): Figure => ({
  name,
  panels: [{ scene }],
  label,
});

/** A scene with the sentence that tells its result. */
export const resultFigure = (scene: Scene, caption: string, label?: Label): Figure => ({
  ...sceneFigure(scene, caption, label),
  caption,
});

/** A replay or a race as it stands. */
export function stepFigure(t: Translate, drawing: Drawing, race: Race, label?: Label): Figure {
  const { lanes } = race;
  const panels = lanes.map((lane) => ({
    scene: replayScene(drawing, lane),
    title: laneTitle(t, race, lane),
    counts: wordCounts(t, race, lane),
  }));
  const caption = lanes.length === 1 ? narrate(t, lanes[0]) : undefined;
  return {
    name: caption ?? panels.map(({ title, counts }) => `${title}, ${counts}`).join('; '),
    panels,
    label,
    caption,
  };
}

export function worksheetFigure(t: Translate, drawing: Drawing, run: Run, label: Label): Figure {
  const heading = t('Worksheet: {0}', run.source.name(t));
  return {
    ...sceneFigure(sceneOf(drawing), heading),
    heading,
    caption: wordExercise(t, run, label),
    isRuled: true,
  };
}

export function keyFigure(t: Translate, drawing: Drawing, run: Run, label: Label): Figure {
  const heading = t('Key: {0}', run.source.name(t));
  // The cells that are left in the queue have no visit's number, and must not look like missing answers.
  const scene = { ...runScene(drawing, run), layers: [marksLayer(drawing.grid, run.marks, true)] };
  return {
    ...sceneFigure(scene, heading, label),
    heading,
    caption: wordExercise(t, run, label),
    isRuled: true,
  };
}
