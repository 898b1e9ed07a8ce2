import { expect, test } from 'vitest';
import { createEngineFixture, createTestFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, callStructuredOutput, replySequence } from '../../../test/script.ts';

/** Tests how stop and skip handle unfinished work. */

test.each([
  ['stop', { protect: 'README.md' }],
  ['skip', { readOnly: true }],
])('%s after a crash reverts changes that violate the guards', async (command, guard) => {
  const fixture = await createTestFixture({
    script: replySequence(callBash(`echo changed > README.md; ${blockOnBarrier('tool')}`)),
  });
  const hostProcess = fixture.reins(['run', fixture.writeWorkflow({ phases: [{ id: 'a', prompt: 'Go', ...guard }] })]);
  await fixture.waitForBarrier('tool');
  hostProcess.kill('SIGKILL');
  await hostProcess;
  const { id, branch } = await fixture.getNewestRun();
  expect((await fixture.reins([command, id])).exitCode).toBe(0);
  expect(fixture.git('show', `${branch}:README.md`)).toBe('# Shop');
});

test('unselected candidates are listed, and are not deleted without confirmation', async () => {
  const ranking = [...'AB'].map((candidate) => ({ candidate, reason: 'Fine.' }));
  const fixture = await createEngineFixture({ script: replySequence(callStructuredOutput({ ranking })) });
  const phases = [{ id: 'make', run: 'date +%N > work' }];
  const { id } = await fixture.run([{ id: 'a', compete: { candidates: ['One', 'Two'], pick: 'person', phases } }]);
  await fixture.runs.stop({ id });
  const { kept: preservedWork } = await fixture.runs.show({ id });
  expect(preservedWork.map(({ path, ref }) => [path, fixture.git('show', `${ref}:work`)])).toEqual(
    ['a/a', 'a/b'].map((path) => [path, expect.stringMatching(/^\d+$/)]),
  );
  await expect(fixture.runs.delete({ id })).rejects.toThrow(preservedWork[0].ref);
});

test("an item's unfinished work is committed to its branch, which stop and merge report", async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([
    { id: 'a', each: { items: ['one'], phases: [{ id: 'b', run: 'touch half; false' }] } },
  ]);
  const branch = /kept in (\S+)\./.exec((await fixture.reins(['stop', id])).stdout)[1];
  expect(fixture.git('ls-tree', '--name-only', branch)).toContain('half');
  await expect(fixture.runs.merge({ id })).rejects.toThrow(branch);
});

test("stopping a blocked update preserves and lists the user's edits", async () => {
  const fixture = await createEngineFixture({ files: { a: '0\n' } });
  const { id, workdir } = await fixture.run({ defaults: { protect: 'a' }, phases: [{ id: 'a', run: 'echo 1 > a' }] });
  fixture.commit({ a: '2\n' });
  expect((await fixture.waitUntilInactive(await fixture.runs.update({ id }))).reason).toBe('conflict');
  writeFiles(workdir, { a: 'both\n' });
  await fixture.runs.stop({ id });
  const [{ ref }] = (await fixture.runs.show({ id })).kept;
  expect([fixture.git('show', `${ref}:a`), fixture.read('a', workdir)]).toEqual(['both', '1\n']);
});
