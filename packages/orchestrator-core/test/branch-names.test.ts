import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { callWrite, replySequence, routeByPrompt } from '../../../test/script.ts';
import { createConfigFile, SAMPLE_GOAL } from '../../../test/setup.ts';

test('run accepts --setup, --copy, --protect and --branch, and deletes the branch only while the run owns it', async () => {
  const fixture = await createEngineFixture({
    files: { '.gitignore': '.env' },
    script: routeByPrompt({ [SAMPLE_GOAL]: replySequence(callWrite('README.md'), callWrite('tax')) }),
  });
  fixture.write({ '.env': '' });
  const cliOptions = ['--setup', 'cp .env ready', '--copy', '.env', '--protect', '*.md', '--check', 'test -f ready'];
  expect((await fixture.reins(['run', 'build', SAMPLE_GOAL, ...cliOptions, '--branch', 'feat/tax'])).exitCode).toBe(0);
  const [run] = await fixture.runs.list({});
  expect([run.branch, run.flags, fixture.git('diff', '--name-only', 'main', 'feat/tax')]).toEqual([
    'feat/tax',
    [],
    'tax',
  ]);
  for (const [branch, expectedMessage] of [
    ['feat/tax', 'exists already'],
    ['MAIN', 'exists already'],
    ['main/x', 'beside the branch main'],
    ['a b', "can't be the name"],
  ])
    await expect(fixture.start('build', { goal: SAMPLE_GOAL, branch })).rejects.toThrow(expectedMessage);

  await fixture.runs.discard({ id: run.id });
  fixture.git('branch', 'feat/tax');
  await fixture.runs.delete({ id: run.id });
  expect(fixture.git('for-each-ref', '--format=%(refname)')).toBe('refs/heads/feat/tax\nrefs/heads/main');
});

test('concurrent runs get unique branches from the config template, and merging deletes the branch', async () => {
  const fixture = await createEngineFixture({
    files: createConfigFile({ branch: 'ai/{{ slug }}' }),
    script: replySequence(callWrite('tax')),
  });
  const runs = await Promise.all([1, 2].map(() => fixture.run('build', { goal: SAMPLE_GOAL })));
  expect(runs.map(({ branch, flags }) => [branch, flags]).sort()).toEqual([
    ['ai/add-tax', []],
    ['ai/add-tax-2', []],
  ]);
  await fixture.runs.merge({ id: runs[0].id });
  expect([fixture.read('tax'), fixture.git('branch', '--list', 'ai/*', '--format=%(refname:short)')]).toEqual([
    'new\n',
    runs[1].branch,
  ]);
});

test("a branch name can't shadow a remote branch or a tag, and discarding preserves the user's commits", async () => {
  const fixture = await createEngineFixture();
  fixture.sh('git remote add origin ../nowhere; git tag v1');
  const phases = [{ id: 'a', run: 'touch a' }];
  for (const branch of ['origin/main', 'v1', 'heads/main'])
    await expect(fixture.start(phases, { branch })).rejects.toThrow(branch);
  const run = await fixture.run(phases, { branch: 'tax' });
  fixture.sh('git commit --allow-empty -m Mine', run.workdir);
  const { notes } = await fixture.runs.discard({ id: run.id });
  expect(fixture.git('log', '-1', '--format=%s', /refs\S+(?=\.$)/.exec(notes[0])[0])).toBe('Mine');
});
