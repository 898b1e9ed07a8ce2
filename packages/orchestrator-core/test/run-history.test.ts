import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { callBash, callWrite, replySequence, replyWithText, withTenCentCost } from '../../../test/script.ts';
import { formatEntryMarkdown } from '../src/history/markdown.ts';

const createGoalWorkflow = (phases) => ({ name: 'job', inputs: { goal: {} }, phases });
const getHighlights = ({ snippet }) => snippet.filter((_, index) => index % 2 === 1);

test('search finds goals, replies, commands and check output for any query syntax and writing system', async () => {
  const reply =
    'The foo-bar flag fails at a.ts:12. Café naïve. 登录页面已经修复。ログインを直した。Ошибка входа. שלום עולם';
  const fixture = await createEngineFixture({ script: replySequence(callBash('echo wombat'), replyWithText(reply)) });
  const run = await fixture.run(
    createGoalWorkflow([{ id: 'a', prompt: 'Go', check: 'echo "42 platypus $((6*7))x"' }]),
    {
      goal: 'Mend the checkout',
    },
  );
  const searchHistory = (text, options) => fixture.api.history.search({ text, ...options });
  const transcript = await fixture.getTranscript(run);

  for (const [text, expectedKind, expectedHighlights] of [
    ['checkout', 'goal', ['checkout']],
    ['wombat', 'command', ['wombat', 'wombat']],
    ['42x', 'check', ['42x']],
    ['foo-bar', 'reply', ['foo-bar']],
    ['a.ts:12', 'reply', ['a.ts:12']],
    ['"flag fails', 'reply', ['flag', 'fails']],
    ['“flag fails”', 'reply', ['flag fails']],
    ['CAFE', 'reply', ['Café']],
    ['nai\u0308ve', 'reply', ['naïve']],
    ['页面', 'reply', ['页面']],
    ['ログイン', 'reply', ['ログイン']],
    ['ошибка', 'reply', ['Ошибка']],
    ['עולם', 'reply', ['עולם']],
    ['womb', 'command', ['womb', 'womb']],
    ['fails foo-ba', 'reply', ['foo-ba', 'fails']],
    ['NAÏ', 'reply', ['naï']],
  ]) {
    expect([text, (await searchHistory(text)).map((hit) => [hit.kind, getHighlights(hit)])]).toEqual([
      text,
      [[expectedKind, expectedHighlights]],
    ]);
  }
  expect(transcript[(await searchHistory('foo-bar'))[0].position]).toMatchObject({ kind: 'reply', text: reply });
  for (const text of ['"fails flag"', 'wombat OR checkout', '面页', '*', ''])
    expect(await searchHistory(text)).toEqual([]);

  const syntaxArbitrary = fc.constantFrom(
    '"',
    '*',
    '(',
    ')',
    '^',
    ':',
    '-',
    'NEAR',
    'NOT',
    "'",
    '\\',
    '\0',
    '%',
    ' ',
    '{text}',
  );
  const queryArbitrary = fc.array(fc.oneof(syntaxArbitrary, fc.string({ unit: 'binary', maxLength: 4 })));
  await fc.assert(
    fc.asyncProperty(queryArbitrary, async (parts) => Array.isArray(await searchHistory(parts.join('')))),
  );
  await expect(searchHistory('x'.repeat(1001))).rejects.toThrow('limit of 1,000');

  const excludingFilters = [
    { workflow: 'other' },
    { status: ['failed'] },
    { project: fixture.base },
    { before: run.createdAt },
  ];
  for (const filter of excludingFilters)
    expect([await searchHistory('wombat', filter), await fixture.runs.list(filter)]).toEqual([[], []]);
  const matchingFilter = { workflow: 'job', status: ['succeeded'], project: fixture.project, since: run.createdAt };
  expect(
    [await searchHistory('wombat', matchingFilter), await fixture.runs.list(matchingFilter)].map(
      ({ length }) => length,
    ),
  ).toEqual([1, 1]);

  expect((await fixture.runs.find({ id: run.id, text: 'OMBA' })).map((rowIndex) => transcript[rowIndex].kind)).toEqual([
    'tool',
  ]);
  expect((await fixture.reins(['search', '--foo-bar'])).stdout).toMatch(/Mend the checkout.*reply.*\n.*foo-bar flag/);
  expect(await fixture.runJson('search', 'a.ts:12')).toMatchObject([{ run: { id: run.id }, path: 'a' }]);
});

