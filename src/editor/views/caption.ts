import { keyLines } from '../../core/edit/keys';
import type { Keys } from '../../core/read/text/keys';
import type { Overlay } from '../../core/render/views';
import { wordRace } from '../../core/words/race';
import { wordGuesses } from '../../core/words/reading';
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
  const { reading, solvability, run, playback, verdict, busy } = shown;
  if (reading?.problems.length) return problemText(reading.problems[0]);
  if (playback) return mode.kind === 'race' ? wordRace(t, playback.race) : narrate(t, playback.replay);
  if (shown.tooLong) return shown.tooLong;
  if (verdict) return wordVerdict(t, verdict);
  if (run && solvability) return wordRun(t, run, solvability);
  if (busy) return t('Working…');
  if (mode.kind === 'overlay') return overlayName(mode.overlay);
  return reading?.maze && solvability?.blockage
    ? wordBlockage(t, reading.maze.grid, solvability.blockage)
    : '';
}

/** How a text was read: its size and form, what was guessed, and what is remembered for it and for its folder. */
export function readingOf({
  shown: { reading },
}: Session): Partial<Record<'size' | 'form' | 'guesses' | 'remembered' | 'shared', string>> {
  if (!reading) return {};
  const { drawing, guesses, remembered, shared, held = {} } = reading;
  const listed = (keys: Keys): string => keyLines(keys).join('; ');
  const told = [
    wordGuesses(t, guesses),
    listed(held) && t('kept from before the edit: {0}', listed(held)),
  ].filter(Boolean);
  return {
    size: drawing && `${drawing.grid.rows} × ${drawing.grid.cols}`,
    form: drawing?.sheet.name(t),
    guesses: told.join('; ') || undefined,
    remembered: listed(remembered) ? t('remembered: {0}', listed(remembered)) : undefined,
    shared: shared.length
      ? t('for this folder: {0}', shared.map(({ keys }) => listed(keys)).join('; '))
      : undefined,
  };
}
