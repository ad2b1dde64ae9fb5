import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import manifest from '../../package.json';
import strings from '../../package.nls.json';
import { messages, sourceText } from '../support/sources';

/** What a translation must keep as it is: placeholders, and the commands that links run. */
const fixedParts = (text: string) => (text.match(/\{\d\}|\(command:[^)]*\)/g) ?? []).sort();

function checkTranslation(file: string, originals: Record<string, string>) {
  const translated: Record<string, string> = JSON.parse(readFileSync(file, 'utf8'));
  assert.deepEqual(Object.keys(translated).sort(), Object.keys(originals).sort());
  for (const [key, original] of Object.entries(originals)) {
    assert.deepEqual(fixedParts(translated[key]), fixedParts(original), key);
    assert.notEqual(translated[key], original, key);
  }
}

describe('translations', () => {
  it('can be listed, as every message is a literal', () => {
    assert.deepEqual(sourceText().match(/(?<![.\w])t\(\s*[^\s'"].{0,40}/g), null);
  });

  it('cover exactly the strings that the manifest refers to', () => {
    const references = new Set([...JSON.stringify(manifest).matchAll(/"%([^%"]+)%"/g)].map(([, key]) => key));
    assert.deepEqual([...references].sort(), Object.keys(strings).sort());
  });

  for (const language of ['ru', 'zh-cn']) {
    it(`of the manifest are complete in ${language}`, () =>
      checkTranslation(`package.nls.${language}.json`, strings));

    it(`of the messages are complete in ${language}`, () =>
      checkTranslation(
        `l10n/bundle.l10n.${language}.json`,
        Object.fromEntries(messages().map((text) => [text, text])),
      ));
  }
});
