import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { createCommandPhases, listFilesAtRef, listFilesInPatch } from '../../../test/repository.ts';

test('a run resumes and merges after the linked worktree that it was started from is removed', async () => {
  const fixture = await createEngineFixture();
  const project = join(fixture.base, 'linked');
  fixture.git('worktree', 'add', '-q', project, '-b', 'feature');
  await fixture.api.projects.trust({ project });
  const run = await fixture.run(createCommandPhases('echo 1 > one', `test ! -e "${project}" && echo 2 > two`), {
    project,
  });
  fixture.git('worktree', 'remove', project);
  expect((await fixture.resume(run)).status).toBe('succeeded');
  expect(listFilesInPatch(await fixture.runs.diff(run))).toEqual(['one', 'two']);
  await fixture.runs.merge({ id: run.id, into: 'feature' });
  expect([listFilesAtRef(fixture, 'feature'), listFilesAtRef(fixture, 'main')]).toEqual([
    ['README.md', 'one', 'two'],
    ['README.md'],
  ]);
});
