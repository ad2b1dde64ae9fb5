import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** All of the product's source, as one text. */
export const sourceText = () =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => readFileSync(join('src', file), 'utf8'))
    .join('\n');

/** Every message that is passed to the translation function. */
export const messages = () => [
  ...new Set(
    [...sourceText().matchAll(/\bt\(\s*(['"])((?:\\.|(?!\1).)*)\1/g)].map(([, , text]) =>
      text.replace(/\\(.)/g, '$1'),
    ),
  ),
];
