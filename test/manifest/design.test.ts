import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join('src', name));
const imports = new Map(
  files.map((file) => [
    file,
    [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']+)'/g)].map(
      ([, path]) => `${join(dirname(file), path)}.ts`,
    ),
  ]),
);

describe('the design', () => {
  it('has no imports that run in a circle, even of types', () => {
    const clear = new Set<string>();
    const visit = (file: string, trail: string[]) => {
      assert.ok(!trail.includes(file), [...trail.slice(trail.indexOf(file)), file].join(' > '));
      if (!clear.has(file)) for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
      clear.add(file);
    };
    for (const file of files) visit(file, []);
  });

  it('lets nothing outside the forms know one of them', () => {
    const forms = join('src', 'core', 'read', 'forms') + sep;
    const isForm = (file: string) =>
      file.startsWith(forms) && /: (Row|File)Form = /.test(readFileSync(file, 'utf8'));
    assert.ok(files.filter(isForm).length > 10);
    assert.deepEqual(
      files.filter((file) => !file.startsWith(forms) && imports.get(file).some(isForm)),
      [],
    );
  });
});
