import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  buildRunReport,
  entrySchema,
  eventSchema,
  flattenPhasePlans,
  reduceRunState,
  runReportSchema,
  summarizeRun,
} from '@reins/shared-types';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openStorage } from '../src/journal/storage.ts';
import { restrictAgent } from '../src/workflow/guards.ts';

const FORMATS_DIRECTORY = join(import.meta.dirname, 'formats');
const journalFiles = [
  ...readdirSync(FORMATS_DIRECTORY),
  ...['0927d21', 'b40b7fb'].map((release) => `../../../../test/released/${release}/paused-run/reins.sql`),
];

/** Migrates a copy of the journal in `file`, after running `setupSql` on it. */
async function migrateJournal(file, setupSql = '') {
  const dataDirectory = mkdtempSync(join(tmpdir(), 'reins-migration-'));
  const [sourcePath, databasePath] = [join(FORMATS_DIRECTORY, file), join(dataDirectory, 'reins.db')];
  if (file.endsWith('.db')) cpSync(sourcePath, databasePath);
  const dumpSql = file.endsWith('.sql') ? readFileSync(sourcePath, 'utf8') : '';
  new Sqlite(databasePath).unsafeMode().exec(dumpSql).exec(setupSql).close();
  const { storage, reindex, close } = await openStorage(dataDirectory, '', { now: Date.now });
  onTestFinished(() => {
    close();
    rmSync(dataDirectory, { recursive: true });
  });
  reindex();
  const runs = storage.journal.list({}).map(({ id }) => storage.journal.getState(id));
  return { ...storage, runs, listEntries: ({ id }) => storage.transcript.getPage(id, { from: 0, limit: 10_000 }) };
}

const toJson = (value) => JSON.parse(JSON.stringify(value));

test.each(journalFiles)('%s has only current shapes after the migration', async (file) => {
  const { journal, runs, listEntries } = await migrateJournal(file);
  expect(runs).not.toEqual([]);
  for (const run of runs) {
    const events = journal.listEvents(run.id, 0);
    eventSchema.array().parse(events);
    entrySchema.array().parse(listEntries(run));
    runReportSchema.parse(buildRunReport(run));
    expect(toJson(run)).toEqual(toJson(events.reduce(reduceRunState, undefined)));
    expect(journal.getSummary(run.id)).toEqual(toJson(summarizeRun(run)));
    expect(run.spec).toMatchObject({ request: { workflow: expect.any(String) }, plan: { teardown: [] } });
    expect(run.spec).not.toHaveProperty('flags');
  }
});

test('a run without a start input gets one from its plan and its options', async () => {
  const { runs } = await migrateJournal(
    '2.db',
    `UPDATE events SET body = json_set(body, '$.spec.flags.model', 'opus', '$.spec.autoApprove', json('true')) WHERE seq = 1`,
  );
  expect(runs[0].spec).toMatchObject({
    request: { inputs: { goal: 'Add login' }, check: ['test -f one'], model: 'opus', autoApprove: true },
    origin: { kind: 'person' },
  });
});

test("an each phase gets a stored list of its items, and guards that don't restrict an agent", async () => {
  const { runs, results } = await migrateJournal(
    '1.sql',
    `UPDATE events SET body = json_set(body, '$.spec.plan.resolver.agent.mcpServers.docs.command', 'docs') WHERE seq = 1`,
  );
  const [{ id, root, spec }] = runs;
  expect(results.read(id, root.children.find(({ kind }) => kind === 'each').items).output).toEqual(['a']);
  const eachPlan = flattenPhasePlans(spec.plan.phases).find(({ kind }) => kind === 'each');
  const { agent } = spec.plan.resolver;
  expect(eachPlan.guards).toBeDefined();
  expect(restrictAgent(agent, [{ ...eachPlan, phases: [] }])).toEqual(agent);
});

test("a follow-up's message moves from its prompt to its exchange and to a transcript row", async () => {
  const { runs, listEntries } = await migrateJournal('2.db');
  expect(buildRunReport(runs[0]).exchanges).toEqual([{ phase: 'follow-up', text: 'More' }]);
  expect(
    listEntries(runs[0])
      .filter(({ path }) => path === 'follow-up')
      .map(({ body }) => body)
      .slice(0, 3),
  ).toMatchObject([
    { kind: 'message', text: 'More' },
    { kind: 'prompt' },
    { kind: 'tool', name: 'Write', action: 'edit' },
  ]);
});

test("a secret in a follow-up's message stays out of the transcript", async () => {
  const { runs, listEntries } = await migrateJournal(
    '2.db',
    `UPDATE events SET body = replace(body, 'More', 'Use hunter2') WHERE body ->> 'type' = 'phase.appended';
     UPDATE entries SET body = replace(body, 'More', 'Use [redacted]') WHERE path = 'follow-up'`,
  );
  const entries = listEntries(runs[0]);
  expect(entries.find(({ body }) => body.kind === 'message').body.text).toMatch(/^Use \[redacted\]/);
  expect(JSON.stringify(entries)).not.toContain('hunter2');
});
