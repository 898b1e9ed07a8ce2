import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createEngineFixture, createTestFixture } from '../../../test/engine.ts';
import { callBash, replyWithText, withTenCentCost } from '../../../test/script.ts';
import { migrations } from '../src/journal/migrations.ts';
import { openDatabase } from '../src/journal/open.ts';

const FUTURE_MIGRATIONS = [...migrations, 'ALTER TABLE runs ADD COLUMN colour TEXT'];

test('rejects a database from a newer version without modifying it', async () => {
  const fixture = await createTestFixture();
  mkdirSync(fixture.env.REINS_HOME);
  (await openDatabase(fixture.env.REINS_HOME, FUTURE_MIGRATIONS)).close();
  const readDatabaseBytes = () => readFileSync(join(fixture.env.REINS_HOME, 'reins.db'));
  const originalBytes = readDatabaseBytes();
  expect(await fixture.reins(['list'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('written by a newer Reins'),
  });
  expect(readDatabaseBytes().equals(originalBytes)).toBe(true);
});

test('a migration waits for older hosts to exit and creates a backup first', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([{ id: 'a', run: 'true' }]);
  const dataDirectory = fixture.env.REINS_HOME;
  await expect(openDatabase(dataDirectory, FUTURE_MIGRATIONS, 200)).rejects.toThrow(/an older Reins is using it/);

  const upgradePromise = openDatabase(dataDirectory, FUTURE_MIGRATIONS);
  await fixture.engine.close();
  const upgradedDb = await upgradePromise;
  const backupDb = new Sqlite(join(dataDirectory, `reins.db.v${migrations.length}.backup`));
  expect(upgradedDb.prepare('SELECT id, colour FROM runs').all()).toEqual([{ id, colour: null }]);
  expect([backupDb.pragma('user_version', { simple: true }), backupDb.prepare('SELECT id FROM runs').all()]).toEqual([
    migrations.length,
    [{ id }],
  ]);
  upgradedDb.close();
  backupDb.close();
});

