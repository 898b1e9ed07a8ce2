import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { CRASH_ENV, writeFiles } from '../../../test/fixture.ts';
import { unpackPausedRun } from '../../../test/released/paused-run.ts';
import { listFilesAtRef } from '../../../test/repository.ts';
import { callBash, replyWithText, withTenCentCost } from '../../../test/script.ts';

/** The recorded runs' commands refer to the fixture's root as `$WORLD`. */
const env = ({ TEST_ROOT }) => ({ WORLD: TEST_ROOT });

const script = ({ promptText, calls }) => {
  if (promptText.includes('Sum up')) return withTenCentCost(replyWithText('Summed up.'));
  return withTenCentCost(
    calls.some(({ input }) => input.command === 'touch till') ? replyWithText('Built.') : callBash('touch till'),
  );
};

test.each(['0927d21', 'b40b7fb'])(
  "a run that %s paused mid-phase resumes in its session, with earlier phases' results",
  async (release) => {
    const fixture = await createTestFixture({ script, env });
    const { report, entries, sessionId } = unpackPausedRun(release, fixture);
    const { id, branch } = report;
    expect(await fixture.runJson('show', id)).toMatchObject(report);

    const { exitCode, stdout, stderr } = await fixture.reins(['resume', id, '--json']);
    expect(exitCode, stderr).toBe(0);
    const events = stdout.split('\n').map((line) => JSON.parse(line));
    expect(events.filter(({ type }) => type === 'session.started')).toMatchObject([
      { path: 'build', fresh: false, session: { id: sessionId } },
      { path: 'sum-up', fresh: true },
    ]);
    expect(fixture.requests[0]).toMatchObject({
      replies: 2,
      promptText: expect.stringContaining('Build this: Sell tea.'),
    });

    expect(fixture.requests.at(-1).promptText).toContain('Sum up: Sell tea. / cart+till / 42 in stock / Built.');
    expect(['results', 'counted', 'cart'].map((file) => fixture.git('show', `${branch}:${file}`))).toEqual([
      'Sell tea.\ncart+till\n42 in stock\nBuilt.',
      'ran',
      'half',
    ]);

    const endedRun = await fixture.runJson('export', id);
    expect(endedRun).toMatchObject({ status: 'succeeded', costUsd: expect.closeTo(report.costUsd + 0.3) });
    expect(endedRun.phases.slice(0, 3)).toMatchObject(report.phases.slice(0, 3));
    expect(endedRun.phases[3].attempts).toBe(1);
    expect(endedRun.entries.slice(0, entries.length)).toMatchObject(entries);
    expect(await fixture.runJson('search', 'tea')).toContainEqual(expect.objectContaining({ path: 'plan' }));
  },
);

test.each([undefined, 'private repository created', 'worktree converted'])(
  'the runs that b40b7fb left blocked and unmerged are isolated, resume and merge (crash at: %s)',
  async (crashPoint) => {
    const fixture = await createTestFixture({ script, env });
    const { blocked, unmerged } = unpackPausedRun('b40b7fb', fixture);
    if (crashPoint) {
      writeFiles(fixture.base, { 'crash-at.json': JSON.stringify({ [crashPoint]: 0 }) });
      expect((await fixture.reins(['show', unmerged.id], { env: CRASH_ENV })).signal).toBe('SIGKILL');
    }
    fixture.releaseBarrier('unblocked');
    expect((await fixture.reins(['resume', blocked.id])).exitCode).toBe(0);
    fixture.sh('git config test.isolated true; git branch isolated', blocked.workdir);
    expect([fixture.git('branch', '--list', 'isolated'), fixture.read('.git/config').includes('isolated')]).toEqual([
      '',
      false,
    ]);

    const { tip } = await fixture.runJson('show', unmerged.id);
    for (const args of [[unmerged.id, '--tip', tip], [blocked.id]]) {
      const { exitCode, stderr } = await fixture.reins(['merge', ...args]);
      expect(exitCode, stderr).toBe(0);
    }
    expect(listFilesAtRef(fixture, 'main')).toEqual([
      'README.md',
      'committed',
      'edited',
      'finished',
      'unfinished',
      'unmerged',
    ]);
    expect([fixture.read('unfinished'), fixture.git('fsck', '--no-dangling')]).toEqual(['2\n2\n', '']);
  },
);
