import type { Figure } from '../core/render/paper/figure';
import type { Scene } from '../core/render/scene';
import { sceneOf } from '../core/render/views';
import type { Label } from '../core/solve/label';
import type { Run } from '../core/solve/solve';
import { wordTooSmall } from '../core/words/numbers';
import { english } from '../core/words/translate';
import type { Input } from './input';
import type { PictureFormat, PictureKind, ViewOptions } from './options';
import { print, tellGuesses, withProgress } from './output';
import { checkLengths, raceAt } from './replay';

/** A micromouse makes no sense without its flood values. */
const labelOf = (runs: Run[], { labels }: ViewOptions): Label | undefined =>
  labels === 'none'
    ? undefined
    : (labels ?? (runs.every(({ source }) => source.learnsWalls) ? 'estimate' : undefined));

const onTooSmall = (): void => void process.stderr.write(`${wordTooSmall(english)}\n`);

async function printFigure(input: Input, shown: Figure, format: PictureFormat): Promise<void> {
  const { pngOf, svgOf } = await import('./paper.js');
  const figure = { ...shown, onTooSmall };
  if (format === 'png') print(withProgress(pngOf(figure)));
  else withProgress(svgOf(english, figure, print));
  tellGuesses(input);
}

/** An animation of some runs, or a still of one step. */
export async function printSteps(
  input: Input,
  runs: Run[],
  format: PictureFormat,
  options: ViewOptions,
): Promise<void> {
  const { gifOf, stepFigure } = await import('./paper.js');
  const label = labelOf(runs, options);
  if (format !== 'gif')
    return printFigure(
      input,
      stepFigure(english, input.drawing, raceAt(input, runs, options.step), label),
      format,
    );
  print(withProgress(gifOf(input.drawing, checkLengths(input, runs), label, onTooSmall)));
  tellGuesses(input);
}

export async function printStill(
  input: Input,
  run: Run,
  result: { scene: Scene; caption: string },
  format: PictureFormat,
  options: ViewOptions & { show: PictureKind },
): Promise<void> {
  const { keyFigure, resultFigure, sceneFigure, worksheetFigure } = await import('./paper.js');
  const { drawing } = input;
  const label = labelOf([run], options);
  const asked = (options.labels && label) ?? 'order';
  const figure = {
    run: () => resultFigure(result.scene, result.caption, label),
    maze: () => sceneFigure(sceneOf(drawing), 'A maze'),
    worksheet: () => worksheetFigure(english, drawing, run, asked),
    key: () => keyFigure(english, drawing, run, asked),
  }[options.show]();
  await printFigure(input, figure, format);
}
