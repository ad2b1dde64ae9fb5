import { type Command, InvalidArgumentError, Option } from 'commander';
import { EXPECTATIONS } from '../core/analyze/route/verdict';
import { parseNumber } from '../core/number';
import { MAX_SEED } from '../core/random';
import { valueMeant } from '../core/read/text/key-lines';
import { type KeyName, type Keys, PARSERS } from '../core/read/text/keys';
import { type Label, LABELS } from '../core/solve/label';
import { MAX_REPLAY_STEPS } from '../core/solve/replay';
import { DEFAULT_SEED } from '../core/solve/solve';
import { valuesOf } from '../core/words/problems';
import { keyPurpose } from '../core/words/reading';
import { english } from '../core/words/translate';

const PLACEHOLDERS: Record<KeyName, string> = {
  start: 'R,C|symbol',
  goal: 'R,C|symbol',
  walls: 'symbols',
  costs: 'yes|no',
  corners: 'avoid|cut',
  solver: 'id',
  order: 'URDL',
  moves: '4|8',
  pitch: '1|2',
};

/** The flag of a key: it takes the same values, and wins over the file. */
export const keyOption = (
  name: KeyName,
  description = `${keyPurpose(english, name)}: ${valuesOf(english, name)}`,
): Option =>
  new Option(`--${name} <${PLACEHOLDERS[name]}>`, description).argParser((text) => {
    const value = PARSERS[name](text === ' ' ? 'space' : text);
    if (value !== undefined) return value;
    const meant = valueMeant(name, text);
    throw new InvalidArgumentError(meant ? `Did you mean ${meant}?` : `It takes ${valuesOf(english, name)}.`);
  });

/** The flags that say how to read a file. */
export type ReadingOptions = Keys & { maze?: number };

export function addReadingOptions(command: Command): Command {
  command.optionsGroup('How to read the file (each wins over the key of the same name):');
  for (const name of ['start', 'goal', 'costs', 'moves', 'corners', 'pitch'] as const)
    command.addOption(keyOption(name));
  command.addOption(keyOption('walls', `${keyPurpose(english, 'walls')}: such as 0, X* or 12,-1`));
  command.option(
    '--maze <n>',
    'Which maze, where the file holds several (default: the first)',
    numberIn(1, 2 ** 27),
  );
  return command.optionsGroup('Options:');
}

export const formatOption = (formats: readonly string[]): Option =>
  new Option('--format <format>', 'What to print').choices(formats).default(formats[0]);

export const PICTURE_FORMATS = ['svg', 'png', 'gif'] as const;

export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const isPictureFormat = (format: string): format is PictureFormat =>
  PICTURE_FORMATS.some((id) => id === format);

export const PICTURE_KINDS = ['run', 'maze', 'worksheet', 'key'] as const;

export type PictureKind = (typeof PICTURE_KINDS)[number];

/** The flags that say what a picture of a run shows. */
export interface ViewOptions {
  labels?: Label | 'none';
  step?: number;
}

export const addViewOptions = (command: Command): Command =>
  command
    .addOption(new Option('--labels <kind>', 'The number to write in each cell').choices([...LABELS, 'none']))
    .option('--step <n>', 'Show the run as it stands after this step', numberIn(0, MAX_REPLAY_STEPS));

export const expectOption = (): Option =>
  new Option('--expect <route>', 'What passes; where there are costs, shortest means cheapest')
    .choices(EXPECTATIONS)
    .default('valid');

export const numberIn =
  (least: number, most: number, whole = true) =>
  (text: string): number => {
    const value = parseNumber(text, least, most, whole);
    if (value !== undefined) return value;
    throw new InvalidArgumentError(`It takes a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };

export const seedOption = (description: string): Option =>
  new Option('--seed <n>', description).argParser(numberIn(0, MAX_SEED)).default(DEFAULT_SEED);

/** A table for the end of a help text. */
export const listing = (title: string, rows: [string, string][]): string =>
  `\n${title}:\n${rows.map(([id, text]) => `  ${id.padEnd(19)}${text}`).join('\n')}`;