test('reports a file that is not a database without modifying it', async () => {
  const fixture = await createTestFixture();
  mkdirSync(fixture.env.REINS_HOME);
  writeFileSync(join(fixture.env.REINS_HOME, 'reins.db'), 'my notes');
  expect((await fixture.reins(['list'])).stderr).toMatch(/Can't open .*reins.db: file is not a database/);
  expect(fixture.read('reins.db', fixture.env.REINS_HOME)).toBe('my notes');
});

test('after a journal write error, the host stops Claude, records the cost and can resume', async () => {
  let isStorageFailing = true;
  const fixture = await createEngineFixture({
    script: () =>
      withTenCentCost(isStorageFailing ? callBash('touch "$TEST_ROOT/busy.waiting"') : replyWithText('Done.')),
  });
  const run = await fixture.start([{ id: 'a', prompt: 'Go' }]);
  await fixture.waitForBarrier('busy');
  const db = new Sqlite(join(fixture.env.REINS_HOME, 'reins.db'));
  db.exec("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END");
  await expect.poll(() => fixture.engineErrors).toEqual([expect.stringContaining('disk is full')]);
  expect(fixture.listRunProcesses()).toEqual([]);
  db.exec('DROP TRIGGER full').close();
  isStorageFailing = false;
  expect((await fixture.waitForStatus(run, 'blocked')).reason).toBe('storage');
  const { status, costUsd } = await fixture.resume(run);
  expect(status).toBe('succeeded');
  expect(Math.abs(costUsd * 10 - fixture.requests.filter(({ served }) => served).length)).toBeLessThan(1.01);
});

test('loads a format 1 journal', async () => {
  const fixture = await createTestFixture();
  mkdirSync(fixture.env.REINS_HOME);
  const db = new Sqlite(join(fixture.env.REINS_HOME, 'reins.db'));
  db.exec(readFileSync(join(import.meta.dirname, 'formats/1.sql'), 'utf8')).close();

  const [{ id, ...summary }] = await fixture.runJson('list');
  const run = await fixture.runJson('show', id);
  expect(run).toMatchObject({
    ...summary,
    status: 'succeeded',
    outcome: 'merged',
    costUsd: 0.027,
    target: null,
    flags: [],
    guidance: [{ text: 'Be brief', status: 'delivered' }],
  });
  expect(run.phases.map(({ attempts, phases }) => [attempts, phases.length])).toEqual([
    [2, 0],
    [0, 0],
    [0, 1],
    [0, 1],
    [0, 3],
  ]);
  expect((await fixture.reins(['logs', id])).stdout).toMatch(
    /Too long.*Approved by a person.*goes on from candidate b/s,
  );
  expect(await fixture.runJson('config', 'get', 'budget')).toBe(7);
  expect(await fixture.runJson('search', 'Be brief', '--workflow', 'all')).toMatchObject([
    { run: { id }, kind: 'guidance' },
  ]);
});

test('loads a format 2 journal from a snapshot and subsequent events', async () => {
  const fixture = await createTestFixture();
  cpSync(join(import.meta.dirname, 'formats/2.db'), join(fixture.env.REINS_HOME, 'reins.db'));
  const [{ id, ...summary }] = await fixture.runJson('list');
  expect(await fixture.runJson('show', id)).toMatchObject({
    ...summary,
    outcome: 'merged',
    costUsd: 0.4,
    checked: false,
    target: null,
    flags: [],
    phases: [{ id: 'a' }, { id: 'follow-up', status: 'succeeded' }],
  });
  expect((await fixture.runJson('search', '登录')).map(({ path }) => path)).toEqual(['follow-up', 'a']);
  expect(await fixture.runJson('devices')).toMatchObject([{ name: 'Phone', access: 'view' }]);
});

test("loads a format 3 journal with a run's target and flags", async () => {
  const fixture = await createTestFixture();
  cpSync(join(import.meta.dirname, 'formats/3.db'), join(fixture.env.REINS_HOME, 'reins.db'));
  const [{ id, ...summary }] = await fixture.runJson('list');
  expect(await fixture.runJson('show', id)).toMatchObject({
    ...summary,
    outcome: 'merged',
    target: 'main',
    flags: [{ kind: 'checkout-changed', message: expect.stringContaining('the branch stray was created') }],
  });
});

test('loads a format 9 journal with a secret finding and retained files', async () => {
  const fixture = await createTestFixture();
  cpSync(join(import.meta.dirname, 'formats/9.db'), join(fixture.env.REINS_HOME, 'reins.db'));
  expect(await fixture.runJson('show', 'last')).toMatchObject({
    flags: [{ kind: 'secret-committed' }],
    retained: [{ files: ['report.out'] }],
  });
});

test('loads a format 8 journal with a worker token', async () => {
  const fixture = await createTestFixture();
  cpSync(join(import.meta.dirname, 'formats/8.db'), join(fixture.env.REINS_HOME, 'reins.db'));
  expect(await fixture.runJson('list')).toMatchObject([{ title: 'Add a cart', status: 'succeeded' }]);
  expect(await fixture.runJson('devices')).toMatchObject([{ name: 'Workers', access: 'worker' }]);
});

test.each([6, 7])('loads a format %i journal with its queue and schedule', async (format) => {
  const fixture = await createTestFixture();
  cpSync(join(import.meta.dirname, `formats/${format}.db`), join(fixture.env.REINS_HOME, 'reins.db'));
  const [[run], queueEntries] = [await fixture.runJson('list'), await fixture.runJson('queue')];
  expect(queueEntries).toMatchObject([
    { title: 'Add a cart', run: run.id, runStatus: 'succeeded', key: 'cart' },
    { title: 'Add coupons', status: 'waiting', on: queueEntries[0].id },
  ]);
  expect(run.origin).toEqual({ kind: 'person' });
  expect(await fixture.runJson('schedule')).toMatchObject([{ cron: '0 3 * * 1', timeZone: 'Europe/Oslo' }]);
});

test('loads a format 5 journal with follow-ups after a merge', async () => {
  const fixture = await createTestFixture();
  cpSync(join(import.meta.dirname, 'formats/5.db'), join(fixture.env.REINS_HOME, 'reins.db'));
  const [{ id, ...summary }] = await fixture.runJson('list');
  expect(await fixture.runJson('show', id)).toMatchObject({
    ...summary,
    outcome: 'merged',
    exchanges: [{ text: 'Why so?', attachments: [{ name: 'README.md' }] }, { text: 'Add docs' }],
  });
});

test("loads a format 4 journal with a run's evidence", async () => {
  const fixture = await createTestFixture();
  cpSync(join(import.meta.dirname, 'formats/4.db'), join(fixture.env.REINS_HOME, 'reins.db'));
  const [{ id, ...summary }] = await fixture.runJson('list');
  expect(await fixture.runJson('show', id)).toMatchObject({
    ...summary,
    checked: true,
    report: 'Adds the tax.',
    flags: [{ kind: 'check-changed' }, { kind: 'unfinished' }],
    checks: [{ before: { passed: true }, after: { passed: true } }],
  });
});
