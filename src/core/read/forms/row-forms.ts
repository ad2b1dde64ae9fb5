import { isLong, type Task } from '../../task';
import type { Block } from '../locate/block';
import type { Keys } from '../text/keys';
import { refuse } from '../text/problem';
import { bitmask } from './bitmask';
import { characters } from './characters';
import { delimited } from './delimited';
import type { RowForm, Sheet } from './form';
import { spaced } from './spaced';
import { thin } from './thin';
import { twoColumn } from './two-column';
import { underscore } from './underscore';

/** The ways to write rows, the most particular first. */
const ROW_FORMS: readonly RowForm[] = [underscore, thin, bitmask, delimited, spaced, twoColumn, characters];

export function* sheetOf(block: Block, keys: Keys): Task<Sheet> {
  for (const { name, propose } of ROW_FORMS) {
    const made = propose(block, keys);
    const proposal = made && 'next' in made ? yield* made : made;
    if (isLong(block.rows.text)) yield 0;
    if (!proposal) continue;
    const { stated, isEnclosed, guesses } = block;
    if (guesses?.length) proposal.guesses = guesses.concat(proposal.guesses ?? []);
    return Object.assign(proposal, { name, stated, isEnclosed });
  }
  return refuse('no-grid', block.rows.first);
}