test('retries appear in the timeline, the totals and the diff of each attempt', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(
      ...[callWrite('one'), replyWithText('Done?'), callWrite('two'), replyWithText('Done.')].map(withTenCentCost),
    ),
  });
  const { id } = await fixture.run(createGoalWorkflow([{ id: 'a', prompt: 'Go', check: 'test -f two' }]), {
    goal: 'Two',
  });

  const { spans, readings } = await fixture.runs.timeline({ id });
  expect(spans.map(({ label, failed = false, costUsd }) => [label, failed, costUsd.toFixed(2)])).toEqual([
    ['a', false, '0.40'],
    ['Attempt 1', true, '0.20'],
    ['test -f two', true, '0.00'],
    ['Attempt 2', false, '0.20'],
    ['test -f two', false, '0.00'],
  ]);
  expect(readings.at(-1).costUsd).toBeCloseTo(0.4);
  expect(readings[0].contextWindow).toBeGreaterThanOrEqual(200_000);

  const listChangedFiles = async (options) =>
    (await fixture.runs.diff({ id, ...options })).patch.match(/(?<=^\+\+\+ b\/).*/gm);
  expect([
    await listChangedFiles(),
    await listChangedFiles({ phase: 'a', attempt: 1 }),
    await listChangedFiles({ phase: 'a', attempt: 2 }),
  ]).toEqual([['one', 'two'], ['one'], ['two']]);

  await fixture.runs.delete({ id, discard: true });
  const { days, ...totals } = await fixture.api.history.spend({ days: 7 });
  expect([days.length, days.reduce((sum, { costUsd }) => sum + costUsd, 0)]).toEqual([7, expect.closeTo(0.4)]);
  expect(totals).toEqual({
    unpricedRuns: 0,
    projects: [{ name: fixture.project, costUsd: 0.4 }],
    models: [{ name: expect.stringContaining('sonnet'), costUsd: 0.4 }],
    phases: [{ workflow: 'job', phase: 'a', tried: 1, passed: 0, retryUsd: 0.2 }],
  });
});

test('an export contains the whole run, masks secrets and escapes embedded text', async () => {
  const fixture = await createEngineFixture({
    env: { SHOP_API_TOKEN: 'hunter2-hunter2' },
    script: replySequence(callBash("printf '```\\n# out\\n'"), replyWithText('<img src=x> ![a](http://127.0.0.1/a)')),
  });
  const { id } = await fixture.run(createGoalWorkflow([{ id: 'a', prompt: 'Go', check: 'true | true' }]), {
    goal: '<b>Use</b> hunter2-hunter2',
  });
  const [markdown, json, summary] = await Promise.all(
    [[], ['--json'], ['--summary']].map(
      async (cliOptions) => (await fixture.reins(['export', id, ...cliOptions])).stdout,
    ),
  );
  expect(markdown + json).not.toContain('hunter2');
  expect(markdown).toMatch(/^# \\<b\\>Use/);
  expect(markdown).toContain('````\n```\n# out\n````');
  expect(markdown).toContain('```\n<img src=x> ![a](http://127.0.0.1/a)\n```');
  expect(summary).toContain('✓ true \\| true');
  expect([markdown.startsWith(summary), summary.includes('# out')]).toEqual([true, false]);
  expect(JSON.parse(json)).toMatchObject({ id, status: 'succeeded', entries: await fixture.runs.entries({ id }) });
});

test('delete removes all data of a run, and neither delete nor retention removes unmerged work without confirmation', async () => {
  const fixture = await createEngineFixture();
  const runWithGoal = (name) =>
    fixture.run(createGoalWorkflow([{ id: 'a', run: `echo ${name} | tee ${name}` }]), { goal: name });
  const [mergedRun, unmergedRun, recentRun] = [
    await runWithGoal('merged'),
    await runWithGoal('unmerged'),
    await runWithGoal('recent'),
  ];
  const blockedRun = await fixture.run([{ id: 'a', run: 'false' }]);
  for (const { id } of [mergedRun, recentRun]) await fixture.runs.merge({ id });
  await expect(fixture.runs.delete(blockedRun)).rejects.toThrow('has not ended');
  expect((await fixture.reins(['delete', unmergedRun.id])).stderr).toContain('has work that is not merged');

  const db = new Sqlite(join(fixture.env.REINS_HOME, 'reins.db'));
  db.prepare('UPDATE runs SET ended_at = ended_at - 8 * 86400000 WHERE id IN (?, ?)').run(mergedRun.id, unmergedRun.id);
  db.close();
  await fixture.api.settings.set({ key: 'keepDays', value: 7 });
  await fixture.engine.startBackgroundServices();
  await expect
    .poll(async () => (await fixture.runs.list({})).map(({ id }) => id))
    .toEqual([blockedRun.id, recentRun.id, unmergedRun.id]);

  expect(await fixture.api.history.search({ text: 'unmerged' })).toHaveLength(2);
  expect((await fixture.reins(['delete', unmergedRun.id, '--discard'])).exitCode).toBe(0);
  expect(await fixture.api.history.search({ text: 'unmerged' })).toEqual([]);
  expect([existsSync(unmergedRun.workdir), fixture.git('for-each-ref').includes(unmergedRun.id)]).toEqual([
    false,
    false,
  ]);
});

test("an item's unmerged work is not deleted without confirmation", async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([
    { id: 'fan', each: { items: ['x'], phases: [{ id: 'a', run: 'touch work; false' }] } },
  ]);
  await fixture.runs.stop({ id });
  await expect(fixture.runs.delete({ id })).rejects.toThrow('has work that is not merged');
});

test.each(['    <img src=x>', 'hi\n\n\t<img src=x>', '[r]: http://127.0.0.1/a'])(
  'a reply of %j is exported as code',
  (text) => {
    expect(formatEntryMarkdown({ kind: 'reply', text })).toBe(`**Claude**\n\n\`\`\`\n${text}\n\`\`\``);
  },
);
