import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { replyWithText } from '../../../test/script.ts';
import { openEngine } from '../src/index.ts';
import { migrations } from '../src/journal/migrations.ts';
import { openDatabase } from '../src/journal/open.ts';

const PHASES = [{ id: 'a', run: 'true' }];

/** Copies the runs into a database of format 9, applies `statements` to it, and opens that with a new engine. */
async function reopenFromFormat9(fixture, statements) {
  await fixture.engine.close();
  const directory = fixture.env.REINS_HOME;
  renameSync(join(directory, 'reins.db'), join(directory, 'current.db'));
  const database = await openDatabase(directory, migrations.slice(0, 9));
  database.prepare('ATTACH ? AS source').run(join(directory, 'current.db'));
  for (const table of ['runs', 'events', 'projects'])
    database.exec(`INSERT INTO ${table} SELECT * FROM source.${table}`);
  database.exec(statements).close();
  const engine = await openEngine({
    installation: REPOSITORY_ROOT,
    env: fixture.env,
    clock: fixture.clock,
    onStorageError: console.error,
  });
  onTestFinished(engine.close);
  return engine;
}

test('runs of format 9 that wait for a time or a predecessor get a queue entry, and start when they are due', async () => {
  const fixture = await createEngineFixture();
  await fixture.waitForStatus(await fixture.start(PHASES, { startAt: 1 }), 'succeeded');
  const startAt = fixture.clock.now() + 3_600_000;
  const timedRun = await fixture.start(PHASES, { startAt });
  const successor = await fixture.start(PHASES, { after: timedRun.id });
  const pausedRun = await fixture.start(PHASES, { startAt });
  await fixture.waitForStatus(await fixture.runs.pause(pausedRun), 'paused');
  const { api, dispatch } = await reopenFromFormat9(
    fixture,
    `UPDATE events SET body = '{"type":"wait.ended","path":""}' WHERE body ->> 'type' = 'run.dequeued';
     UPDATE events SET body = json_patch(body, json_object('spec', json_object('isDeferred', NULL,
       'startAt', body ->> '$.spec.request.startAt', 'after', body ->> '$.spec.request.after'))) WHERE seq = 1`,
  );

  await dispatch().idle();
  expect(await api.queue.list()).toMatchObject([
    { run: timedRun.id, runStatus: 'queued', until: startAt, project: fixture.project, origin: { kind: 'person' } },
    { run: successor.id, runStatus: 'queued', message: `Waits for ${timedRun.id} to end.` },
    { run: pausedRun.id, runStatus: 'paused' },
  ]);
  fixture.clock.skip({ minutes: 60 });
  await expect
    .poll(async () => (await api.runs.list({})).map(({ status }) => status))
    .toEqual(['paused', 'succeeded', 'succeeded', 'succeeded']);
});

test('the idempotency keys of format 9 still count', async () => {
  const fixture = await createEngineFixture({ script: () => replyWithText('Done.') });
  const [endedRun, blockedRun] = [await fixture.run(PHASES), await fixture.run([{ id: 'a', run: 'false' }])];
  const followUp = { id: endedRun.id, text: 'Why so?', key: 'follow-up' };
  const guidance = { id: blockedRun.id, text: 'Be brief', key: 'guidance' };
  await fixture.waitUntilInactive(await fixture.runs.followUp(followUp));
  await fixture.runs.guide(guidance);
  const input = { project: fixture.project, workflow: fixture.writeWorkflow({ phases: PHASES }) };
  const schedule = { id: 'old1', key: 'k', cron: '0 3 * * 1', timeZone: 'UTC', title: '', order: input, firings: [] };
  const { api } = await reopenFromFormat9(
    fixture,
    `INSERT INTO schedules VALUES ('old1', '${JSON.stringify(schedule)}');
     INSERT INTO requests (id, key, position, status, batch, title, created_at, origin, body)
       VALUES ('old2', 'k', 1, 'removed', 'b', '', 0, '{"kind":"person"}', '{}')`,
  );

  await api.runs.followUp(followUp);
  await api.runs.guide(guidance);
  expect((await api.runs.show(endedRun)).exchanges).toHaveLength(1);
  expect((await api.runs.show(blockedRun)).guidance).toHaveLength(1);
  expect((await api.schedules.add({ ...input, cron: '0 3 * * 1', key: 'k' })).id).toBe('old1');
  expect(await api.queue.add({ ...input, key: 'k' })).toMatchObject({
    repeated: 1,
    requests: [{ id: 'old2', key: 'k' }],
  });
});
