import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture, createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { startCliServer } from '../../../test/serve.ts';

/** The names that the manual of the release b40b7fb shows. Users' scripts and files depend on them, so remove none. */

const splitWords = (text) => text.split(/\s+/).filter(Boolean);

const FOREGROUND_OPTIONS = '--wait --max-wait --detach --json';
const START_OPTIONS = `-C --input --issue --attach --check --setup --copy --protect --branch --budget --agent --model --base
  --auto-approve --after --at --dry-run --require-checks`;

const OPTIONS_BY_COMMAND = {
  run: `${START_OPTIONS} ${FOREGROUND_OPTIONS} --include-changes --in-place`,
  loop: `--tasks --prompt -p --remove-done --check --budget --calls -c -t --allowed-tools --no-continue --session-expiry --monitor
    --status --verbose --dry-run --live --notify --circuit-status --reset-circuit --reset-session --resume --new`,
  advise: '--batch --ci --custom-tools --refactor --reasoning --exploratory',
  init: '--yes --setup --check --copy --preview --no-trial --json',
  list: '--project --json',
  show: '--json',
  logs: '-f -v --item --json',
  tasks: '--json',
  pause: '--now --item',
  guide: '--now --item',
  resume: `--budget --model --check --setup --use-config --item ${FOREGROUND_OPTIONS}`,
  skip: '--item',
  approve: `--edited --pick ${FOREGROUND_OPTIONS}`,
  rewind: '--attempt --guide --yes',
  stop: '--item',
  diff: '--phase --attempt',
  preview: '--no-open',
  merge: '--into -m --squash --check',
  pr: '--into --title --body --draft --follow --unfollow --once --adopt --trust-author',
  clean: '--all --cache --dry-run',
  search: '-C --workflow --status -n --json',
  export: '--summary --json',
  delete: '--discard',
  serve: '--port --host --url --no-pair',
  trust: '--revoke',
  worker: '--server --temporal --slots --label --name',
  'devices add': '--view-only --worker',
  'devices pair': '--view-only',
  'queue add': `${START_OPTIONS} --from --issues --on --stack --key --pr --follow`,
  'queue edit': '--budget',
  'queue limit': '--parallel --hours --budget',
  'schedule add': '--issues --follow --time-zone',
  'workflows new': '--from --user',
};

const SUBCOMMANDS_BY_COMMAND = {
  '': 'demo attach reject answer follow-up undo update check discard relocate doctor completion agents mcp workers',
  config: 'get set unset',
  devices: 'revoke',
  queue: 'run move remove',
  schedule: 'pause resume remove',
};

const SETTING_DEFAULTS = {
  budget: 20,
  timeout: '8h',
  agent: 'claude',
  agentBudget: 20,
  agentRuns: 10,
  attempts: 3,
  maxIterations: 50,
  maxTurns: 100,
  attemptTimeout: '1h',
  checkTimeout: '10m',
  askTimeout: '5m',
  dailyBudget: 0,
  callsPerHour: 100,
  maxSessions: 4,
  maxChecks: 2,
  queueParallel: 2,
  queueBudget: 0,
  pullRequestPoll: '1m',
  cacheSize: 5,
  silenceTimeout: '10m',
  outageBackoff: '10s',
  breakerThreshold: 3,
  breakerCooldown: '5m',
  breakerTrials: 5,
  resumeInterrupted: false,
  keepDays: 0,
  notifications: true,
  keepAwake: true,
  remote: false,
  remoteHost: '127.0.0.1',
  remotePort: 7346,
  ignoreApiKey: false,
  theme: 'system',
};
const OTHER_SETTINGS = 'model agents queueHours notifyCommand notifyUrl remoteUrl editor claudePath';

const WORKFLOW_KEYS = `name description inputs default limits defaults setup teardown copy branch baseline phases
  id prompt run approve loop use each compete when env check smoke checkFirst attempts maxTurns timeout budget agent fallback model
  effort escalate hat output tools mcpServers protect rules readOnly sandbox message file rework promptFile tasks removeDone
  maxIterations session sessionExpiry stuckAfter noProgress sameFailure denials notes optionalSections items parallel workers
  candidates criteria pick`;

