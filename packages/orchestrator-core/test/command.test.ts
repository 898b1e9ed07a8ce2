import { expect, test } from 'vitest';
import { executeCommand } from '../src/processes/command.ts';

const env = { PATH: '/usr/bin:/bin' };

test('a command gets its input and only the given environment, and a failure is a result', async () => {
  const result = await executeCommand('cat; echo "$HOME" >&2; exit 3', [], { env, shell: true, input: 'text' });
  expect(result).toMatchObject({ exitCode: 3, stdout: 'text', stderr: '\n' });
  expect(await executeCommand('no-such-program', [], { env })).toMatchObject({ code: 'ENOENT', stdout: '' });
});

test('a timeout and a signal each end a command', async () => {
  const [timedOut, aborted] = await Promise.all([
    executeCommand('sleep', ['60'], { env, timeoutMs: 50 }),
    executeCommand('sleep', ['60'], { env, signal: AbortSignal.timeout(50) }),
  ]);
  expect(timedOut).toMatchObject({ signal: 'SIGTERM', timedOut: true });
  expect(aborted).toMatchObject({ signal: 'SIGTERM', timedOut: false });
});
