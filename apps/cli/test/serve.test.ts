import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, callWrite, replySequence } from '../../../test/script.ts';
import { startCliServer } from '../../../test/serve.ts';

test('the examples in docs/remote.md run unmodified', async () => {
  const fixture = await createTestFixture({
    script: replySequence(callBash(blockOnBarrier('listed')), callWrite('login.html')),
  });
  const { url } = await startCliServer(fixture);
  const markdown = readFileSync(join(REPOSITORY_ROOT, 'docs/remote.md'), 'utf8');
  const examples = [...markdown.matchAll(/^```sh\n(.*?)^```/gms)].map(([, code]) => code).join('');
  const shell = execa('bash', ['-euc', `reins() { "$NODE" "$REINS" "$@"; }\n${examples}`], {
    cwd: fixture.project,
    extendEnv: false,
    env: { ...fixture.env, URL: url, NODE: process.execPath, REINS: join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js') },
  });
  shell.stdout.on('data', (chunk) => String(chunk).includes('"Add a login page"') && fixture.releaseBarrier('listed'));
  expect((await shell).stdout).toMatch(/"running".*"status": "succeeded".*\+\+\+ b\/login.html.*"guidance"$/s);
  expect(fixture.requests.at(-1).promptText).toContain('Keep the cookie httpOnly');
});

test('the server takes ownership of a run whose owner was killed, and pauses it on SIGTERM', async () => {
  const fixture = await createTestFixture();
  const owner = fixture.reins([
    'run',
    fixture.writeWorkflow({ phases: ['a', 'b'].map((id) => ({ id, run: blockOnBarrier(id) })) }),
  ]);
  await fixture.waitForBarrier('a');
  const { url, server } = await startCliServer(fixture);
  const headers = { authorization: `Bearer ${(await fixture.reins(['devices', 'add', 'test'])).stdout}` };
  const requestJson = async (path, method) => (await fetch(`${url}/api${path}`, { method, headers })).json();
  owner.kill('SIGKILL');
  await expect.poll(() => requestJson('/runs?status=interrupted')).toHaveLength(1);

  const [{ id }] = await requestJson('/runs');
  fixture.releaseBarrier('a');
  expect(await requestJson(`/runs/${id}/resume`, 'POST')).toMatchObject({ status: 'running', drivenHere: true });
  await fixture.waitForBarrier('b');
  server.kill('SIGTERM');
  expect([(await server).exitCode, (await fixture.runJson('show', id)).status, fixture.listRunProcesses()]).toEqual([
    143,
    'paused',
    [],
  ]);
});

test('plain HTTP on a non-loopback address prints a warning', async () => {
  const fixture = await createTestFixture();
  const server = fixture.reins(['serve', '--port', '0', '--host', '0.0.0.0', '--no-pair']);
  await once(server.stdout, 'data');
  server.kill();
  expect(await server).toMatchObject({
    stderr: expect.stringContaining('plain HTTP beyond this computer'),
    stdout: expect.not.stringContaining('#pair='),
  });
});