const ROUTES = {
  get: '/runs /runs/{id} /runs/{id}/events /runs/{id}/diff /search /events /queue-events /schedules',
  post: '/runs /runs/{id}/guide /attachments /queue /schedules',
};

const containing = (names) => expect.arrayContaining(splitWords(names));

test.each(Object.entries(SUBCOMMANDS_BY_COMMAND))('reins %s has its documented subcommands', async (command, names) => {
  const { stdout } = await (await createTestFixture()).reins(['__complete', '--', ...splitWords(command), '']);
  expect(splitWords(stdout)).toEqual(containing(names));
});

test.each(Object.entries(OPTIONS_BY_COMMAND))('reins %s has its documented options', async (command, options) => {
  const { stdout } = await (await createTestFixture()).reins([...splitWords(command), '--help']);
  expect(stdout).toContain(`Usage: reins ${command} `);
  expect(stdout.match(/(?<=^ {2}(-\w, )?)-[\w-]+/gm)).toEqual(containing(options));
});

test('the documented settings exist, with their defaults', async () => {
  const settings = await (await createEngineFixture()).api.settings.get();
  expect(settings).toMatchObject(SETTING_DEFAULTS);
  expect(Object.keys(settings)).toEqual(containing(OTHER_SETTINGS));
});

test('the workflow schema has the documented keys', () => {
  const keys = [];
  JSON.parse(readFileSync(join(REPOSITORY_ROOT, 'resources/workflow.schema.json'), 'utf8'), (key, value) => {
    if (key === 'properties') keys.push(...Object.keys(value));
    return value;
  });
  expect(keys).toEqual(containing(WORKFLOW_KEYS));
});

test('a run has the documented exit codes and JSON fields', async () => {
  const fixture = await createTestFixture({ files: { 'TODO.md': '- [ ] Add a cart\n' } });
  const getExitCode = async (...args) => (await fixture.reins(args)).exitCode;
  const workflow = fixture.writeWorkflow({ phases: [{ id: 'build', run: 'false' }] });

  const { exitCode, stdout } = await fixture.reins(['run', workflow, '--json']);
  expect(exitCode).toBe(3);
  expect(Object.keys(JSON.parse(stdout.split('\n')[0]))).toEqual(containing('runId seq at type path'));
  expect(await fixture.runJson('list')).toMatchObject([
    {
      id: expect.any(String),
      status: 'blocked',
      reason: 'command',
      message: expect.any(String),
      costUsd: 0,
      branch: expect.stringMatching(/^reins\//),
      target: 'main',
      checked: false,
      flags: [],
      report: null,
      workdir: expect.any(String),
      phases: [{ id: 'build', status: 'blocked', attempts: 1, costUsd: 0 }],
    },
  ]);
  expect(await getExitCode('stop', 'last')).toBe(0);
  expect(await getExitCode('stop', 'last')).toBe(1);
  expect(await getExitCode('show', 'unknown')).toBe(2);

  expect(await fixture.runJson('tasks', 'TODO.md')).toMatchObject({
    tasks: [{ title: 'Add a cart', status: 'open', optional: false }],
  });
  const { stdout: id } = await fixture.reins(['queue', 'add', workflow, '--at', '8h']);
  expect(await fixture.runJson('queue')).toMatchObject([{ id, status: expect.any(String) }]);
});

test('the REST API has the documented routes', async () => {
  const fixture = await createTestFixture();
  const { url } = await startCliServer(fixture);
  const headers = { authorization: `Bearer ${(await fixture.reins(['devices', 'add', 'script'])).stdout}` };
  const { paths } = await (await fetch(`${url}/api/openapi.json`, { headers })).json();
  for (const [method, routes] of Object.entries(ROUTES))
    expect(Object.keys(paths).filter((path) => method in paths[path])).toEqual(containing(routes));
});
