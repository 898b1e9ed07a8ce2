import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { mockGitHub } from '../../../test/github.ts';
import {
  callBash,
  countOccurrences,
  deferReply,
  replyWithText,
  routeByLatestPrompt,
  withTenCentCost,
} from '../../../test/script.ts';

const QUESTION = 'Parses prices. Should it throw instead?';
const script = routeByLatestPrompt({
  'Parse prices': [withTenCentCost(callBash('echo null > parse')), replyWithText(QUESTION)],
  'Yes, throw': [withTenCentCost(callBash('echo throw > parse')), replyWithText('Throws now.\nSTATUS: COMPLETE')],
  'Add docs': [withTenCentCost(callBash('echo docs > docs'))],
  'Why so?': [withTenCentCost(replyWithText('Because it is safer.'))],
});
const startInput = { goal: 'Parse prices', check: ['echo >> "$TEST_ROOT/checks"'] };
const sendFollowUp = async (fixture, { id }, text) =>
  fixture.waitUntilInactive(await fixture.runs.followUp({ id, text, typed: true }));

test('an answer resumes the session that asked, and is displayed and indexed as a user message', async () => {
  const fixture = await createEngineFixture({ script });
  const run = await sendFollowUp(fixture, await fixture.run('build', startInput), 'Yes, throw');
  const { turns, latest } = fixture.requests[2];
  expect([turns.length, latest.includes('Parse prices')]).toEqual([3, false]);
  expect(run).toMatchObject({ checked: true, flags: [], exchanges: [{ text: 'Yes, throw' }] });
  expect(run.phases.at(-1)).toMatchObject({ size: { files: 1, added: 1, removed: 1 } });
  expect(run.phases.at(-1).costUsd).toBeCloseTo(0.1, 1);
  expect((await fixture.runs.diff({ id: run.id, phase: 'follow-up' })).patch).toContain('-null\n+throw');
  expect(await fixture.api.history.search({ text: 'yes throw' })).toMatchObject([{ kind: 'message' }]);
  expect(fixture.listRunProcesses()).toEqual([]);
});

test('a new session receives the conversation history when the original session is missing', async () => {
  const fixture = await createEngineFixture({ script });
  const run = await fixture.run('build', startInput);
  rmSync(join(fixture.env.CLAUDE_CONFIG_DIR ?? join(fixture.env.HOME, '.claude'), 'projects'), { recursive: true });
  expect((await sendFollowUp(fixture, run, 'Yes, throw')).status).toBe('succeeded');
  expect(fixture.requests[2].turns).toEqual([
    expect.stringMatching(/Parse prices.*Should it throw instead.*Yes, throw/s),
  ]);
});

test('a follow-up without changes runs no check and sends no notification, and a duplicate key is ignored', async () => {
  const fixture = await createEngineFixture({
    script,
    settings: { notifyCommand: 'echo "$REINS_BODY" >> "$TEST_ROOT/notices"' },
  });
  const run = await fixture.run('build', startInput);
  await expect.poll(() => fixture.read('notices', fixture.base)).toBeDefined();
  const [checkLog, notificationLog] = [fixture.read('checks', fixture.base), fixture.read('notices', fixture.base)];
  const sendQuestion = () => fixture.runs.followUp({ id: run.id, text: 'Why so?', key: 'k' });
  await Promise.all([sendQuestion(), sendQuestion()]);
  expect(await fixture.waitUntilInactive(run)).toMatchObject({
    checked: true,
    quiet: true,
    exchanges: [{ text: 'Why so?' }],
  });
  expect(fixture.read('checks', fixture.base)).toBe(checkLog);

  await sendFollowUp(fixture, run, 'Add docs');
  await expect
    .poll(() => countOccurrences(fixture.read('notices', fixture.base), '\n'))
    .toBe(2 * countOccurrences(notificationLog, '\n'));
  expect(fixture.read('checks', fixture.base)).not.toBe(checkLog);
});

test('undo reverts a follow-up and all later ones, retains their cost and removes them from the history', async () => {
  const fixture = await createEngineFixture({ script });
  const initialRun = await sendFollowUp(fixture, await fixture.run('build', startInput), 'Yes, throw');
  const { id, workdir, costUsd } = await sendFollowUp(fixture, initialRun, 'Add docs');
  expect((await fixture.reins(['undo', 'last', 'follow-up'])).exitCode).toBe(0);
  expect(await fixture.runs.show({ id })).toMatchObject({ status: 'succeeded', checked: true, costUsd, exchanges: [] });
  expect([fixture.read('parse', workdir), fixture.read('docs', workdir)]).toEqual(['null\n', undefined]);
  await sendFollowUp(fixture, initialRun, 'Why so?');
  expect(fixture.requests.at(-1).promptText).not.toMatch(/Yes, throw|Add docs/);
  expect(fixture.requests.at(-1).promptText).toContain('Should it throw');
});

