import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { createCommandPhases, listFilesAtRef } from '../../../test/repository.ts';

const commit = (file) => `echo ${file} > ${file}; git add ${file}; git commit -qm ${file}`;

async function readNotes(fixture, { id }) {
  const entries = await fixture.runs.entries({ id, limit: 1000 });
  return entries.flatMap(({ body }) => (body.kind === 'note' ? body.text : [])).join('\n');
}

test.each([
  ['git branch -M main', 'true'],
  ['git branch -m reins', 'true'],
  ['git branch -m renamed; git branch -m again', 'git switch -q main'],
  ['true', 'git switch -q --detach HEAD~2'],
])("the result has the commits on the run's branch after `%s` and `%s`", async (rename, leave) => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(
    createCommandPhases('echo one > one', `${commit('two')}; ${rename}; ${commit('three')}; ${leave}`),
  );
  expect([run.status, listFilesAtRef(fixture, run.branch)]).toEqual([
    'succeeded',
    ['README.md', 'one', 'three', 'two'],
  ]);
  expect(await readNotes(fixture, run)).not.toContain('not in the result');
});

test('a note names each commit that was left out of the result', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run(
    createCommandPhases(
      `git switch -qc idea; ${commit('idea')}; git switch -q -; echo one > one`,
      `git switch -qc taken main; ${commit('two')}`,
      'echo > amended; git add -A; git commit -q --amend -m Amended; git rev-parse HEAD > "$TEST_ROOT/id"; git switch -q main',
    ),
  );
  const notes = await readNotes(fixture, run);
  expect(listFilesAtRef(fixture, run.branch)).toEqual(['README.md', 'one', 'two']);
  expect(notes).toMatch(/changes on idea are not in the result/);
  expect(notes).toContain(fixture.read('../id').slice(0, 10));
});
