import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { addSubmodule, createCommandPhases, listFilesInPatch } from '../../../test/repository.ts';
import { callBash, replySequence } from '../../../test/script.ts';

const createEachPhases = (run) => [
  { id: 'fan', each: { items: ['a', 'b'], phases: [{ id: 'work', run, env: { ITEM: '{{ item }}' } }] } },
];
const listWorktrees = (fixture) => readdirSync(join(fixture.env.REINS_HOME, 'worktrees'));

test('teardown runs before each worktree is removed, with the same slot as its setup', async () => {
  const createLogCommand = (logName) => `echo "$REINS_SLOT $(basename "$PWD")" >> "$TEST_ROOT/${logName}"`;
  const fixture = await createEngineFixture({
    files: {
      '.reins/config.yaml': JSON.stringify({
        setup: createLogCommand('up'),
        teardown: [createLogCommand('down'), 'echo no; false'],
      }),
    },
  });
  const mergedRun = await fixture.run(createEachPhases('echo > $ITEM'));
  const [discardedRun, cleanedRun] = [
    await fixture.run(createCommandPhases('echo > c')),
    await fixture.run(createCommandPhases('true')),
  ];
  expect(fixture.read('down', fixture.base).trim().split('\n')).toHaveLength(2);
  await fixture.runs.merge(mergedRun);
  await fixture.runs.discard(discardedRun);
  await fixture.api.worktrees.clean({});
  const readSortedLines = (file) => fixture.read(file, fixture.base).trim().split('\n').sort();
  expect([readSortedLines('down'), listWorktrees(fixture)]).toEqual([readSortedLines('up'), []]);
  expect(
    new Set(
      [mergedRun, discardedRun, cleanedRun].map(({ id }) => readSortedLines('up').find((line) => line.endsWith(id))[0]),
    ).size,
  ).toBe(3);
  expect(JSON.stringify(await fixture.getTranscript(cleanedRun))).toContain('`echo no; false` failed (exit 1)');
});

test('a worktree with read-only directories in it is removed', async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': 'cache' } });
  const setup = 'mkdir -p cache/mod/deep; touch cache/mod/deep/file; chmod -R a-w cache';
  const run = await fixture.run({ setup, phases: createEachPhases('echo > $ITEM') });
  expect([run.status, (await fixture.runs.merge(run)).notes]).toEqual(['succeeded', []]);
  await fixture.run({ setup, phases: createCommandPhases('true') });
  expect((await fixture.reins(['clean'])).exitCode).toBe(0);
  expect([listWorktrees(fixture), readdirSync(join(fixture.env.REINS_HOME, 'scratch'))]).toEqual([[], []]);
});

test('a failed cleanup does not block a run or fail a merge, and can be retried', async () => {
  const fixture = await createEngineFixture();
  const breakScratchCommand = 'rmdir "$TEST_ROOT/data/scratch"; touch "$TEST_ROOT/data/scratch"';
  const run = await fixture.run([
    { id: 'fan', each: { items: ['a'], phases: createCommandPhases(`echo > a; ${breakScratchCommand}`) } },
  ]);
  expect(await fixture.reins(['merge', run.id])).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('could not be removed'),
  });
  expect([run.status, fixture.read('a'), listWorktrees(fixture).length]).toEqual(['succeeded', '\n', 2]);
  fixture.sh('rm "$TEST_ROOT/data/scratch"');
  await fixture.api.worktrees.clean({});
  expect([listWorktrees(fixture), fixture.git('branch')]).toEqual([[], '* main']);
});

