import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { blockOnBarrier, callBash, callWrite, replySequence, replyWithText } from '../../../test/script.ts';

test('a finished run rewinds to before a phase with new guidance, and the previous commits stay reachable', async () => {
  const fixture = await createEngineFixture({
    script: (modelRequest) =>
      replySequence(callWrite(modelRequest.promptText.includes('in blue') ? 'blue' : 'red'))(modelRequest),
  });
  const finishedRun = await fixture.run([
    { id: 'first', run: 'echo >> "$TEST_ROOT/first"; echo > kept' },
    { id: 'paint', prompt: 'Paint' },
    { id: 'last', run: 'ls > listing' },
  ]);
  await fixture.runs.rewind({ id: finishedRun.id, phase: 'paint', guidance: 'in blue' });
  const run = await fixture.waitForStatus(
    finishedRun,
    ({ status, rewound }) => status === 'succeeded' && rewound.length > 0,
  );
  expect(fixture.git('show', `${run.branch}:listing`)).toBe('README.md\nblue\nkept\nlisting');
  expect(fixture.git('rev-list', '--count', `main..${run.branch}`)).toBe('3');
  fixture.git('gc', '--prune=now');
  expect(fixture.git('show', `${run.rewound[0].ref}:red`)).toBe('new');
  expect([fixture.read('first', fixture.base), run.costUsd]).toEqual(['\n', finishedRun.costUsd * 2]);
});

test('a running phase rewinds to before an attempt, in a new session that receives the previous failure', async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callWrite('one'), replyWithText('Done.'), callWrite('two'), callBash(blockOnBarrier('tool'))),
  });
  const { id } = await fixture.start([{ id: 'a', prompt: 'Build', check: 'echo no ok; test -f ok' }]);
  await fixture.waitForBarrier('tool');
  await expect(fixture.runs.rewind({ id, phase: 'a', attempt: 3 })).rejects.toThrow(/has not begun attempt 3/);
  await expect(fixture.runs.rewind({ id, phase: 'b' })).rejects.toThrow(/no phase "b"/);
  fixture.script = replySequence(callWrite('ok'));
  await fixture.runs.rewind({ id, phase: 'a', attempt: 2 });
  const run = await fixture.waitUntilInactive({ id });
  expect(fixture.git('ls-tree', '--name-only', run.branch).split('\n')).toEqual(['README.md', 'ok', 'one']);
  expect(fixture.requests.at(-2)).toMatchObject({ replies: 0, promptText: expect.stringMatching(/Build.*no ok/s) });
  expect(run.phases[0].attempts).toBe(2);
});

test("an in-place rewind saves a snapshot first, and does not modify the user's files, ignored files or git state", async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': 'cache' } });
  fixture.write({ 'README.md': 'my draft' });
  const blockedRun = await fixture.run(
    [
      {
        id: 'a',
        run: `if [ -f cache ]; then ${blockOnBarrier('again')}; fi; echo > made; echo x > README.md; echo kept > cache; false`,
      },
    ],
    { inPlace: true },
  );
  fixture.write({ mine: 'typed meanwhile' });
  const head = fixture.git('rev-parse', 'HEAD');
  await fixture.runs.rewind({ id: blockedRun.id, phase: 'a' });
  await fixture.waitForBarrier('again');
  expect(['README.md', 'made', 'mine', 'cache'].map((file) => fixture.read(file))).toEqual([
    'my draft',
    undefined,
    'typed meanwhile',
    'kept\n',
  ]);
  expect(fixture.git('show', `${(await fixture.runs.show(blockedRun)).rewound[0].ref}:mine`)).toBe('typed meanwhile');
  expect([fixture.git('rev-parse', 'HEAD'), fixture.git('diff', '--cached'), fixture.git('stash', 'list')]).toEqual([
    head,
    '',
    '',
  ]);
});
