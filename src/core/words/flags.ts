import { type Keys, spellKeys } from '../read/text/keys';
import { visible } from './translate';

/** What every shell passes on as it is. PowerShell would read `12,-1` itself. */
const BARE = /^(-?[\w.+]+|\w+(,\w+)+|last-row)$/;

export const flag = (name: string, value: string): string =>
  `--${name} ${BARE.test(value) ? value : `"${visible(value)}"`}`;

/** Keys as the flags of the command line. */
export const flagsOf = (keys: Keys): string =>
  spellKeys(keys)
    .map(([name, value]) => flag(name, value))
    .join(' ');
