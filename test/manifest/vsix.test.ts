import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, type Unzipped, unzipSync } from 'fflate';
import { scratch } from '../cli/run';
import { run } from '../support/tools';

const headingsOf = (markdown: string) => markdown.match(/^#+ [^[\n]*$/gm);

describe('the VSIX', function () {
  this.timeout(180_000);
  const vsix = join(scratch(), 'maze-lab.vsix');
  let files: Unzipped;
  before(() => {
    run('npm', ['run', 'package', '--', '--out', vsix]);
    files = unzipSync(readFileSync(vsix));
  });
  const textOf = (name: string) => strFromU8(files[`extension/${name}`]);

  for (const page of ['README.md', 'CHANGELOG.md'])
    it(`has ${page}, with no picture or link that leads to a file`, () => {
      const packed = textOf(page.toLowerCase());
      assert.deepEqual(headingsOf(packed), headingsOf(readFileSync(page, 'utf8')));
      assert.doesNotMatch(packed, /(\]\(|src=")(?!https:|#)/);
    });

  it('carries just the pictures that the manifest names', () => {
    const isPicture = (name: string) => /\.(gif|jpg|png|svg|webp)$/.test(name);
    const paths = textOf('package.json').matchAll(/"(?:\.\/)?([\w./-]+)"/g);
    const named = [...paths].map(([, path]) => `extension/${path}`);
    assert.deepEqual(new Set(Object.keys(files).filter(isPicture)), new Set(named.filter(isPicture)));
  });
});
