import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';

const createWorkflowFiles = (workflowsByName) =>
  Object.fromEntries(
    Object.entries(workflowsByName).map(([name, text]) => [`.reins/workflows/${name}.yaml`, JSON.stringify(text)]),
  );

test('a workflow can be used twice with different inputs, and its checks apply', async () => {
  const greetWorkflow = {
    inputs: { name: {} },
    phases: [
      { id: 'write', run: 'echo "$NAME" >> greeted', env: { NAME: '{{ inputs.name }}' } },
      { id: 'tell', prompt: 'Greet {{ inputs.name }}', check: 'test -s greeted' },
    ],
  };
  const fixture = await createEngineFixture({ files: createWorkflowFiles({ greet: greetWorkflow }) });
  const phases = [
    { id: 'first', use: 'greet', inputs: { name: '{{ inputs.goal }}' } },
    { id: 'never', use: 'greet', inputs: { name: 'Nobody' }, when: 'inputs.goal == "x"' },
    { id: 'second', use: 'greet', inputs: { name: 'Bo' } },
  ];
  const run = await fixture.run({ inputs: { goal: {} }, phases }, { goal: '{{ Al }}' });
  expect([run.checked, fixture.read('greeted', run.workdir)]).toEqual([true, '{{ Al }}\nBo\n']);
  expect(fixture.requests.map(({ promptText }) => /Greet .*/.exec(promptText)[0])).toEqual([
    'Greet {{ Al }}',
    'Greet Bo',
  ]);
});

test('rejects a cycle, an unknown workflow and a missing input with specific errors', async () => {
  const createWrapperWorkflow = (workflowName) => ({ phases: [{ id: 'a', use: workflowName }] });
  const fixture = await createEngineFixture({
    files: createWorkflowFiles({ hen: createWrapperWorkflow('egg'), egg: createWrapperWorkflow('hen') }),
  });
  await expect(fixture.preview('hen')).rejects.toThrow(/hen → egg → hen/);
  await expect(fixture.preview(createWrapperWorkflow('biuld'))).rejects.toThrow(/Did you mean "?build/);
  await expect(fixture.preview(createWrapperWorkflow('build'))).rejects.toThrow('build needs its input "goal"');
});
