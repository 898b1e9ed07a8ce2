/** @module-tag long */

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runUntilCrash } from '../../../test/crash.ts';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { createCommandPhases, listFilesAtRef } from '../../../test/repository.ts';
import { blockOnBarrier, callBash, routeByLatestPrompt } from '../../../test/script.ts';

const MANUAL_COMMIT_COMMAND = 'echo mine > mine; git add mine; git commit -qm "My fix"; git rev-parse HEAD';

/** Each scenario returns a run and the commit that the user made in its worktree. */
const SCENARIOS = {
  async 'after the run ended'(fixture) {
    const run = await fixture.run(createCommandPhases('echo 1 > one'));
    return [run, fixture.sh(MANUAL_COMMIT_COMMAND, run.workdir)];
  },
  async 'during a block that was resumed'(fixture) {
    const run = await fixture.run(createCommandPhases('echo 1 > one; test -f "$TEST_ROOT/fixed"'));
    const commit = fixture.sh(MANUAL_COMMIT_COMMAND, run.workdir);
    fixture.releaseBarrier('fixed');
    return [await fixture.resume(run), commit];
  },
  async 'after a crash'(fixture) {
    const hostProcess = fixture.reins([
      'run',
      fixture.writeWorkflow({ phases: createCommandPhases(`echo 1 > one; ${blockOnBarrier('a')}`) }),
    ]);
    await fixture.waitForBarrier('a');
    hostProcess.kill('SIGKILL');
    await hostProcess;
    const run = await fixture.getNewestRun();
    fixture.releaseBarrier('a');
    return [run, fixture.sh(MANUAL_COMMIT_COMMAND, run.workdir)];
  },
};

test.each(Object.keys(SCENARIOS))(
  'a rewind requires confirmation for a manual commit made %s, and preserves it',
  async (name) => {
    const fixture = await createEngineFixture();
    const [{ id }, commit] = await SCENARIOS[name](fixture);
    expect(await fixture.runs.previewRewind({ id, phase: 'p1' })).toMatchObject({
      undone: ['one'],
      contested: ['mine'],
    });
    expect(await fixture.reins(['rewind', id, 'p1'])).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining('--yes'),
    });
    expect((await fixture.reins(['rewind', id, 'p1', '--yes'])).exitCode).toBe(0);
    expect((await fixture.runs.previewRewind({ id, phase: 'p1' })).contested).toEqual([]);
    await fixture.runs.merge({ id });
    await fixture.api.worktrees.clean({ all: true });
    expect([fixture.read('mine'), fixture.git('for-each-ref', '--format=%(refname)', '--contains', commit)]).toEqual([
      undefined,
      `refs/reins-kept/${id}/rewound-1`,
    ]);
  },
);

test.each(['rewind saved', 'rewound'])(
  'the next command finishes an undo that was killed at "%s"',
  async (crashPoint) => {
    const fixture = await createEngineFixture({
      script: routeByLatestPrompt({ 'Add docs': [callBash('echo > docs')] }),
    });
    const { id } = await fixture.run([{ id: 'a', run: 'echo 1 > one', check: 'true' }]);
    await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Add docs' }));
    await runUntilCrash(fixture, crashPoint, ['undo', id]);
    expect(await fixture.runJson('show', id)).toMatchObject({ status: 'succeeded', checked: true, exchanges: [] });
    await fixture.runs.merge({ id });
    expect(listFilesAtRef(fixture, 'main')).toEqual(['README.md', 'one']);
  },
);

test('the next command finishes a killed undo of a blocked follow-up', async () => {
  const fixture = await createEngineFixture({ script: routeByLatestPrompt({ 'Add docs': [callBash('echo > docs')] }) });
  const { id } = await fixture.run([{ id: 'a', run: 'echo 1 > one', check: 'test ! -f docs' }]);
  expect((await fixture.waitUntilInactive(await fixture.runs.followUp({ id, text: 'Add docs' }))).status).toBe(
    'blocked',
  );
  await fixture.engine.close();
  await runUntilCrash(fixture, 'rewound', ['undo', id]);
  expect(await fixture.runJson('show', id)).toMatchObject({ status: 'succeeded', exchanges: [] });
});

test('a rewind that was killed is finished by the next command, which starts no work', async () => {
  const fixture = await createEngineFixture();
  const { id, workdir } = await fixture.run(createCommandPhases('echo 1 > one'));
  await runUntilCrash(fixture, 'rewound', ['rewind', id, 'p1']);
  expect([(await fixture.runJson('show', id)).status, fixture.read('one', workdir)]).toEqual([
    'interrupted',
    undefined,
  ]);
  expect((await fixture.resume({ id })).status).toBe('succeeded');
});

const SERVER_SOURCE = `import { appendFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { greeting } from 'greeting';
createServer((_, response) => {
  for (const file of ['visits.json', 'README.md']) appendFileSync(file, 'visit');
  response.end(greeting + readFileSync('page'));
}).listen(process.env.PORT);`;

test('files written by a preview are not merged, and manual edits during it are served and merged', async () => {
  const config = JSON.stringify({ preview: 'node server.mjs' });
  const fixture = await createEngineFixture({ files: { 'server.mjs': SERVER_SOURCE, '.reins/config.yaml': config } });
  const installCommand = `mkdir -p node_modules/greeting; echo 'exports.greeting = "Hi "' > node_modules/greeting/index.js`;
  const run = await fixture.run([{ id: 'a', run: `${installCommand}; echo run > page`, check: 'true' }]);
  const preview = await fixture.runs.serve({ id: run.id });
  const { url } = (await preview.next()).value;
  const fetchPage = async () => (await fetch(url)).text();
  expect([await fetchPage(), (await fixture.runs.show(run)).checked]).toEqual(['Hi run\n', true]);

  writeFiles(run.workdir, { page: 'by hand' });
  await expect.poll(fetchPage).toBe('Hi by hand');
  expect((await fixture.runs.show(run)).uncheckedBecause).toBe('Since the run ended, there are edits to page.');
  await fixture.runs.merge(run);
  await preview.next();
  expect(['page', 'README.md', 'visits.json'].map((file) => fixture.read(file))).toEqual([
    'by hand',
    '# Shop\n',
    undefined,
  ]);
  expect(readdirSync(join(fixture.env.REINS_HOME, 'scratch'))).toEqual([]);
});
