import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';

const readResource = (name) => readFileSync(join(REPOSITORY_ROOT, 'resources', name), 'utf8');
const publishedSchema = JSON.parse(readResource('workflow.schema.json'));

test('the published schema accepts every built-in workflow and rejects an unknown key', () => {
  const validateWorkflow = new Ajv({ strict: false, validateFormats: false }).compile(publishedSchema);
  for (const name of readdirSync(join(REPOSITORY_ROOT, 'resources/workflows'))) {
    expect([name, validateWorkflow(parse(readResource(`workflows/${name}`))) || validateWorkflow.errors]).toEqual([
      name,
      true,
    ]);
  }
  const phase = { id: 'a', prompt: 'Go', check: 'npm test', protect: 'test/**', timeout: '5m' };
  expect([validateWorkflow({ phases: [phase] }), validateWorkflow({ phases: [{ ...phase, chek: 'x' }] })]).toEqual([
    true,
    false,
  ]);
});

test('a workflow copied to the project has the same plan, references the schema and is never overwritten', async () => {
  const fixture = await createEngineFixture();
  const { project } = fixture;
  const findFeatureWorkflow = async () =>
    (await fixture.api.projects.workflows({ project })).find(({ name }) => name === 'feature');
  const builtInWorkflow = await findFeatureWorkflow();
  await fixture.api.projects.copyWorkflow({ project, name: 'feature' });
  expect(await findFeatureWorkflow()).toMatchObject({
    origin: 'project',
    hides: 'built-in',
    plan: builtInWorkflow.plan,
  });
  expect(fixture.read('.reins/workflows/feature.yaml')).toMatch(
    /^# yaml-language-server: \$schema=\.\.\/workflow.schema.json\n/,
  );
  expect(JSON.parse(fixture.read('.reins/workflow.schema.json'))).toEqual(publishedSchema);
  await expect(fixture.api.projects.copyWorkflow({ project, name: 'feature' })).rejects.toThrow('already has');
});
