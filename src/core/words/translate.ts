import type { Position } from '../maze/grid';
import type { Translate } from '../translate';

export type { Translate };

export const english: Translate = (message, ...args) =>
  message.replace(/\{(\d)\}/g, (_, index: string) => `${args[+index]}`);

/** A wording for each code of a table of arguments. */
export type Wording<Table extends Record<keyof Table, unknown[]>> = {
  [Code in keyof Table]: (...args: Table[Code]) => string;
};

export const word = <Table extends Record<keyof Table, unknown[]>>(
  wording: Wording<Table>,
  item: { code: keyof Table; args: unknown[] },
): string => wording[item.code](...(item.args as Table[keyof Table]));

export const at = (position: Position): string => position.join(',');

/** Users' text, with what a terminal would obey or nobody could see written as a code point. */
export const visible = (text: string): string =>
  text.replace(
    /(?!\u200d)[\p{Cc}\p{Cf}]/gu,
    (char) => `U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );

export const symbolName = (t: Translate, name: string): string => (name === ' ' ? t('space') : visible(name));

export const symbolNames = (t: Translate, names: readonly string[], glue = ', '): string =>
  names
    .slice(0, 12)
    .map((name) => symbolName(t, name))
    .join(glue) + (names.length > 12 ? '…' : '');

export const movesOf = (t: Translate, count: number): string =>
  count === 1 ? t('1 move') : t('{0} moves', count);

export const directionName = (t: Translate, direction: number): string =>
  [t('up'), t('right'), t('down'), t('left'), t('up-right'), t('down-right'), t('down-left'), t('up-left')][
    direction
  ];

export const rounded = (cost: number): number =>
  cost < 1 ? +cost.toPrecision(3) : Math.round(cost * 100) / 100;
