import { once } from 'node:events';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';

async function startDeferredCommand(fixture, command, ...options) {
  const workflow = fixture.writeWorkflow({ phases: [{ id: 'a', run: command }] });
  const child = fixture.reins(['run', workflow, '--at', '1h', ...options]);
  // The command prints its first event after it has installed its signal handlers.
  await once(child.stdout, 'data');
  const [{ id }] = await fixture.api.queue.list();
  return { child, id };
}

test('run --at is listed in the queue, starts without a server, and exits with the code of its run', async () => {
  const fixture = await createEngineFixture();
  const { child, id } = await startDeferredCommand(fixture, 'false', '--json');
  expect(await fixture.reins(['queue'])).toMatchObject({
    stdout: expect.stringMatching(`${id}.*Waiting.*Waits for its time. Until`),
    stderr: '',
  });
  await fixture.reins(['queue', 'edit', id, '--at', '1s']);
  const { exitCode, stdout } = await child;
  const eventTypes = stdout.split('\n').map((line) => JSON.parse(line).type);
  expect([exitCode, eventTypes[0], eventTypes.at(-1)]).toEqual([3, 'run.created', 'run.blocked']);
});

test('Ctrl-C pauses a deferred run, and resume waits for it in the foreground', async () => {
  const fixture = await createEngineFixture();
  const { child, id } = await startDeferredCommand(fixture, 'true');
  child.kill('SIGINT');
  expect((await child).exitCode).toBe(130);
  await fixture.api.queue.edit({ id, startAt: null });
  expect(await fixture.reins(['queue', 'run'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('The run is paused.'),
  });
  expect(await fixture.reins(['resume', id])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Succeeded'),
  });
});

test("an agent's deferred run counts once towards agentRuns, and its command dispatches it", async () => {
  const fixture = await createEngineFixture({ settings: { agentRuns: 1 } });
  fixture.commit({ '.reins/workflows/job.yaml': 'phases: [{ id: a, run: "true" }]' });
  const startAsAgent = () => fixture.reins(['run', 'job', '--at', '1s'], { env: { REINS_CLIENT: 'editor' } });
  expect((await startAsAgent()).exitCode).toBe(0);
  expect((await startAsAgent()).stderr).toContain('Agents may start or queue 1');
});
