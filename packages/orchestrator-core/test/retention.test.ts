/** @module-tag long */

import { existsSync, globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runUntilCrash } from '../../../test/crash.ts';
import { createEngineFixture } from '../../../test/engine.ts';
import { createCommandPhases } from '../../../test/repository.ts';
import { callBash, callWrite, replySequence } from '../../../test/script.ts';

const files = { '.gitignore': 'reports/\nlib/\ndist/\nnode_modules/\n*.db\n*.log\n' };
const WRITE_REPORT_COMMAND = 'mkdir -p reports; echo findings > reports/audit.md';

const listFiles = (directory) =>
  globSync('**', { cwd: directory })
    .filter((file) => statSync(join(directory, file)).isFile())
    .sort();

async function listRetainedDirectories(fixture) {
  return (await fixture.api.worktrees.leftovers())
    .filter(({ kind }) => kind === 'retained files')
    .map(({ path }) => path);
}

test("a merge retains the agent's ignored files, but not dependencies or what a build, the setup or a check wrote", async () => {
  const buildCommand = `node -e "for (const d of ['dist', 'node_modules', 'reports']) fs.mkdirSync(d), fs.writeFileSync(d + '/x.js', '')"`;
  const script = replySequence(
    callBash(`${buildCommand}; echo rows > dev.db; echo > one`),
    callWrite('src/lib/tax.js'),
    callWrite('dist/notes.md'),
  );
  const fixture = await createEngineFixture({ files, script });
  const run = await fixture.run({
    setup: 'echo > setup.db',
    phases: [
      {
        id: 'a',
        prompt: 'Go',
        check: 'sleep 0.05; echo > check.log; echo >> setup.db; test ! -f dev.db || echo more >> dev.db',
      },
    ],
  });
  const { notes } = await fixture.runs.merge(run);
  const [directory] = await listRetainedDirectories(fixture);
  expect(listFiles(directory)).toEqual(['dev.db', 'dist/notes.md', 'reports/x.js', 'src/lib/tax.js']);
  expect([existsSync(run.workdir), notes]).toEqual([false, [expect.stringContaining(directory)]]);
  for (const args of [['show', run.id], ['clean']]) expect((await fixture.reins(args)).stdout).toContain(directory);
});

test('the ignored files of each parallel item are retained', async () => {
  const fixture = await createEngineFixture({ files });
  const phases = [{ id: 'work', run: 'echo $ITEM | tee $ITEM result.db', env: { ITEM: '{{ item }}' } }];
  const { retained } = await fixture.run([{ id: 'fan', each: { items: ['a', 'b'], phases } }]);
  expect(retained.map(({ directory }) => fixture.read('result.db', directory)).sort()).toEqual(['a\n', 'b\n']);
});

test('a file that the agent adds to a copied directory, or writes before a repeated setup, is retained', async () => {
  const fixture = await createEngineFixture({ files: { ...files, '.worktreeinclude': 'reports/' } });
  fixture.write(Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`reports/${index}`, ''])));
  const writeFilesCommand = `node -e "for (const f of ['reports/new', 'a.db']) fs.writeFileSync(f, '')"`;
  const blockedRun = await fixture.run(createCommandPhases(`echo > one; ${writeFilesCommand}`, 'test -f setup.db'));
  await fixture.runs.merge(await fixture.resume(blockedRun, { setup: ['echo > setup.db'] }));
  expect((await listRetainedDirectories(fixture)).map(listFiles)).toEqual([['a.db', 'reports/new']]);
});

test('retained files survive `clean --all` and keepDays, and expire after 30 days', async () => {
  const fixture = await createEngineFixture({ files, settings: { keepDays: 1 } });
  await fixture.runs.merge(await fixture.run(createCommandPhases(`${WRITE_REPORT_COMMAND}; echo > one`)));
  fixture.clock.skip({ minutes: 29 * 24 * 60 });
  await fixture.api.worktrees.clean({ all: true });
  expect([await fixture.runs.list({}), (await listRetainedDirectories(fixture)).map(listFiles)]).toEqual([
    [],
    [['reports/audit.md']],
  ]);
  fixture.clock.skip({ minutes: 2 * 24 * 60 });
  await fixture.api.worktrees.clean({});
  expect(await listRetainedDirectories(fixture)).toEqual([]);
});

test('a worktree over the size limit is retained with a reason until it is discarded', async () => {
  const fixture = await createEngineFixture({ files });
  const run = await fixture.run(createCommandPhases('truncate -s 300M large.db; echo > one'));
  const expectedReason = expect.stringMatching(/large.db; 315 MB.*limit of 256 MB/);
  expect((await fixture.runs.merge(run)).notes).toEqual([expectedReason]);
  expect(await fixture.runJson('clean', '--all')).toMatchObject({ removed: [], kept: [{ reason: expectedReason }] });
  await expect(fixture.runs.delete({ id: run.id })).rejects.toThrow('--discard');
  await fixture.runs.delete({ id: run.id, discard: true });
  expect([existsSync(run.workdir), await listRetainedDirectories(fixture)]).toEqual([false, []]);
});

test('a run that wrote only ignored files does not count as unchanged', async () => {
  const fixture = await createEngineFixture({ files, script: replySequence(callBash(WRITE_REPORT_COMMAND)) });
  const run = await fixture.run('build', { goal: 'Audit', check: ['true'] });
  expect(run).toMatchObject({ status: 'succeeded', flags: [{ message: expect.stringContaining('reports/audit.md') }] });
  await expect(fixture.runs.merge(run)).rejects.toThrow(/has no commits to merge.*reports\/audit.md/);
  expect([await fixture.runs.list({ toReview: true }), await fixture.api.worktrees.clean({})]).toMatchObject([
    [{ id: run.id }],
    [],
  ]);
  await fixture.api.worktrees.clean({ all: true });
  expect(fixture.read('reports/audit.md', (await fixture.runs.show(run)).retained[0].directory)).toBe('findings\n');
  expect((await fixture.run('build', { goal: 'Audit', check: ['true'], inPlace: true })).status).toBe('succeeded');
});

test('a run that produced only build output and a log counts as unchanged', async () => {
  const buildCommand = `node -e "fs.mkdirSync('dist'); for (const f of ['dist/x.js', 'debug.log']) fs.writeFileSync(f, '')"`;
  const fixture = await createEngineFixture({ files, script: replySequence(callBash(buildCommand)) });
  const run = await fixture.run('build', { goal: 'Go', check: ['true'] });
  expect(run).toMatchObject({ status: 'blocked', message: expect.stringContaining('without changing any file') });
});

test('a crash between the copy and its event retains the files once', async () => {
  const fixture = await createEngineFixture({ files });
  const run = await fixture.run(createCommandPhases(`${WRITE_REPORT_COMMAND}; echo > one`));
  await runUntilCrash(fixture, 'ignored files retained', ['merge', run.id]);
  const { retained, outcome } = await fixture.runs.show(run);
  expect([outcome, retained.map(({ directory }) => directory)]).toEqual([
    'merged',
    await listRetainedDirectories(fixture),
  ]);
  expect(fixture.read('reports/audit.md', retained[0].directory)).toBe('findings\n');
});
