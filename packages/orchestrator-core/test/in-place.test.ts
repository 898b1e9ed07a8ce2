import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { createCommandPhases } from '../../../test/repository.ts';
import { blockOnBarrier, callBash, deferReply, replySequence } from '../../../test/script.ts';

const inPlace = true;
const IGNORED_FILES = { '.env': 'KEY=1', 'data/dev.sqlite': 'rows' };
const readFiles = (fixture, files) => Object.fromEntries(Object.keys(files).map((file) => [file, fixture.read(file)]));

/**
 * Runs `command` immediately the first time. After a rewind it waits at a barrier first, so the test can inspect the
 * files.
 */
const createRewindablePhases = (command) =>
  createCommandPhases(
    `if [ -f "$TEST_ROOT/ran" ]; then ${blockOnBarrier('again')}; fi; touch "$TEST_ROOT/ran"; ${command}`,
  );

test('initially ignored files are neither stored nor modified when the agent overwrites .gitignore', async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': '.env\ndata/\n*.log\n' } });
  fixture.write(IGNORED_FILES);
  const run = await fixture.run(createRewindablePhases('echo dist > .gitignore; echo > new.log; git add -A'), {
    inPlace,
  });
  await fixture.runs.rewind({ id: run.id, phase: 'p1' });
  await fixture.waitForBarrier('again');
  expect([readFiles(fixture, IGNORED_FILES), fixture.read('new.log'), fixture.read('.gitignore')]).toEqual([
    IGNORED_FILES,
    '\n',
    '.env\ndata/\n*.log\n',
  ]);
  expect(fixture.git('log', '--glob=refs/reins', '-m', '--format=', '--name-only')).not.toMatch(/\.env|sqlite/);
});

test('the read-only guard does not delete initially ignored files', async () => {
  const fixture = await createEngineFixture({
    files: { '.gitignore': '.env\ndata/\n' },
    script: replySequence(callBash('echo > .gitignore')),
  });
  fixture.write(IGNORED_FILES);
  await fixture.run([{ id: 'a', prompt: 'Look', readOnly: true }], { inPlace });
  expect([readFiles(fixture, IGNORED_FILES), fixture.git('status', '--porcelain')]).toEqual([IGNORED_FILES, '']);
});

test("a rewind preserves the user's later changes, lists files changed by both the user and the run, and requires confirmation", async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run(createRewindablePhases('echo run | tee edited committed untouched'), { inPlace });
  fixture.sh('echo mine > own; git add own committed; git commit -qm mine; echo mine >> edited; echo mine > draft');
  expect(await fixture.runs.previewRewind({ id, phase: 'p1' })).toEqual({
    undone: ['untouched'],
    kept: ['draft', 'own'],
    contested: ['committed', 'edited'],
    dropped: [],
  });
  expect(await fixture.reins(['rewind', id, 'p1'])).toMatchObject({
    exitCode: 3,
    stderr: expect.stringMatching(/committed, edited may contain.*--yes/),
  });
  expect(fixture.read('untouched')).toBe('run\n');

  const rewindProcess = fixture.reins(['rewind', id, 'p1', '--yes']);
  await fixture.waitForBarrier('again');
  expect(['own', 'draft', 'edited', 'untouched'].map((file) => fixture.read(file))).toEqual([
    'mine\n',
    'mine\n',
    undefined,
    undefined,
  ]);
  fixture.releaseBarrier('again');
  await rewindProcess;
  await fixture.runs.delete({ id });
  expect(fixture.sh('cat .git/reins/kept/*/*/edited')).toBe('run\nmine');
});

test('after a crash, changes have no known author, so a rewind requires confirmation for all of them', async () => {
  const fixture = await createEngineFixture();
  const hostProcess = fixture.reins([
    'run',
    '--in-place',
    fixture.writeWorkflow({ phases: createCommandPhases(`echo > made; ${blockOnBarrier('a')}`) }),
  ]);
  await fixture.waitForBarrier('a');
  hostProcess.kill('SIGKILL');
  await hostProcess;
  fixture.write({ mine: 'later' });
  await expect(fixture.runs.rewind({ id: (await fixture.getNewestRun()).id, phase: 'p1' })).rejects.toThrow(
    'made, mine may contain',
  );
});

