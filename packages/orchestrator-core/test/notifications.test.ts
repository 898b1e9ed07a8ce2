import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';

test('`notifyCommand` and the webhook are each called once when a run blocks and once when it ends', async () => {
  const webhookPayloads = [];
  let statusCode = 200;
  const server = createServer(async (request, response) => {
    webhookPayloads.push(await json(request));
    response.writeHead(statusCode).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const fixture = await createEngineFixture({
    settings: {
      notifyCommand: 'echo "$REINS_STATUS: $REINS_TITLE" >> "$TEST_ROOT/told"',
      notifyUrl: `http://127.0.0.1:${server.address().port}/hook`,
      remoteUrl: 'https://reins.example',
    },
  });
  const goal = '$(touch pwned) <!channel>';
  await fixture.reins([
    'run',
    fixture.writeWorkflow({ inputs: { goal: {} }, phases: [{ id: 'a', run: 'false' }] }),
    goal,
  ]);
  const [{ id }] = await fixture.runs.list({});
  expect(webhookPayloads).toMatchObject([
    {
      title: `Needs you: ${goal}`,
      link: `https://reins.example/#run?id=${id}`,
      text: expect.stringContaining('&lt;!channel&gt;'),
      run: { id, status: 'blocked' },
    },
  ]);

  statusCode = 500;
  await fixture.runs.skip({ id });
  await expect
    .poll(async () => (await fixture.getTranscript({ id })).at(-1).text)
    .toBe('The webhook answered with status 500.');
  expect(fixture.read('told', fixture.base)).toBe(`blocked: Needs you: ${goal}\nsucceeded: Succeeded: ${goal}\n`);
  expect([webhookPayloads.length, (await fixture.runs.show({ id })).status]).toEqual([2, 'succeeded']);

  await fixture.api.settings.set({ key: 'notifyCommand', value: 'echo no such phone >&2; exit 3' });
  await expect(fixture.api.settings.testNotice()).rejects.toThrow(/failed \(exit 3\). no such phone.*status 500/s);
});
