/** @module-tag long */

import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { listFilesInPatch } from '../../../test/repository.ts';

test('a 520 MB file in `copy` is copied to the worktree, and the run is merged', async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': 'model.bin' } });
  fixture.sh('truncate -s 520M model.bin');
  const phases = [{ id: 'a', run: 'wc -c < model.bin > size', check: 'true' }];
  const run = await fixture.run({ copy: 'model.bin', phases });
  expect(run).toMatchObject({ status: 'succeeded', checked: true, flags: [] });
  expect([(await fixture.runs.merge(run)).notes, fixture.read('size')]).toEqual([[], `${520 * 2 ** 20}\n`]);
});

test.each(['data.csv', 'test/data.test.js'])(
  'with a 280 MB %s in the diff, the other files can be reviewed and the run is merged',
  { timeout: 240_000 },
  async (file) => {
    const fixture = await createEngineFixture({ files: { old: 'old\n' } });
    const command = `mkdir test; yes "$(seq -s, 30)" | head -c 280000000 > ${file}; echo small > a; rm old`;
    const run = await fixture.run([{ id: 'a', run: command, check: 'true' }]);
    expect(run).toMatchObject({ status: 'succeeded', checked: true, size: { files: 3, added: 1 } });
    const { stdout } = await fixture.reins(['diff', run.id]);
    expect(listFilesInPatch({ patch: stdout }).sort()).toEqual(['a', file, 'old'].sort());
    expect(stdout).toMatch(/\+small.*Too large to show \(280 MB\)/s);
    await fixture.runs.merge(run);
    expect(fixture.sh(`wc -c < ${file}`)).toBe('280000000');
  },
);