test('a file that the agent ignored and edited is backed up when a rewind overwrites it', async () => {
  const fixture = await createEngineFixture();
  fixture.write({ notes: 'first' });
  const { id } = await fixture.run(createRewindablePhases('echo notes > .gitignore; echo second > notes'), { inPlace });
  await fixture.runs.rewind({ id, phase: 'p1' });
  await fixture.waitForBarrier('again');
  expect([fixture.read('notes'), fixture.sh('cat .git/reins/kept/*/*/notes')]).toEqual(['first', 'second']);
});

test.each([
  'git stash -qu',
  'git reset -q --hard',
  'git restore .',
  'git stash -q; git stash drop',
  'git reset -q --hard; echo other >> README.md',
])(
  "completed work and the user's changes are restored after `%s`, and the attempt fails",
  async (destructiveCommand) => {
    const fixture = await createEngineFixture({ files: { own: 'old\n' } });
    fixture.write({ own: 'uncommitted\n' });
    const run = await fixture.run(createCommandPhases('echo 1 > one; echo 1 >> README.md', destructiveCommand), {
      inPlace,
    });
    expect(run.phases[1].history[0].failure.reason).toBe('history');
    expect(['one', 'README.md', 'own'].map((file) => fixture.read(file))).toEqual([
      '1\n',
      '# Shop\n1\n',
      'uncommitted\n',
    ]);
  },
);

test("stashing and popping, or deleting an earlier phase's file, raises no flag", async () => {
  const fixture = await createEngineFixture();
  const phases = createCommandPhases(
    'echo v1 > temp; echo 1 >> README.md',
    'echo v2 > temp; git stash -qu; git stash pop -q; git reset -q',
    'git stash -q; git stash pop -q; echo 2 >> README.md',
    'rm temp; git status',
  );
  expect(await fixture.run(phases, { inPlace })).toMatchObject({ status: 'succeeded', flags: [] });
});

test("deleting a run preserves the only copy of the user's uncommitted or concurrent changes", async () => {
  const fixture = await createEngineFixture();
  fixture.write({ notes: 'mine' });
  const run = await fixture.start(createCommandPhases(`echo run > notes; ${blockOnBarrier('a')}`), { inPlace });
  await fixture.waitForBarrier('a');
  fixture.write({ draft: 'typed meanwhile' });
  fixture.releaseBarrier('a');
  await fixture.waitUntilInactive(run);
  await fixture.runs.rewind({ id: run.id, phase: 'p1' });
  await fixture.waitForStatus(run, ({ status, rewound }) => status === 'succeeded' && rewound.length > 0);
  await fixture.runs.delete({ id: run.id });
  fixture.git('gc', '--prune=now');
  expect(
    ['start:notes', 'rewound-1:draft'].map((name) => fixture.git('show', `refs/reins-kept/${run.id}/${name}`)),
  ).toEqual(['mine', 'typed meanwhile']);
});

test.each([{ readOnly: true }, { protect: '*.md' }])(
  "the guard %j preserves the user's concurrent edits",
  async (guard) => {
    const reply = deferReply(callBash('echo agent >> notes.md'));
    const files = { 'notes.md': 'start\n', 'old.md': '', 'docs/old.md': '' };
    const fixture = await createEngineFixture({ files, script: replySequence(reply) });
    const run = await fixture.start([{ id: 'a', prompt: 'Go', attempts: 1, ...guard }], { inPlace: true });
    await reply.requested;
    fixture.sh('echo mine > README.md; rm old.md; sleep 0.05');
    reply.release();
    await fixture.waitUntilInactive(run);
    expect(['README.md', 'old.md', 'notes.md'].map((file) => fixture.read(file))).toEqual([
      'mine\n',
      undefined,
      'start\n',
    ]);
  },
);
