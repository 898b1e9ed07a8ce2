import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { createCommandPhases, getCheckoutState, installGitHook } from '../../../test/repository.ts';

test('supports a repository with a branch named reins', async () => {
  const fixture = await createEngineFixture();
  fixture.git('branch', 'reins');
  const run = await fixture.run([{ id: 'fan', each: { items: ['a'], phases: createCommandPhases('echo > one') } }]);
  await fixture.runs.merge({ id: run.branch });
  expect([run.branch, fixture.read('one'), fixture.git('branch')]).toEqual([
    `reins-${run.id}`,
    '\n',
    '* main\n  reins',
  ]);
});

test('a repository that git-crypt encrypts works, and its secrets stay encrypted', async () => {
  const fixture = await createEngineFixture();
  fixture.sh(
    "git-crypt init; echo 'secret filter=git-crypt' > .gitattributes; echo plain > secret; git add .; git commit -qm secret",
  );
  await fixture.runs.merge(await fixture.run(createCommandPhases('grep plain secret; echo more >> secret')));
  expect([fixture.read('secret'), fixture.git('cat-file', 'blob', 'main:secret')]).toEqual([
    'plain\nmore\n',
    expect.stringContaining('GITCRYPT'),
  ]);
});

test('files with non-UTF-8 names are not overwritten by a merge, and are restored after a failed merge', async () => {
  const fixture = await createEngineFixture();
  const [trackedName, addedName] = ['caf', 'new'].map((prefix) => `"$(printf '${prefix}\\351')"`);
  fixture.sh(
    `echo old > ${trackedName}; git add .; git commit -qm old; echo 'new*' > .git/info/exclude; echo mine > ${addedName}`,
  );
  const run = await fixture.run(createCommandPhases(`echo run | tee ${trackedName} ${addedName}; git add -f .`));
  await expect(fixture.runs.merge(run)).rejects.toThrow('would be overwritten');
  expect([run.flags, fixture.sh(`cat ${addedName}; rm ${addedName}`)]).toEqual([[], 'mine']);
  const initialState = getCheckoutState(fixture);
  installGitHook(fixture, 'pre-merge-commit', 'exit 1');
  await expect(fixture.runs.merge(run)).rejects.toThrow('git declined');
  expect(getCheckoutState(fixture)).toBe(initialState);
});

test("a user branch may be named like a run's branch", async () => {
  const fixture = await createEngineFixture();
  fixture.git('branch', 'reins-docs');
  const run = await fixture.run(createCommandPhases('echo > one'), { base: 'reins-docs' });
  expect((await fixture.runs.merge({ id: run.id, into: run.target })).into).toBe('reins-docs');
});
