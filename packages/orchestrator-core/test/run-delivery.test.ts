import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { mockGitHub } from '../../../test/github.ts';
import { blockOnBarrier, callWrite, replySequence } from '../../../test/script.ts';

test("a follow-up is an appended phase with the run's checks, and a squash merge creates one commit", async () => {
  const fixture = await createEngineFixture({ script: replySequence(callWrite('two')) });
  const run = await fixture.run([
    { id: 'a', run: 'touch one' },
    { id: 'b', run: 'touch more', check: 'test -f one' },
  ]);
  const { exitCode } = await fixture.reins(['follow-up', run.id, 'Keep {{ braces }} and {% tags %}']);
  expect(fixture.requests[0].promptText).toContain('Keep {{ braces }} and {% tags %}');
  expect([exitCode, (await fixture.runs.show(run)).phases.at(-1)]).toMatchObject([
    0,
    { id: 'follow-up', status: 'succeeded', checks: [{ label: 'test -f one', passed: true }] },
  ]);

  await fixture.reins(['merge', run.id, '--squash']);
  expect([fixture.git('rev-list', '--count', 'HEAD'), fixture.git('show', '--name-only', '--format=')]).toEqual([
    '2',
    'more\none\ntwo',
  ]);
});

test('reads the goal from an issue and opens a pull request with the real gh', async () => {
  const fixture = await createEngineFixture();
  const workflow = fixture.writeWorkflow({
    inputs: { goal: {} },
    phases: [{ id: 'a', run: 'touch fixed', check: 'true' }],
  });
  const github = await mockGitHub(fixture, [{ number: 7, title: '--help $(touch pwned)', body: 'It\r\ncrashes.' }]);
  await fixture.reins(['run', workflow, '--issue', '7']);
  const [{ id, branch }] = await fixture.runs.list({});
  expect((await fixture.runs.open({ id })).state.spec.inputs.goal).toMatch(
    /\/7 .*quoted.*```\n--help \$\(touch pwned\)\n\nIt\ncrashes\.\n```$/s,
  );

  expect((await fixture.reins(['pr', id])).stdout).toContain('/pull/1');
  expect(fixture.git('-C', join(fixture.base, 'remote.git'), 'ls-tree', '--name-only', branch)).toContain('fixed');
  expect(await fixture.runs.pullRequest({ id })).toEqual({ url: expect.stringContaining('/pull/1') });
  expect(github.pullRequests).toMatchObject([
    {
      title: '--help $(touch pwned)',
      headRefName: branch,
      baseRefName: 'main',
      body: expect.stringContaining('| true | not run | passed in'),
    },
  ]);

  github.logOut();
  await expect(fixture.api.projects.issues({ project: fixture.project })).rejects.toThrow(
    /gh issue list failed.*gh auth login/s,
  );
});

test('rejects a follow-up or a rewind during a merge', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([{ id: 'a', run: 'touch one' }]);
  fixture.commit({ other: '' });
  writeFileSync(join(fixture.project, '.git/hooks/pre-merge-commit'), `#!/bin/sh\n${blockOnBarrier('hook')}`, {
    mode: 0o755,
  });
  const mergeProcess = fixture.reins(['merge', id]);
  await fixture.waitForBarrier('hook');
  await expect(fixture.runs.followUp({ id, text: 'More' })).rejects.toThrow('Another command is using');
  await expect(fixture.runs.rewind({ id, phase: 'a' })).rejects.toThrow('Another command is using');
  fixture.releaseBarrier('hook');
  await mergeProcess;
  expect(await fixture.runs.show({ id })).toMatchObject({
    status: 'succeeded',
    outcome: 'merged',
    phases: [{ id: 'a' }],
  });
});

test('the diff of a stopped phase excludes later changes', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([{ id: 'a', run: 'echo > during; false' }], { inPlace: true });
  await fixture.runs.stop({ id });
  fixture.write({ later: 'private\n' });
  expect((await fixture.runs.diff({ id, phase: 'a' })).patch.match(/^\+\+\+ .*/gm)).toEqual(['+++ b/during']);
});

test('a directory in which a scaffolder ran git init is merged as files, except ignored files', async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': '.env\n' } });
  const { id } = await fixture.run([
    { id: 'a', run: 'git init -q app; cd app; mkdir node_modules; touch main.js old.js .env node_modules/x' },
    { id: 'b', run: 'cd app; git add main.js; git commit -qm inner; mv old.js new.js' },
  ]);
  await fixture.runs.merge({ id });
  expect(fixture.git('ls-files', 'app')).toBe('app/main.js\napp/new.js');
});
