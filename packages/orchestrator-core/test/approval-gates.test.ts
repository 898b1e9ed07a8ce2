import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { replyWithText } from '../../../test/script.ts';

const script = ({ replies }) => replyWithText(`Plan ${replies + 1}`);
const createGatedPhases = (gateOverrides) => [
  { id: 'plan', hat: 'planner', prompt: 'Go' },
  { id: 'gate', approve: true, ...gateOverrides },
  { id: 'use', run: 'printf %s "$PLAN" > plan', env: { PLAN: '{{ phases.plan.text }}' } },
];

test('a gate survives restarts, and a rejection reruns the previous phase up to `attempts` times', async () => {
  const fixture = await createEngineFixture({ script });
  const runResult = await fixture.reins(['run', fixture.writeWorkflow({ phases: createGatedPhases({ attempts: 1 }) })]);
  expect(runResult).toMatchObject({
    exitCode: 3,
    stdout: expect.stringMatching(/Plan 1.*Waiting for your approval.*reins approve/s),
  });
  const [{ id, workdir }] = await fixture.runs.list({});
  expect((await fixture.reins(['resume', id])).stderr).toContain('Approve or reject it');
  expect((await fixture.reins(['reject', id, 'too', 'vague'])).exitCode).toBe(3);
  expect(fixture.requests[1]).toMatchObject({ replies: 1, latest: expect.stringContaining('too vague') });
  expect((await fixture.reins(['reject', id, 'again'])).stderr).toContain("this gate's limit");
  expect((await fixture.reins(['approve', id])).exitCode).toBe(0);
  expect([fixture.read('plan', workdir), fixture.requests.length]).toEqual(['Plan 2', 2]);
});

test('later phases receive the plan as the user edited it', async () => {
  const fixture = await createEngineFixture({ script });
  const { id, workdir } = await fixture.run(createGatedPhases());
  await fixture.engine.close();
  writeFiles(fixture.base, { mine: 'My {{ plan }}' });
  await fixture.reins(['approve', id, '--edited', `${fixture.base}/mine`]);
  expect(fixture.read('plan', workdir)).toBe('My {{ plan }}');
});

test('--auto-approve approves a gate unless it sets `auto: false`', async () => {
  const fixture = await createEngineFixture({ script });
  expect((await fixture.run(createGatedPhases(), { autoApprove: true })).status).toBe('succeeded');
  expect((await fixture.run(createGatedPhases({ approve: { auto: false } }), { autoApprove: true })).reason).toBe(
    'approval',
  );
});

test('a project role overrides a built-in role and inherits its other defaults, or defines a new role', async () => {
  const roleFiles = {
    '.reins/hats/planner.md': 'Plan in haiku.',
    '.reins/hats/poet.md': '\uFEFF---\r\nmodel: haiku\r\n---\r\nRhyme.',
  };
  const fixture = await createEngineFixture({ files: roleFiles });
  const { plan } = await fixture.preview([
    { id: 'a', hat: 'planner', prompt: 'Go' },
    { id: 'b', hat: 'poet', prompt: 'Go' },
  ]);
  expect(plan.phases.map(({ agent }) => agent)).toMatchObject([
    { model: 'opus', readOnly: true, hat: { prompt: 'Plan in haiku.' } },
    { model: 'haiku', hat: { prompt: 'Rhyme.' } },
  ]);
});

const PLAN = '\uFEFFdb: postgres://app:devpass@db\r\ncache: redis://app:other-pass@cache\r\nport: 1\r\n';

async function runToFileGate() {
  const fixture = await createEngineFixture({ files: { 'plan.md': PLAN } });
  const run = await fixture.run([
    { id: 'gate', approve: { file: 'plan.md' } },
    { id: 'use', run: 'cp plan.md "$TEST_ROOT/used"' },
  ]);
  const readDisplayedText = async ({ block }) =>
    (await fixture.getTranscript(run))[block.evidence].text.replaceAll('\r', '');
  const approveGate = async (overrides) =>
    fixture.waitUntilInactive(await fixture.runs.approve({ id: run.id, ...overrides }));
  return { fixture, run, readDisplayedText, approveGate };
}

test("editing a gate's file writes only the user's edit and preserves masked secrets", async () => {
  const { fixture, run, readDisplayedText, approveGate } = await runToFileGate();
  const [databaseLine, cacheLine] = (await readDisplayedText(run)).split('\n');
  expect(databaseLine).toBe('db: postgres://app:[secret]@db');

  const ambiguousEditRun = await approveGate({ edited: 'which: [secret]\n' });
  expect([ambiguousEditRun.message, fixture.read('plan.md', run.workdir)]).toEqual([
    expect.stringContaining("can't tell which secret"),
    PLAN,
  ]);
  await approveGate({ edited: `${cacheLine}\n${databaseLine}2\nport: 2\n` });
  expect(fixture.read('used', fixture.base)).toBe(
    '\uFEFFcache: redis://app:other-pass@cache\r\ndb: postgres://app:devpass@db2\r\nport: 2\r\n',
  );
  expect(fixture.read('reins.db-wal', fixture.env.REINS_HOME)).not.toContain('devpass');
});

test.each([undefined, 'My edit'])(
  'an approval applies only to the displayed version (edit: %s)',
  async (editedText) => {
    const { fixture, run, readDisplayedText, approveGate } = await runToFileGate();
    writeFiles(run.workdir, { 'plan.md': 'Drop the database' });
    const reblockedRun = await approveGate({ edited: editedText });
    expect([reblockedRun.message, await readDisplayedText(reblockedRun), fixture.read('used', fixture.base)]).toEqual([
      expect.stringContaining('has changed since it was shown'),
      'Drop the database',
      undefined,
    ]);
    await expect(approveGate({ seen: run.block.evidence })).rejects.toThrow('another version');
    await approveGate({ seen: reblockedRun.block.evidence });
    expect(fixture.read('used', fixture.base)).toBe('Drop the database');
  },
);
