import { keyLines } from '../../core/edit/keys';
import type { Overlay } from '../../core/render/views';
import { formName, wordGuesses } from '../../core/words/reading';
import { wordBlockage, wordRun } from '../../core/words/result';
import { wordVerdict } from '../../core/words/route';
import { narrate } from '../../core/words/step';
import type { Session } from '../state/session';
import { problemText, t } from '../translate';

export const overlayName = (overlay: Overlay): string =>
  ({ islands: t('Free-standing walls'), deadEnds: t('Dead ends'), heat: t('Distance from the start') })[
    overlay
  ];

/** What is shown on a maze, in a sentence. */
export function captionOf({ shown, mode }: Session): string {
  const { reading, truth, run, playback, verdict, busy } = shown;
  if (reading?.problems.length) return problemText(reading.problems[0]);
  if (playback) return narrate(t, playback.replay);
  if (verdict) return wordVerdict(t, verdict);
  if (run && truth) return wordRun(t, run, truth);
  if (busy) return t('Working…');
  if (mode.kind === 'overlay') return overlayName(mode.overlay);
  return reading?.maze && truth?.blockage ? wordBlockage(t, reading.maze.grid, truth.blockage) : '';
}

/** How a text was read: its size and form, what was guessed, and what is remembered for it. */
export function readingOf({ shown: { reading }, overrides }: Session): {
  size?: string;
  form?: string;
  guesses?: string;
  remembered?: string;
} {
  const drawing = reading?.drawing;
  return {
    size: drawing && `${drawing.grid.rows} × ${drawing.grid.cols}`,
    form: drawing && formName(t, drawing.sheet.form),
    guesses: reading?.guesses.length ? wordGuesses(t, reading.guesses) : undefined,
    remembered: overrides.isEmpty ? undefined : t('remembered: {0}', keyLines(overrides.keys).join('; ')),
  };
}
