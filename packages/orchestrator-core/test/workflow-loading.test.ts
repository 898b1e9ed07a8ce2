import { describe, expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';

const createWorkflowYaml = (lines) =>
  `phases:\n  - id: plan\n    prompt: Plan\n  - id: build\n${lines.replace(/^/gm, '    ')}\n`;
const aliasExpansionYaml = `a: &a [x, x, x, x, x, x, x, x, x]\n${[...'bcdefghi'].map((name, index) => `${name}: &${name} [${Array(9).fill(`*${'abcdefgh'[index]}`)}]`).join('\n')}`;

test.each(
  [
    [createWorkflowYaml('promt: Go'), ':5: unknown key "promt". Did you mean "prompt"?'],
    [createWorkflowYaml('prompt: Go\ncheck: { serve: x, uri: y }'), ':6: unknown key "uri". Did you mean "url"?'],
    [
      createWorkflowYaml('prompt: "{{ phases.pln.text }}"'),
      ':5: no phase "pln" comes before this one. Did you mean "plan"?',
    ],
    [createWorkflowYaml('prompt: "{{ phases.build.text }}"'), 'no phase "build" comes before this one'],
    [createWorkflowYaml('prompt: "{{ phases.plan.output.x }}"'), '"phases.plan.output" is not known'],
    [createWorkflowYaml('prompt: "{{ inputs.goal }}"'), '"inputs.goal" is not known'],
    [createWorkflowYaml('prompt: "{{ phases.plan.text | shout }}"'), 'undefined filter: shout'],
    [createWorkflowYaml('prompt: "{% include \'/etc/passwd\' %}"'), 'tag "include" not found'],
    [createWorkflowYaml('prompt: {{ phases.plan.text }}'), ':5: "prompt" needs text (put it in quotes'],
    [createWorkflowYaml('prompt: Fix this: the tests'), ':5: a value that holds ": " needs quotes'],
    [
      createWorkflowYaml('prompt: Go\nwhen: phases.plan.text >'),
      ':6: "when" can\'t be read: each operator needs a value',
    ],
    [createWorkflowYaml('prompt: Go\nwhen: phases.plan.text = "a"'), '"= "a"" is not understood'],
    [createWorkflowYaml('prompt: Go\nwhen: "{{ phases.plan.text }}"'), 'a condition is written without {{ }}'],
    [createWorkflowYaml('prompt: Go\ntimeout: 30'), ':6: "timeout" needs a length of time with its unit'],
    [createWorkflowYaml('prompt: Go\nattempts: 0'), '"attempts" needs a whole number from 1 to 100'],
    [createWorkflowYaml('prompt: Go\nbudget: 1,50'), '"budget" needs an amount of dollars'],
    [createWorkflowYaml('prompt: Go\neffort: hihg'), 'Did you mean "high"?'],
    [createWorkflowYaml('prompt: Go\nhat: bilder'), 'there is no hat "bilder". Did you mean "builder"?'],
    [createWorkflowYaml('prompt: Go\nrun: ls'), ':4: phase "build" needs exactly one of'],
    [createWorkflowYaml('run: ls\nmodel: opus'), ':6: "model" has no meaning on a phase with "run"'],
    [createWorkflowYaml('prompt: Go').replace('build', 'plan'), ':4: two phases are named "plan"'],
    [createWorkflowYaml('loop: { promt: Go }'), 'unknown key "promt". Did you mean "prompt"?'],
    [createWorkflowYaml('loop: { tasks: TODO.md }'), '"loop" needs either a prompt or phases'],
    [createWorkflowYaml('each: { items: phases.pln.text, prompt: Go }'), 'no phase "pln" comes before this one'],
    [createWorkflowYaml('each: { items: [a], prompt: "{{ candidate }}" }'), '"candidate" is not known'],
    [createWorkflowYaml('each: { items: [{ id: a, dependsOn: b }], prompt: Go }'), 'depends on "b", which is no item'],
    [
      createWorkflowYaml('each: { items: [a], phases: [{ id: x, each: { items: [b], prompt: Go } }] }'),
      "can't be inside another",
    ],
    [createWorkflowYaml('compete: { candidates: [one], prompt: Go }'), '"candidates" needs at least two'],
    [
      createWorkflowYaml('approve: { rework: pln }'),
      'no prompt phase "pln" comes before this one. Did you mean "plan"?',
    ],
    ['phases:\n\t- id: a\n', ':2: YAML allows no tabs'],
    ['name: a\nname: b\n', ':2: this key appears twice'],
    [' ', '"phases" is missing'],
    ['- a list', 'this file needs keys and values'],
    ['- id: build\n  prompt: Go\n', 'Put the line "phases:" above it'],
    [aliasExpansionYaml, 'aliases may expand at most 100 times'],
    ['phases: &loop [*loop]', 'refers to itself'],
    [`phases: ${'['.repeat(100_000)}`, 'nested more than 40 levels'],
    [`phases:\n${'- '.repeat(100_000)}x`, 'nested more than 40 levels'],
    [`# ${'x'.repeat(1_100_000)}`, 'larger than the limit of 1 MB'],
  ].map(([source, expectedMessage]) => [expectedMessage, source]),
)('an invalid workflow starts no run and reports: %s', async (expectedMessage, source) => {
  const fixture = await createEngineFixture();
  await expect(fixture.start(source)).rejects.toThrow(expectedMessage);
  expect([await fixture.runs.list({}), fixture.git('for-each-ref', '--format=%(refname)')]).toEqual([
    [],
    'refs/heads/main',
  ]);
});

describe('workflow formatting variants produce the same plan', () => {
  const canonicalYaml =
    'limits:\n  budget: 5\n  timeout: 90m\nphases:\n  - id: a\n    prompt: |\n      One\n      Two\n    check: ["true"]\n';
  test.each([
    ['CRLF and a byte-order mark', `\uFEFF${canonicalYaml.replaceAll('\n', '\r\n')}`],
    ['a leading comment and document marker', `# My workflow\n---\n${canonicalYaml}`],
    ['a dollar sign and spelled-out time', canonicalYaml.replace('5', '$5').replace('90m', '1 hour 30 minutes')],
    ['a bare command, and an empty key', `setup:\n${canonicalYaml.replace('["true"]', 'true')}`],
  ])('%s', async (_, source) => {
    const fixture = await createEngineFixture();
    const [{ plan }, { plan: expected }] = [await fixture.preview(source), await fixture.preview(canonicalYaml)];
    expect({ ...plan, name: '' }).toEqual({ ...expected, name: '' });
    expect(plan).toMatchObject({ budget: 5, timeoutMs: 5_400_000, phases: [{ prompt: 'One\nTwo\n' }] });
  });

  test('rejects UTF-16 with an encoding error', async () => {
    const fixture = await createEngineFixture({
      files: { '.reins/workflows/wide.yaml': Buffer.from(`\uFEFF${canonicalYaml}`, 'utf16le') },
    });
    await expect(fixture.preview('wide')).rejects.toThrow(/not UTF-8 text/);
  });
});

test('precedence is CLI options, custom workflow, project config, user settings, then built-in workflow', async () => {
  const fixture = await createEngineFixture();
  const customWorkflow = { limits: { budget: 4 }, phases: [{ id: 'a', prompt: 'Go', model: 'own', check: 'own' }] };
  const resolveOptions = async (workflow, cliOptions) => {
    const { budget, phases } = (await fixture.preview(workflow, cliOptions)).plan;
    return [budget, phases[0].agent.model, phases[0].checks[0]?.run];
  };
  expect(await resolveOptions('build')).toEqual([20, 'sonnet', undefined]);
  await fixture.api.settings.set({ key: 'budget', value: '2' });
  await fixture.api.settings.set({ key: 'model', value: 'user' });
  expect(await resolveOptions('build')).toEqual([2, 'user', undefined]);
  fixture.write({ '.reins/config.yaml': 'check: project\nlimits: { budget: 3 }\ndefaults: { model: project }' });
  expect(await resolveOptions('build')).toEqual([3, 'project', 'project']);
  expect(await resolveOptions([{ id: 'a', prompt: 'Go', check: [] }])).toEqual([3, 'project', undefined]);
  expect(await resolveOptions(customWorkflow)).toEqual([4, 'own', 'own']);
  expect(await resolveOptions(customWorkflow, { budget: 5, model: 'flag', check: ['flag'] })).toEqual([
    5,
    'flag',
    'flag',
  ]);
});

test('a project workflow shadows the user and built-in ones, and an invalid workflow is listed with its error', async () => {
  const fixture = await createEngineFixture({
    files: { '.reins/workflows/build.yml': 'phases: [{ id: a, run: ls }]' },
  });
  writeFiles(fixture.env.REINS_HOME, { 'workflows/build.yaml': '', 'workflows/mine.yaml': 'phases: 3' });
  const workflows = await fixture.api.projects.workflows({ project: fixture.project });
  expect(workflows.find(({ name }) => name === 'build').origin).toBe('project');
  expect(workflows.find(({ name }) => name === 'mine')).toMatchObject({
    origin: 'user',
    error: expect.stringContaining('mine.yaml:1'),
  });
});

test('a run keeps the workflow that it started with', async () => {
  const fixture = await createEngineFixture({
    files: { '.reins/workflows/mine.yaml': 'phases: [{ id: a, run: test -f "$TEST_ROOT/fixed" }]' },
  });
  const blockedRun = await fixture.run('mine');
  fixture.write({ '.reins/workflows/mine.yaml': 'broken: [' });
  fixture.releaseBarrier('fixed');
  expect((await fixture.resume(blockedRun)).status).toBe('succeeded');
});

test('inputs are validated before the start, and defaults are applied', async () => {
  const fixture = await createEngineFixture();
  const workflow = {
    inputs: { area: null, tone: { default: 'dry' } },
    phases: [{ id: 'a', run: 'echo $A > out', env: { A: '{{ inputs.area }} {{ inputs.tone }}' } }],
  };
  await expect(fixture.start(workflow)).rejects.toThrow('needs its input "area"');
  await expect(fixture.start(workflow, { inputs: { aera: 'x' } })).rejects.toThrow('Did you mean "area"?');
  expect(fixture.read('out', (await fixture.run(workflow, { goal: 'cart' })).workdir)).toBe('cart dry\n');
});

test('a template that grows without bound blocks its phase before any model call', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([{ id: 'a', prompt: '{% for i in (1..100000000) %}xxxxxxxx{% endfor %}' }]);
  expect([run.reason, run.message, fixture.requests]).toEqual(['error', expect.stringContaining('limit'), []]);
});