test("clean reports a merged run's checkpoints and sessions, and delete removes all sessions", async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash('rm -f large; echo > small')) });
  const phases = [...createCommandPhases('head -c 2000000 /dev/urandom > large'), { id: 'b', prompt: 'Go' }];
  const [mergedRun, unmergedRun] = [await fixture.run(phases), await fixture.run(phases.slice(1))];
  await fixture.runs.merge({ id: mergedRun.id, squash: true });
  const { leftovers: storageEntries } = await fixture.runJson('clean');
  const findStorageEntry = (run, kind) => storageEntries.find((entry) => entry.run === run.id && entry.kind === kind);
  expect([
    findStorageEntry(mergedRun, 'checkpoints').bytes > 2e6,
    findStorageEntry(mergedRun, 'sessions').removable,
    findStorageEntry(unmergedRun, 'sessions').removable,
  ]).toEqual([true, true, false]);
  expect((await fixture.reins(['clean'])).stdout).toMatch(
    /2 MB +Checkpoints of 1 merged or discarded run +goes with --all/,
  );

  expect((await fixture.runJson('clean', '--all')).leftovers.map(({ run }) => run)).toEqual([
    unmergedRun.id,
    unmergedRun.id,
  ]);
  fixture.sh('git reflog expire --expire=now --all; git gc -q --prune=now');
  expect(Number(fixture.sh('du -sk .git | cut -f1'))).toBeLessThan(1000);
  expect(listFilesInPatch(await fixture.runs.diff(mergedRun))).toEqual(['small']);
  await expect(fixture.runs.diff({ id: mergedRun.id, phase: 'p1' })).rejects.toThrow(
    'A clean-up has removed the checkpoints',
  );

  await fixture.runs.delete({ id: unmergedRun.id, discard: true });
  expect(fixture.sh('find "$CLAUDE_CONFIG_DIR" -name "*-*-*-*-*.jsonl"')).toBe('');
});

test('commands on a moved project suggest `reins relocate`, and its runs resume after relocation', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash('git status && echo five >> lib/code')) });
  addSubmodule(fixture);
  const [succeededRun, blockedRun] = [
    await fixture.run(createCommandPhases('echo > one')),
    await fixture.run(createCommandPhases('echo > two; test -f "$TEST_ROOT/fixed"')),
  ];
  const movedPath = join(fixture.base, 'moved');
  renameSync(fixture.project, movedPath);
  // A different clone at the old path is not the run's repository.
  fixture.sh('git clone -q moved shop', fixture.base);
  const { id } = succeededRun;
  for (const procedure of [
    fixture.runs.discard,
    fixture.runs.merge,
    fixture.runs.update,
    fixture.runs.diff,
    fixture.runs.followUp,
  ])
    await expect(procedure({ id, text: 'More' })).rejects.toThrow('reins relocate');
  await expect(fixture.runs.resume({ id: blockedRun.id })).rejects.toThrow('reins relocate');
  await expect(fixture.runs.delete({ id })).rejects.toThrow('--discard');
  expect([(await fixture.runs.show({ id })).status, (await fixture.runJson('clean', '--all')).removed]).toEqual([
    'succeeded',
    [],
  ]);

  expect((await fixture.reins(['relocate', fixture.project, join(fixture.base, 'library')])).stderr).toContain(
    'is not the repository',
  );
  expect((await fixture.reins(['relocate', '.', '../moved'])).stdout).toBe(`Moved 2 runs to ${movedPath}.`);
  expect([await fixture.api.projects.list(), (await fixture.runs.list({ project: movedPath })).length]).toEqual([
    [movedPath],
    2,
  ]);
  fixture.releaseBarrier('fixed');
  expect((await fixture.resume(blockedRun)).status).toBe('succeeded');
  await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'More' }));
  await fixture.runs.merge({ id });
  expect([fixture.read('one', movedPath), fixture.read('lib/code', movedPath), fixture.read('one')]).toEqual([
    '\n',
    expect.stringContaining('five'),
    undefined,
  ]);
});

test('a project that contains the data directory can be relocated, also by a subdirectory path', async () => {
  const fixture = await createEngineFixture({ data: 'shop/.data', files: { 'web/a': '' } });
  const project = await fixture.api.projects.trust({ project: join(fixture.project, 'web') });
  const { id } = await fixture.run(createCommandPhases('echo > one'), { project });
  await fixture.engine.close();
  renameSync(fixture.project, join(fixture.base, 'moved'));
  const options = { cwd: fixture.base, env: { REINS_HOME: join(fixture.base, 'moved/.data') } };
  await fixture.reins(['relocate', 'shop/web', 'moved/web'], options);
  expect((await fixture.reins(['merge', id], options)).stdout).toContain('Merged into main');
  expect([fixture.read('moved/web/one', fixture.base), existsSync(fixture.project)]).toEqual(['\n', false]);
});
