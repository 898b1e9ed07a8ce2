import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, callWrite, replySequence } from '../../../test/script.ts';
import { createConfigFile, SAMPLE_GOAL } from '../../../test/setup.ts';

test("correcting a blocked run's check makes no new model request", async () => {
  const fixture = await createEngineFixture({ script: replySequence(callWrite('tax')), settings: { attempts: 1 } });
  const blockedRun = await fixture.run('build', { goal: SAMPLE_GOAL, check: ['tset -f tax'] });
  await expect(fixture.runs.resume({ id: blockedRun.id, check: [] })).rejects.toThrow('at least one check');
  await fixture.reins(['resume', blockedRun.id, '--check', 'test -f tax']);
  await fixture.waitForStatus(blockedRun, 'succeeded');
  expect(fixture.requests).toHaveLength(2);
  expect((await fixture.reins(['show', blockedRun.id])).stdout).toContain(
    'Checks of build: `tset -f tax` → `test -f tax`',
  );
});

test("a corrected config is offered as a diff, overrides the run's check option and reruns the setup", async () => {
  const fixture = await createEngineFixture({ script: replySequence(callWrite('tax')), settings: { attempts: 1 } });
  const { id } = await fixture.run('build', { goal: SAMPLE_GOAL, check: ['false'] });
  expect((await fixture.runs.configChanges({ id })).changes).toEqual([]);
  fixture.write(createConfigFile({ setup: 'touch ready', check: 'test -f ready' }));
  expect((await fixture.reins(['resume', id])).stderr).toMatch(
    /Setup: none → `touch ready`.*`false` → `test -f ready`.*--use-config/s,
  );
  await fixture.waitForStatus({ id }, 'blocked');
  await expect(fixture.runs.resume({ id, config: 'older' })).rejects.toThrow('changed again');
  await fixture.reins(['resume', id, '--use-config']);
  await fixture.waitForStatus({ id }, 'succeeded');
  expect(fixture.git('diff', '--name-only', 'main', `reins/${id}`)).toBe('tax');
});

test('a correction leaves the checks of finished phases unchanged, and is not offered as a config change', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([
    { id: 'a', run: 'true', check: 'true' },
    { id: 'b', run: 'true', check: ['true', 'false'] },
    { id: 'c', approve: true },
  ]);
  const gatedRun = await fixture.resume(run, { check: ['true', 'echo'] });
  expect([
    gatedRun.reason,
    gatedRun.corrections.map(({ what }) => what),
    (await fixture.runs.configChanges({ id: run.id })).changes,
  ]).toEqual(['approval', ['Checks of b'], []]);
});

test('a correction never marks a run checked by a check that does not run, and never removes all checks', async () => {
  const fixture = await createEngineFixture({ files: createConfigFile({ check: 'false' }), settings: { attempts: 1 } });
  const gate = { id: 'gate', approve: true };
  const typoRun = await fixture.run([
    { id: 'gen', run: 'ehco hi' },
    { id: 'b', run: 'true', check: 'false' },
  ]);
  await expect(fixture.runs.resume({ id: typoRun.id, check: ['echo hi'] })).rejects.toThrow('it is not a check');

  const uncheckedRun = await fixture.start([
    { id: 'a', run: blockOnBarrier('a') },
    { id: 'b', run: 'true', when: 'false' },
    gate,
  ]);
  await fixture.waitForBarrier('a');
  await fixture.runs.pause({ id: uncheckedRun.id, now: true });
  await fixture.waitForStatus(uncheckedRun, 'paused');
  fixture.releaseBarrier('a');
  expect((await fixture.resume(uncheckedRun, { check: ['false'] })).block.path).toBe('a');

  const { id } = await fixture.run([{ id: 'a', prompt: 'Go' }]);
  fixture.write(createConfigFile({}));
  expect((await fixture.reins(['resume', id, '--use-config'])).stderr).toContain('would leave a with no check');
});

test('changes to tracked files by a corrected setup are merged, and an edit to a copied file is flagged', async () => {
  const fixture = await createEngineFixture({
    files: { lock: 'old' },
    script: replySequence(callBash('echo more >> CLAUDE.md; touch tax')),
    settings: { attempts: 1 },
  });
  fixture.write({ 'CLAUDE.md': 'Mine' });
  const run = await fixture.resume(await fixture.run('build', { goal: SAMPLE_GOAL, check: ['grep new lock'] }), {
    setup: ['echo new > lock'],
  });
  expect([run.status, fixture.git('show', `${run.branch}:lock`), run.flags]).toMatchObject([
    'succeeded',
    'new',
    [{ kind: 'uncommitted-files', message: expect.stringContaining('CLAUDE.md') }],
  ]);
});

test("correcting an item's check leaves the post-merge check unchanged", async () => {
  const fixture = await createEngineFixture();
  const eachConfig = { items: ['a'], check: 'lnit', phases: [{ id: 'make', run: 'touch a' }] };
  const blockedRun = await fixture.run([{ id: 'all', each: eachConfig, check: 'false' }]);
  expect(await fixture.resume(blockedRun, { check: ['true'] })).toMatchObject({
    status: 'blocked',
    corrections: [{ what: 'Checks of all/make' }],
  });
});
