import { expect, test } from 'vitest';
import { createFleetFixtureFactory } from './fleet-fixture.ts';

const createFixture = createFleetFixtureFactory();

test("a worker's commands get no credential, and `NAME: $NAME` gives the worker's value, never the owner's", async () => {
  const fixture = await createFixture({ env: { ANTHROPIC_API_KEY: 'owner' } });
  await fixture.startWorker('one', { env: { ANTHROPIC_API_KEY: 'worker' } });
  const createPhase = (id, env) => ({
    id,
    env,
    each: {
      items: ['a'],
      workers: true,
      phases: [{ id: 'print', run: `echo "[$ANTHROPIC_API_KEY,$REINS_TOKEN]" > ${id}` }],
    },
  });
  const startedRun = await fixture.start([
    createPhase('plain'),
    createPhase('named', { ANTHROPIC_API_KEY: '$ANTHROPIC_API_KEY', REINS_TOKEN: '$REINS_TOKEN' }),
  ]);
  const { workdir } = await fixture.waitForStatus(startedRun, 'succeeded');
  expect([fixture.read('plain', workdir), fixture.read('named', workdir)]).toEqual(['[,]\n', '[worker,]\n']);
});