test('warns about a template in a command', async () => {
  const fixture = await createEngineFixture();
  const { warnings } = await fixture.preview({
    inputs: { goal: {} },
    phases: [{ id: 'a', run: 'echo {{ inputs.goal }}' }],
  });
  expect(warnings[0]).toContain('commands are never templated');
});

test("checks, setup and files to copy are proposed from the project's files", async () => {
  const manifest = JSON.stringify({ scripts: { test: 'vitest', build: 'vite build', dev: 'vite' } });
  const fixture = await createEngineFixture({
    files: { 'package.json': manifest, 'pnpm-lock.yaml': '', '.env.example': '', '.gitignore': '.env\nnode_modules' },
  });
  fixture.write({ '.env': '', 'node_modules/x/.env': '' });
  expect(await fixture.api.projects.propose({ project: fixture.project })).toEqual({
    preview: 'pnpm run dev --port $PORT',
    taskFiles: [],
    check: ['pnpm run build', 'pnpm test'],
    setup: ['pnpm install --frozen-lockfile'],
    copy: ['.env'],
  });
});

test('a project that is not trusted starts no run', async () => {
  const fixture = await createEngineFixture({ files: { 'sub/file': '' } });
  await expect(fixture.start([{ id: 'a', run: 'true' }], { project: `${fixture.project}/sub` })).rejects.toThrow(
    /not trusted/,
  );
});