test('a run that is stopped or discarded after its merge stays merged, and no longer owns its named branch', async () => {
  const fixture = await createEngineFixture({ script });
  const run = await fixture.run('build', { ...startInput, branch: 'mine' });
  await fixture.runs.merge(run);
  const expectedMergedState = { status: 'succeeded', outcome: 'merged', branch: 'mine', checked: true, exchanges: [] };
  await sendFollowUp(fixture, run, 'Add docs');
  expect(await fixture.runs.discard(run)).toMatchObject({
    outcome: 'merged',
    notes: [expect.stringContaining('since the merge')],
  });
  expect(await fixture.runs.show(run)).toMatchObject(expectedMergedState);

  const deferredReply = deferReply(replyWithText('Hm.'));
  fixture.script = deferredReply;
  await fixture.runs.followUp({ id: run.id, text: 'Why so?' });
  await deferredReply.requested;
  await fixture.runs.stop(run);
  expect(await fixture.runs.show(run)).toMatchObject(expectedMergedState);
  expect([(await fixture.runs.diff(run)).patch, fixture.git('branch', '--list', 'reins/*')]).toEqual([
    expect.stringContaining('+null'),
    '',
  ]);

  fixture.git('branch', 'mine', run.phases[0].commit);
  await fixture.runs.delete(run);
  expect(fixture.git('branch', '--list', 'mine')).toBe('mine');
});

test('a question leaves a failed run failed, and a duplicate start creates one run', async () => {
  const fixture = await createEngineFixture({ script });
  const startRun = () => fixture.start([{ id: 'a', run: 'false' }], { key: 'k' });
  const [run, duplicateRun] = await Promise.all([startRun(), startRun()]);
  await fixture.runs.stop(await fixture.waitUntilInactive(run));
  expect(await sendFollowUp(fixture, duplicateRun, 'Why so?')).toMatchObject({
    id: run.id,
    status: 'failed',
    checked: false,
    phases: [{ status: 'failed' }, { status: 'succeeded' }],
  });
});

test('a merged run reopens from its new base, and stays merged if the follow-up changes no file', async () => {
  const fixture = await createEngineFixture({ script });
  const run = await fixture.run('build', startInput);
  await fixture.runs.merge(run);
  fixture.commit({ theirs: 'later' });
  expect(await sendFollowUp(fixture, run, 'Why so?')).toMatchObject({ outcome: 'merged', status: 'succeeded' });
  expect([fixture.git('branch', '--list', 'reins/*'), readdirSync(join(fixture.env.REINS_HOME, 'worktrees'))]).toEqual([
    '',
    [],
  ]);

  const reopenedRun = await sendFollowUp(fixture, run, 'Add docs');
  expect(reopenedRun).toMatchObject({ outcome: null, checked: true, size: { files: 1 }, goal: 'Add docs' });
  expect([
    fixture.requests.at(-1).turns[0].includes('Parse prices'),
    existsSync(join(reopenedRun.workdir, 'theirs')),
  ]).toEqual([true, true]);
  await expect(fixture.runs.rewind({ id: run.id, phase: 'build' })).rejects.toThrow('has merged build');
  await fixture.runs.merge(run);
  expect([fixture.read('docs'), fixture.read('parse'), fixture.git('status', '--porcelain')]).toEqual([
    'docs\n',
    'null\n',
    '',
  ]);
});

test('a follow-up that writes only an ignored file is checked, and a merged run retains that file', async () => {
  const fixture = await createEngineFixture({ script, files: { '.gitignore': 'notes\n' } });
  const run = await fixture.run('build', startInput);
  await fixture.runs.merge(run);
  const checkLog = fixture.read('checks', fixture.base);
  fixture.script = routeByLatestPrompt({ 'Take notes': [callBash('echo precious > notes')] });
  expect(await sendFollowUp(fixture, run, 'Take notes')).toMatchObject({ outcome: 'merged' });
  const retainedDirectories = (await fixture.runs.show(run)).retained.map(({ directory }) => directory);
  expect([fixture.read('notes', retainedDirectories[0]), fixture.read('checks', fixture.base) === checkLog]).toEqual([
    'precious\n',
    false,
  ]);
});

test("undo requires confirmation to revert the user's later edits, and the result can still be pushed", async () => {
  const fixture = await createEngineFixture({ script });
  await mockGitHub(fixture, []);
  const run = await sendFollowUp(fixture, await fixture.run('build', startInput), 'Add docs');
  await fixture.runs.pullRequest(run);
  writeFiles(run.workdir, { mine: 'by hand' });
  await expect(fixture.runs.undo(run)).rejects.toThrow('mine may contain changes or commits of your own');
  expect((await fixture.reins(['undo', run.id, '--yes'])).exitCode).toBe(0);
  await fixture.runs.pullRequest(run);
  expect(fixture.git('-C', '../remote.git', 'ls-tree', '--name-only', run.branch)).toBe('README.md\nparse');
});

test('`last` resolves to the latest run of the current project', async () => {
  const fixture = await createEngineFixture();
  const currentProjectRun = await fixture.run([{ id: 'a', run: 'true' }]);
  const project = join(fixture.base, 'shop-2');
  fixture.git('clone', '--quiet', '.', project);
  await fixture.api.projects.trust({ project });
  const otherProjectRun = await fixture.run([{ id: 'a', run: 'true' }], { project });
  expect([(await fixture.runJson('show', 'last')).id, (await fixture.runs.show({ id: 'last' })).id]).toEqual([
    currentProjectRun.id,
    otherProjectRun.id,
  ]);
});
