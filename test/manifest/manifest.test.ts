import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';
import strings from '../../package.nls.json';
import { SHADES, themeColourOf } from '../../src/core/render/shade';
import { DEFAULT_SOLVER, SOLVER_IDS } from '../../src/core/solve/solvers';
import { solverBlurb } from '../../src/core/words/catalog';
import { english } from '../../src/core/words/translate';
import { sourceText } from '../support/sources';

const { contributes } = manifest;
/** These have keys, and no place in the palette. */
const KEYS_ONLY = ['maze.preview.undo', 'maze.preview.redo', 'maze.undo', 'maze.redo'];
const worded = (reference: string) => (strings as Record<string, string>)[reference.slice(1, -1)];

describe('the manifest', () => {
  it('offers the solvers of the table, as it describes them', () => {
    const setting = contributes.configuration.properties['maze.solver'];
    assert.equal(setting.default, DEFAULT_SOLVER);
    assert.deepEqual(setting.enum, SOLVER_IDS);
    assert.deepEqual(
      setting.enumDescriptions.map(worded),
      SOLVER_IDS.map((id) => solverBlurb(english, id).join(' ')),
    );
  });

  it('describes every setting', () => {
    for (const [name, { description }] of Object.entries(contributes.configuration.properties))
      assert.ok(worded(description), name);
  });

  it('has every colour that is painted with, for all four kinds of theme', () => {
    const named = [...sourceText().matchAll(/'(maze\.\w+(?:Back|Fore)ground)'/g)].map(([, id]) => id);
    const used = new Set([...named, ...SHADES.map(themeColourOf).filter((id) => id.startsWith('maze.'))]);
    assert.deepEqual(contributes.colors.map(({ id }) => id).sort(), [...used].sort());
    for (const { defaults } of contributes.colors) {
      assert.deepEqual(Object.keys(defaults), ['dark', 'light', 'highContrast', 'highContrastLight']);
    }
  });

  it('names only commands that it declares, and files that exist', () => {
    const declared = [...contributes.commands.map(({ command }) => command), ...KEYS_ONLY];
    const text = JSON.stringify([manifest, strings]);
    for (const [, command] of text.matchAll(/command"?:"?(?:toSide:)?(maze\.[\w.]+)/gi))
      assert.ok(declared.includes(command), command);
    for (const [, path] of text.matchAll(/"((?:\.\/)?(?:media|syntaxes)\/[^"]+)"/g))
      assert.ok(existsSync(path), path);
  });

  it('comes with a manual whose links all lead somewhere', () => {
    for (const page of [
      'README.md',
      'CONTRIBUTING.md',
      ...readdirSync('docs').map((name) => `docs/${name}`),
    ]) {
      const links = page.endsWith('.md')
        ? readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")([^)"#]+)/g)
        : [];
      for (const [, link] of links) assert.ok(existsSync(join(dirname(page), link)), `${page}: ${link}`);
    }
  });

  it('has every command, setting and solver in the manual', () => {
    const [editor, solvers] = ['editor', 'solvers'].map((page) => readFileSync(`docs/${page}.md`, 'utf8'));
    for (const { title } of contributes.commands) assert.ok(editor.includes(worded(title)), worded(title));
    for (const name of Object.keys(contributes.configuration.properties))
      assert.ok(editor.includes(name), name);
    for (const id of SOLVER_IDS) assert.ok(solvers.includes(`images/solvers/${id}.svg`), id);
  });
});
