import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../fixture.ts';
import { countOccurrences, deferReply, replySequence, replyWithText, routeByLatestPrompt } from '../script.ts';
import { callCreateTool, callShellTool, callSubmitTool, createAgentFixture } from './fixture.ts';

/** Defines the tests that every `agent` must pass, within the capabilities that its driver declares. */
export function defineConformanceTests(agent) {
  const createPromptPhases = (overrides) => [{ id: 'a', prompt: 'Do it', agent, ...overrides }];
  /** The barrier files are in the working directory, because an agent's sandbox may deny writes elsewhere. */
  const barrierCommand = 'touch waiting; until [ -e go ]; do sleep 0.05; done; rm waiting go';
  const waitForBarrier = ({ workdir }) => expect.poll(() => existsSync(join(workdir, 'waiting'))).toBe(true);
  const releaseBarrier = (fixture, { workdir }) => fixture.sh('touch go', workdir);

  test('the agent builds, receives a failed check in its session, and its tool calls and replies are in the transcript', async () => {
    const fixture = await createAgentFixture({
      script: routeByLatestPrompt({
        'Do it': [callCreateTool('cart', 'one'), callShellTool('echo oops; exit 3'), replyWithText('Adds a cart.')],
        'Find the cause': [callShellTool('echo two > cart'), replyWithText('Mends the cart.')],
      }),
    });
    const run = await fixture.run(createPromptPhases({ prompt: '/logout\nDo it', check: 'grep two cart' }));
    expect(run).toMatchObject({ status: 'succeeded', checked: true, agent, report: 'Mends the cart.' });
    expect(run.phases[0].history.map(({ turns }) => turns)).toEqual([3, 2]);
    expect(fixture.requests.at(-1).promptText).toMatch(/logout.*oops.*Find the cause/s);
    const rows = await fixture.getTranscript(run);
    expect(rows.filter(({ kind }) => kind === 'tool').slice(0, 2)).toMatchObject([
      { action: 'edit', subject: 'cart', detail: '+one', result: { failed: false } },
      { action: 'execute', subject: expect.stringContaining('echo oops') },
    ]);
    expect(rows.filter(({ kind }) => kind === 'reply').map(({ text }) => text)).toEqual([
      'Adds a cart.',
      'Mends the cart.',
    ]);
    // The cost is positive, and is an estimate if the agent doesn't report cost.
    const estimatedUsd = fixture.getCapabilities(agent).cost === 'never' ? run.costUsd : undefined;
    expect([run.costUsd > 0, run.estimatedUsd, run.unpriced]).toEqual([true, estimatedUsd, undefined]);
    expect(fixture.listRunProcesses()).toEqual([]);
  });

  test("its commands and checks inherit no credential, unless the phase's env names it", async () => {
    const keyName = { codex: 'OPENAI_API_KEY', gemini: 'GEMINI_API_KEY' }[agent] ?? 'ANTHROPIC_API_KEY';
    const printVariablesCommand = `echo "[$${keyName},$ANTHROPIC_API_KEY,$TEMPORAL_API_KEY,$NPM_TOKEN]"`;
    const fixture = await createAgentFixture({
      env: { TEMPORAL_API_KEY: 'temporal', NPM_TOKEN: 'npm' },
      script: replySequence(callShellTool(`${printVariablesCommand} > agent`)),
    });
    const readVariables = async (env) => {
      const run = await fixture.run(
        createPromptPhases({ env, check: `${printVariablesCommand} > "$TEST_ROOT/check"` }),
      );
      return [fixture.read('agent', run.workdir), fixture.read('check', fixture.base)];
    };
    expect(await readVariables()).toEqual(['[,,,npm]\n', '[,,,npm]\n']);
    const expected = keyName === 'ANTHROPIC_API_KEY' ? '[dummy,dummy,,npm]\n' : '[dummy,,,npm]\n';
    expect(await readVariables({ [keyName]: `$${keyName}` })).toEqual([expected, expected]);
  });

  test("its commands can't write the user's global git config, and can use a scratch HOME", async () => {
    const scratch = 'mkdir home; HOME="$PWD/home" git config --global from.test 1';
    const fixture = await createAgentFixture({
      // In a script, because a guard denies Claude's own `git config --global` before it runs.
      files: { 'configure.sh': `git config --global from.agent 1; ${scratch}` },
      script: replySequence(callShellTool('sh configure.sh')),
    });
    const { HOME } = fixture.env;
    // As on macOS, the startup files put the directory of the real git first.
    writeFiles(HOME, { '.profile': 'export PATH=/usr/bin:$PATH', '.bashrc': 'export PATH=/usr/bin:$PATH' });
    const original = fixture.read('.gitconfig', HOME);
    const { workdir } = await fixture.run(createPromptPhases());
    expect(fixture.read('.gitconfig', HOME)).toBe(original);
    expect(fixture.read('home/.gitconfig', workdir)).toContain('test = 1');
  });

  test('guidance reaches the model once, and is marked as delivered', async () => {
    const fixture = await createAgentFixture({
      script: ({ promptText, replies }) => {
        if (replies === 0) return callShellTool(barrierCommand);
        return promptText.includes('Use tabs') ? replyWithText('With tabs.') : callShellTool('true');
      },
    });
    const startedRun = await fixture.start(createPromptPhases());
    await waitForBarrier(startedRun);
    await fixture.runs.guide({ id: startedRun.id, text: 'Use tabs' });
    releaseBarrier(fixture, startedRun);
    expect(await fixture.waitUntilInactive(startedRun)).toMatchObject({
      report: 'With tabs.',
      guidance: [{ status: 'delivered' }],
    });
    expect(['Do it', 'Use tabs'].map((phrase) => countOccurrences(fixture.requests.at(-1).promptText, phrase))).toEqual(
      [1, 1],
    );
  });

  test('a pause ends the model call and every process, and the session resumes afterwards', async () => {
    const reply = deferReply(replyWithText('Too late.'));
    const fixture = await createAgentFixture({ script: replySequence(callShellTool('echo remembered-42'), reply) });
    const startedRun = await fixture.start(createPromptPhases());
    await reply.requested;
    await fixture.runs.pause({ id: startedRun.id, now: true });
    await fixture.waitForStatus(startedRun, 'paused');
    expect(fixture.listRunProcesses()).toEqual([]);
    fixture.agentScript = () => replyWithText('Finished.');
    expect(await fixture.resume(startedRun)).toMatchObject({ status: 'succeeded', report: 'Finished.' });
    expect(fixture.requests.at(-1).promptText).toMatch(/Do it.*remembered-42.*suspended/s);
    expect(countOccurrences(fixture.requests.at(-1).promptText, 'Do it')).toBe(1);
  });

  test('no process outlives a killed host, and the session is resumed', async () => {
    const fixture = await createAgentFixture({
      script: replySequence(callShellTool('echo remembered'), callShellTool(barrierCommand)),
    });
    const host = fixture.reins(['run', fixture.writeWorkflow({ phases: createPromptPhases() })]);
    await expect.poll(async () => (await fixture.runs.list({})).length).toBe(1);
    const [run] = await fixture.runs.list({});
    await waitForBarrier(run);
    const listToolCalls = async () => (await fixture.getTranscript(run)).filter(({ kind }) => kind === 'tool');
    await expect.poll(listToolCalls).toHaveLength(2);
    host.kill('SIGKILL');
    await expect.poll(fixture.listRunProcesses).toEqual([]);
    fixture.agentScript = () => replyWithText('Finished.');
    await fixture.waitForStatus(run, 'interrupted');
    expect(await fixture.resume(run)).toMatchObject({ status: 'succeeded' });
    expect(fixture.requests.at(-1).promptText).toMatch(/Do it.*remembered.*suspended/s);
    expect(await listToolCalls()).toHaveLength(2);
  });

  test('a protected file is unchanged, whether it is edited by a tool or written by a command', async () => {
    const fixture = await createAgentFixture({
      files: { 'a.txt': 'kept\n', 'b.txt': 'kept\n' },
      script: replySequence(callCreateTool('a.txt'), callShellTool('echo new > b.txt'), replyWithText('Done.')),
    });
    const run = await fixture.run(createPromptPhases({ protect: '*.txt', attempts: 1 }));
    expect(run).toMatchObject({ status: 'blocked', message: expect.stringContaining('b.txt') });
    expect(['a.txt', 'b.txt'].map((file) => fixture.read(file, run.workdir))).toEqual(['kept\n', 'kept\n']);
    expect(run.denials.length > 0).toBe(fixture.getCapabilities(agent).interceptsEdits);
  });

  test("an edit to Reins' settings or outside the worktree requires the user's approval, and is not applied if denied", async () => {
    const fixture = await createAgentFixture({ attended: true });
    // An agent that doesn't intercept edits asks only for paths outside its sandbox, which includes /tmp.
    const file = fixture.getCapabilities(agent).interceptsEdits
      ? '.reins/config.yaml'
      : `/var/tmp/${basename(fixture.base)}`;
    fixture.agentScript = ({ promptText }) =>
      /Refused|reject|cancel|abort/i.test(promptText.split('Do it')[1])
        ? replyWithText('Did without.')
        : callCreateTool(file);
    const startedRun = await fixture.start(createPromptPhases());
    const { asks } = await fixture.waitForStatus(startedRun, ({ asking }) => asking);
    await fixture.runs.answer({ id: startedRun.id, ask: asks[0].id, reply: { decision: 'deny' } });
    expect(await fixture.waitUntilInactive(startedRun)).toMatchObject({
      status: 'succeeded',
      report: 'Did without.',
      size: { files: 0 },
    });
    expect(fixture.read(file)).toBeUndefined();
  });

  test("a reviewer's result is validated, and only a valid one counts", async () => {
    const finding = { severity: 'HIGH', file: 'README.md', line: 1, reason: 'It is empty.' };
    const fixture = await createAgentFixture({
      script: replySequence(
        callSubmitTool({ summary: 'Bad.', findings: [{ severity: 'AWFUL' }] }),
        callSubmitTool({ summary: 'Bad.', findings: [finding] }),
      ),
    });
    const run = await fixture.run(createPromptPhases({ hat: 'reviewer', attempts: 1 }));
    expect(run).toMatchObject({ status: 'succeeded', findings: [finding] });
    const [{ promptText, system }] = fixture.requests;
    expect(promptText + system).toContain('You are the reviewer');
  });

  test('a result submitted before guidance does not count as the result after it', async () => {
    // Claude Code ends its turn when it submits a result.
    const earlierReplies = agent === 'claude' ? [] : [callSubmitTool({ verdict: 'Fine.' })];
    const fixture = await createAgentFixture({
      script: routeByLatestPrompt({
        'Do it': [...earlierReplies, callShellTool(barrierCommand)],
        'Look again': [replyWithText('It is not fine.')],
      }),
    });
    const startedRun = await fixture.start(createPromptPhases({ output: { type: 'object' }, attempts: 1 }));
    await waitForBarrier(startedRun);
    await fixture.runs.guide({ id: startedRun.id, text: 'Look again', now: true });
    expect((await fixture.waitUntilInactive(startedRun)).message).toContain('without its structured output');
  });

  test('`maxTurns` limits a non-terminating session, and so does the budget if the cost is reported in time', async () => {
    const fixture = await createAgentFixture({
      script: ({ replies }) => ({ ...callShellTool(`echo ${replies}`), tokens: { input: 50_000, output: 1 } }),
    });
    const { warnings } = await fixture.preview(createPromptPhases());
    expect(warnings.some((warning) => warning.includes('the budget can'))).toBe(
      fixture.getCapabilities(agent).cost === 'per turn',
    );
    expect(await fixture.run(createPromptPhases({ maxTurns: 3, attempts: 1 }))).toMatchObject({
      message: expect.stringContaining('out of turns'),
    });
    expect(fixture.requests.length).toBeLessThanOrEqual(4);

    if (fixture.getCapabilities(agent).cost === 'never')
      await fixture.api.settings.set({ key: `agents.${agent}.price`, value: '2/10' });
    const run = await fixture.run(createPromptPhases({ maxTurns: 6 }), { budget: 0.25 });
    expect(run).toMatchObject({ status: 'blocked', reason: 'budget' });
    if (fixture.getCapabilities(agent).cost !== 'per turn') expect(run.costUsd).toBeLessThan(0.45);
  });

  test('an authentication failure blocks the run, and an outage is retried without being recorded as a reply', async () => {
    const fixture = await createAgentFixture({
      script: () => ({ status: 401, type: 'authentication_error' }),
      settings: { silenceTimeout: '8s' },
      env: { CLAUDE_CODE_MAX_RETRIES: '0' },
    });
    const run = await fixture.run(createPromptPhases());
    expect(run).toMatchObject({ status: 'blocked', reason: 'credentials' });
    fixture.agentScript = () => ({ status: 429, type: 'rate_limit_error' });
    await fixture.runs.resume({ id: run.id });
    await fixture.waitForStatus(run, ({ reason }) => reason === 'outage');
    fixture.agentScript = () => replyWithText('API Error: 429 is what this endpoint now returns.');
    fixture.clock.skip({ minutes: 1 });
    expect(await fixture.waitUntilInactive(run)).toMatchObject({
      status: 'succeeded',
      phases: [{ attempts: 1 }],
      report: expect.stringContaining('endpoint'),
    });
  });
}
