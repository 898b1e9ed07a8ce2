import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';

test('a merge that b40b7fb left half done is rolled back before the next merge', async () => {
  const fixture = await createEngineFixture({ files: { cart: 'original\n' } });
  const run = await fixture.run([{ id: 'a', run: 'touch tax' }]);
  fixture.write({ cart: 'merged\n', 'lib/new': 'merged\n' });
  const id = fixture.git('hash-object', 'cart');
  const tree = fixture.git('rev-parse', 'HEAD^{tree}');
  const log = {
    mark: 'dead-host',
    head: fixture.git('rev-parse', 'HEAD'),
    branch: 'main',
    trees: { from: tree, to: tree },
    files: [
      { file: 'cart', saved: true, id },
      { file: 'lib/new', saved: false, id },
    ],
    newFolders: ['lib'],
    state: ['index'],
    keepIn: join(fixture.base, 'preserved'),
  };
  writeFiles(join(fixture.project, '.git/reins-undo'), { 'log.json': JSON.stringify(log), 0: 'original\n' });
  fixture.sh('cp .git/index .git/reins-undo/index');
  await fixture.runs.merge({ id: run.id });
  expect([fixture.read('cart'), fixture.sh('ls')]).toEqual(['original\n', 'README.md\ncart\ntax']);
});
