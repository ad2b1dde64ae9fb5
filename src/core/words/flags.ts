import { type Keys, spellKeys } from '../read/text/keys';
import { visible } from './translate';

/** What every shell passes on as it is. PowerShell would read `12,-1` itself. */
const BARE = /^(-?[\w.+]+|\w+(,\w+)+|last-row)$/;

/** Between double quotes a shell would still expand some characters. */
export function argument(value: string): string {
  if (BARE.test(value) || /^\w[\w./-]*$/.test(value)) return value;
  const isPlain = value.length === 1 || !/["`]|\$[\w({]|![^ ,]/.test(value);
  return isPlain ? `"${visible(value)}"` : `'${visible(value).replaceAll("'", `'"'"'`)}'`;
}

export const flag = (name: string, value: string): string => `--${name} ${argument(value)}`;

/** Keys as the flags of the command line. */
export const flagsOf = (keys: Keys): string =>
  spellKeys(keys)
    .map(([name, value]) => flag(name, value))
    .join(' ');
