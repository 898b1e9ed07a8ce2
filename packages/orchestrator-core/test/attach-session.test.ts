import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { openEngine } from '../src/index.ts';

test("an attached session can't use a different credential, and stopping the run terminates it", async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.run([{ id: 'a', prompt: 'Go', attempts: 1, check: 'false' }]);
  const env = { ...fixture.env, ANTHROPIC_API_KEY: undefined, ANTHROPIC_AUTH_TOKEN: 'dummy' };
  const otherEngine = await openEngine({ installation: REPOSITORY_ROOT, env });
  await expect(otherEngine.openTerminal('claude', run.id).finally(otherEngine.close)).rejects.toThrow(
    'would bill the token',
  );

  const terminal = await fixture.engine.openTerminal('claude', run.id);
  const { ended: exitPromise } = terminal.adopt((markerEnv) => {
    const child = spawn('sleep', ['600'], { env: { ...terminal.env, ...markerEnv } });
    return { pid: child.pid, onExit: (listener) => child.once('exit', listener), ended: once(child, 'exit') };
  });
  await expect(fixture.runs.skip(run)).rejects.toThrow('is open in Claude Code');
  expect((await fixture.runs.stop(run)).status).toBe('failed');
  await exitPromise;
  await terminal.close();
  expect((await fixture.runs.open(run)).state.attachedSession).toBeUndefined();
});
