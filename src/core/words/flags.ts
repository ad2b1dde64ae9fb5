import { type Keys, spellKeys } from '../read/text/keys';
import { visible } from './translate';

// What is written here means the same to a POSIX shell and to PowerShell.

const BARE = /^(-\d+|[\w.+][\w./+-]*)$/;
/** Where `maze` is a script, as on Windows, PowerShell passes `2,3` on as `2 3`. For a position that does no harm. */
const POSITION = /^\w+,\w+$/;
/** Between double quotes, one shell or the other would act on these. */
const ACTIVE = /["“”„`!]|\$[^,]|\\([\\$]|$)/;
/** PowerShell takes the curly ones for quotes too. */
const APOSTROPHES = /(['‘’‚‛]+)/;

function quoted(value: string): string {
  if (!ACTIVE.test(value)) return `"${visible(value)}"`;
  const parts = visible(value).split(APOSTROPHES);
  return parts.map((part, index) => (index % 2 ? `"${part}"` : part && `'${part}'`)).join('');
}

const word = (value: string): string => (BARE.test(value) ? value : quoted(value));

/** PowerShell joins several quoted parts only after a bare one, and may take even a quoted `~` for the home folder. */
const needsBareStart = (value: string): boolean =>
  (ACTIVE.test(value) && APOSTROPHES.test(value)) || /^~([/\\]|$)/.test(value);

/** A file's name as an argument. */
export function argument(path: string): string {
  if (!needsBareStart(path)) return word(path);
  const root = /^([a-z]:|\/)/i.exec(path)?.[0];
  return (root ?? './') + quoted(path.slice(root?.length));
}

export function flag(name: string, value: string): string {
  if (needsBareStart(value)) return `--${name}=${quoted(value)}`;
  const isPosition = (name === 'start' || name === 'goal') && POSITION.test(value);
  return `--${name} ${isPosition ? value : word(value)}`;
}

/** Keys as the flags of the command line. */
export const flagsOf = (keys: Keys): string =>
  spellKeys(keys)
    .map(([name, value]) => flag(name, value))
    .join(' ');
