import { expect, onTestFinished, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { replyWithText } from '../../../test/script.ts';
import { openEngine } from '../src/index.ts';

const PHASES = [{ id: 'a', run: 'true' }];

async function openSecondApi({ env }) {
  const engine = await openEngine({ installation: REPOSITORY_ROOT, env, onStorageError: console.error });
  onTestFinished(engine.close);
  return engine.api;
}

test.each([{}, { inPlace: true }, { startAt: Date.now() + 3_600_000 }])(
  'concurrent starts with one key in two hosts create one run, and leave no other refs: %j',
  async (options) => {
    const fixture = await createEngineFixture();
    const input = {
      project: fixture.project,
      workflow: fixture.writeWorkflow({ phases: PHASES }),
      key: 'k',
      ...options,
    };
    const apis = [fixture.api, await openSecondApi(fixture)];
    const runs = await Promise.all(apis.map((api) => api.runs.start(input)));
    const [{ id }, ...otherRuns] = await fixture.runs.list({});
    expect([runs.map((run) => run.id), otherRuns]).toEqual([[id, id], []]);
    const refs = fixture.git('for-each-ref', '--format=%(refname)', 'refs/reins').split('\n');
    expect(refs.filter((ref) => !ref.includes(id))).toEqual([]);
  },
);

test('the key of a start is not used up by a refusal, and counts after a restart', async () => {
  const fixture = await createEngineFixture();
  const input = {
    project: fixture.project,
    workflow: fixture.writeWorkflow({ phases: PHASES }),
    key: 'k',
    branch: 'named',
  };
  await expect(fixture.runs.start({ ...input, base: 'none' })).rejects.toThrow('is not a branch');
  const run = await fixture.waitUntilInactive(await fixture.runs.start(input));
  await fixture.engine.close();
  expect((await (await openSecondApi(fixture)).runs.start(input)).id).toBe(run.id);
});

test('the key of a message counts once in each run, also after an undo, and is not used up by a refusal', async () => {
  const fixture = await createEngineFixture({ script: () => replyWithText('Done.') });
  const [run, otherRun] = [await fixture.run(PHASES), await fixture.run([{ id: 'a', run: 'false' }])];
  const message = { text: 'Why so?', key: 'k' };
  await expect(fixture.runs.guide({ id: run.id, ...message })).rejects.toThrow('has ended');
  const sendFollowUp = async () => fixture.waitUntilInactive(await fixture.runs.followUp({ id: run.id, ...message }));
  expect((await sendFollowUp()).exchanges).toHaveLength(1);
  await fixture.runs.undo({ id: run.id });
  await fixture.waitForStatus(run, ({ status, rewound }) => status === 'succeeded' && rewound.length > 0);
  expect((await sendFollowUp()).phases).toHaveLength(1);

  await fixture.runs.guide({ id: otherRun.id, ...message });
  expect((await fixture.resume(otherRun, { guidance: message.text, key: message.key })).guidance).toHaveLength(1);
});

test('the key of a schedule counts until the schedule is removed, separately from those of the queue', async () => {
  const fixture = await createEngineFixture();
  const { queue, schedules } = fixture.api;
  const input = { project: fixture.project, workflow: fixture.writeWorkflow({ phases: PHASES }), key: 'k' };
  const addSchedule = async () => (await schedules.add({ ...input, cron: '0 3 * * 1' })).id;
  const id = await addSchedule();
  expect(await addSchedule()).toBe(id);
  expect(await queue.add(input)).toMatchObject({ repeated: 0, requests: [{ key: 'k' }] });
  await schedules.remove({ id });
  expect(await addSchedule()).not.toBe(id);
});

test("a deleted run's start key starts a new run", async () => {
  const fixture = await createEngineFixture();
  const firstRun = await fixture.run(PHASES, { key: 'k' });
  await fixture.runs.delete({ id: firstRun.id });
  const secondRun = await fixture.run(PHASES, { key: 'k' });
  expect([secondRun.status, secondRun.id === firstRun.id]).toEqual(['succeeded', false]);
});
