/** @module-tag long */

import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { getCheckoutState, listFilesAtRef } from '../../../test/repository.ts';
import { blockOnBarrier } from '../../../test/script.ts';
import { createCounterCommand, readCounter } from '../../../test/setup.ts';

const runAddingFile = (fixture, file, check) => fixture.run([{ id: 'work', run: `touch ${file}`, check }]);

test('merges runs in order, checks each combined tree and stops at the first failure', async () => {
  const fixture = await createEngineFixture();
  const check = `${createCounterCommand('ran')}; if test -f a -a -f c; then echo a and c clash; exit 1; fi`;
  const runIds = [];
  for (const file of 'abcd') runIds.push((await runAddingFile(fixture, file, check)).id);
  const { exitCode, stderr } = await fixture.reins(['merge', ...runIds]);
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringMatching(new RegExp(`left ${runIds[2]}, ${runIds[3]} unmerged.*a and c clash`, 's')),
  ]);
  // The first merge produces the same tree as the first run, so its check is not repeated.
  expect([listFilesAtRef(fixture, 'main'), readCounter(fixture, 'ran'), fixture.git('status', '--porcelain')]).toEqual([
    ['README.md', 'a', 'b'],
    6,
    '',
  ]);
  expect((await fixture.runs.list({ toReview: true })).map(({ id, checked }) => [id, checked])).toEqual([
    [runIds[3], true],
    [runIds[2], true],
  ]);
});

test("a later run must also pass an earlier one's checks, and a mistyped id merges nothing", async () => {
  const fixture = await createEngineFixture();
  const [firstRun, secondRun] = [
    await runAddingFile(fixture, 'a', 'test ! -f b'),
    await runAddingFile(fixture, 'b', 'true'),
  ];
  expect([(await fixture.reins(['merge', firstRun.id, 'nope'])).exitCode, listFilesAtRef(fixture, 'main')]).toEqual([
    2,
    ['README.md'],
  ]);
  expect([
    (await fixture.reins(['merge', firstRun.id, secondRun.id])).exitCode,
    listFilesAtRef(fixture, 'main'),
  ]).toEqual([1, ['README.md', 'a']]);
  expect((await fixture.runs.merge(secondRun)).notes).toEqual([
    expect.stringContaining('The merged files are unchecked'),
  ]);
});

test.each(['a commit to the branch', 'Ctrl-C'])('%s while the checks run merges nothing', async (interruption) => {
  const fixture = await createEngineFixture();
  const { id } = await runAddingFile(fixture, 'a', `test ! -f theirs || { ${blockOnBarrier('check')}; }`);
  fixture.commit({ theirs: '' });
  const mergeProcess = fixture.reins(['merge', id, '--check']);
  await fixture.waitForBarrier('check');
  if (interruption !== 'Ctrl-C') fixture.commit({ more: '' });
  const initialState = getCheckoutState(fixture);
  if (interruption === 'Ctrl-C') mergeProcess.kill('SIGINT');
  else fixture.releaseBarrier('check');
  expect((await mergeProcess).stderr).toMatch(/interrupted|changed while the checks ran/);
  expect([getCheckoutState(fixture), fixture.listRunProcesses(), fixture.sh('ls "$REINS_HOME/worktrees"')]).toEqual([
    initialState,
    [],
    id,
  ]);
  expect(await fixture.runs.show({ id })).toMatchObject({ status: 'succeeded', outcome: null, checked: true });
});

test('SIGKILL during the checks merges nothing and leaves only a scratch worktree, which clean removes', async () => {
  const fixture = await createEngineFixture();
  const { id, workdir } = await runAddingFile(
    fixture,
    'a',
    `test ! -f theirs || { touch junk; ${blockOnBarrier('check')}; }`,
  );
  fixture.commit({ theirs: '' });
  const mergeProcess = fixture.reins(['merge', id, '--check']);
  await fixture.waitForBarrier('check');
  mergeProcess.kill('SIGKILL');
  await mergeProcess;
  const { removed, kept } = await fixture.runJson('clean');
  expect([removed, kept]).toMatchObject([[{ path: `${workdir}--copy` }], [{ path: workdir }]]);
  expect([listFilesAtRef(fixture, 'main'), (await fixture.getTranscript({ id })).at(-1).result.summary]).toEqual([
    ['README.md', 'theirs'],
    'cut short',
  ]);
});
