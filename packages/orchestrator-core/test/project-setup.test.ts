import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture, createTestFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { callBash, callTool, replySequence, replyWithText } from '../../../test/script.ts';
import { createNpmProjectFixture, listCheckSummaries, SAMPLE_GOAL } from '../../../test/setup.ts';

test('with no setup and a failing baseline, the proposed setup is run and reported before any model call', async () => {
  const fixture = await createNpmProjectFixture();
  const run = await fixture.run('build', { goal: SAMPLE_GOAL, check: ['npm test'] });
  expect([run.status, run.phases[0].attempts, await listCheckSummaries(fixture, run)]).toEqual([
    'succeeded',
    1,
    ['baseline npm test: exit 127', 'setup npm ci: exit 0', 'baseline npm test: exit 0', 'check npm test: exit 0'],
  ]);
  expect(JSON.stringify(await fixture.getTranscript(run))).toContain('Reins tries `npm ci`');
  expect((await fixture.reins(['run', 'build', SAMPLE_GOAL, '--dry-run'])).stderr).toContain(
    '--setup "npm ci" --check "npm test"',
  );

  fixture.commit({ 'package-lock.json': '{}' });
  fixture.requests.length = 0;
  expect([(await fixture.run('build', { goal: SAMPLE_GOAL, check: ['npm test'] })).reason, fixture.requests]).toEqual([
    'setup',
    [],
  ]);
});

test('Claude and the checks see the same files in a worktree as in the checkout, without a false warning', async () => {
  const files = {
    '.gitignore': '.env\nAGENTS.md\nnotes\n',
    '.worktreeinclude': '\uFEFF.env\r\ndraft\r\n',
    'CLAUDE.md': 'See @AGENTS.md',
  };
  const script = (modelRequest) =>
    modelRequest.subagent
      ? replyWithText('Seen.')
      : replySequence(callTool('Agent', { description: 'Look', prompt: 'Look' }), callBash('cat .env'))(modelRequest);
  const fixture = await createEngineFixture({ files, script, project: 'code/shop' });
  fixture.write({
    '.env': 'TOKEN=hunter2hunter2',
    'AGENTS.md': 'Use tabs. @notes/more.md',
    'notes/more.md': 'Round half up.',
    'notes/private.md': '',
    '.claude/skills/a/SKILL.md': '',
  });
  writeFiles(join(fixture.project, '..'), { 'CLAUDE.md': 'Write in Welsh. @style.md', 'style.md': 'No emoji.' });
  const phases = [
    { id: 'a', prompt: 'Go', check: 'test -f .env && test -f .claude/skills/a/SKILL.md && ! test -e notes/private.md' },
  ];
  expect((await fixture.preview(phases)).warnings).toEqual([]);
  const run = await fixture.run(phases);
  expect([run.status, fixture.git('diff', '--name-only', 'main', run.branch)]).toEqual(['succeeded', '']);
  for (const request of fixture.requests.slice(0, 2))
    for (const rule of ['Use tabs', 'Round half up', 'Write in Welsh', 'No emoji'])
      expect(JSON.stringify(request)).toContain(rule);
  expect(JSON.stringify(await fixture.getTranscript(run))).not.toContain('hunter2');
});

test('init proposes, tests and saves a config without a model call or leftover state, and preserves existing keys', async () => {
  const fixture = await createNpmProjectFixture({ '.reins/config.yaml': '# Ours\nlimits: { budget: 3 }\n' });
  const serveCommand = `node -e "require('http').createServer((_, r) => r.end()).listen(process.env.PORT)"`;
  expect((await fixture.reins(['init'])).stderr).toMatch(/Setup +npm ci +proposed/);
  const failedResult = await fixture.reins(['init', '--yes', '--check', 'echo Broken; false']);
  expect([failedResult.exitCode, failedResult.stderr, fixture.git('status', '--short')]).toEqual([
    1,
    expect.stringMatching(/✗.*\n +Broken/),
    '',
  ]);

  const { trial } = await fixture.runJson('init', '--yes', '--preview', serveCommand);
  expect(trial.steps.map(({ kind, summary }) => `${kind} ${summary}`)).toEqual([
    'setup exit 0',
    'check exit 0',
    'preview answered',
  ]);
  expect(fixture.read('.reins/config.yaml')).toBe(
    `# Ours\nlimits: { budget: 3 }\nsetup:\n  - npm ci\ncheck:\n  - npm test\npreview: ${serveCommand}\n`,
  );
  expect([
    fixture.requests,
    await fixture.runs.list({}),
    fixture.git('for-each-ref', '--format=%(refname)'),
    await fixture.api.worktrees.list(),
  ]).toEqual([[], [], 'refs/heads/main', []]);
  expect((await fixture.preview('build', { goal: SAMPLE_GOAL })).warnings).toEqual([]);
});

test('Ctrl-C during a trial terminates its command and deletes the trial run', async () => {
  const fixture = await createTestFixture();
  const initProcess = fixture.reins(['init', '--yes', '--setup', 'touch "$TEST_ROOT/setup.waiting"; sleep 100']);
  await fixture.waitForBarrier('setup');
  initProcess.kill('SIGINT');
  expect([
    (await initProcess).exitCode,
    fixture.listRunProcesses(),
    await fixture.getNewestRun(),
    existsSync(join(fixture.project, '.reins')),
  ]).toEqual([130, [], undefined, false]);
});

test('a virtual environment is not copied', async () => {
  const fixture = await createEngineFixture({ files: { '.gitignore': '.venv', '.worktreeinclude': '.venv' } });
  fixture.write({ '.venv/pyvenv.cfg': '', '.venv/bin/python': '' });
  const run = await fixture.run([{ id: 'a', run: '! test -e .venv' }]);
  expect([run.status, (await fixture.getTranscript(run))[0].text]).toEqual([
    'succeeded',
    expect.stringContaining('.venv is not copied'),
  ]);
});
