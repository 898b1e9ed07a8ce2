import { Readable, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import {
  client,
  ndJsonStream,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionUpdate,
} from '@agentclientprotocol/sdk/unstable';
import { sleep, waitAtMost } from '../../common/clock.ts';
import type { LaunchOptions } from '../driver.ts';
import type { Profile } from './profiles.ts';

const EXIT_GRACE_MS = 1000;

interface ConnectionHandlers {
  onUpdate(update: SessionUpdate): void;
  onPermission(request: RequestPermissionRequest): Promise<RequestPermissionResponse>;
}

/** Spawns an agent inside `scope`, which can terminate it and its descendants, and opens an ACP connection to it. */
export function connectToAgent(
  profile: Profile,
  { cwd, env, withheldCredentials, scope }: LaunchOptions,
  { onUpdate, onPermission }: ConnectionHandlers,
) {
  const credentials = withheldCredentials && {
    ...withheldCredentials.values,
    ...profile.hideCredentials?.(withheldCredentials, env),
  };
  const child = scope.spawn(profile.command, [], { cwd, env: { ...profile.env, ...env, ...credentials }, shell: true });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    stderr = (stderr + text).slice(-1000);
  });
  const exitPromise = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  const connection = client({ name: 'reins' })
    .onNotification('session/update', ({ params }) => onUpdate(params.update))
    .onRequest('session/request_permission', ({ params }) => onPermission(params))
    .connect(ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)));
  const waitForExit = () => waitAtMost(exitPromise, EXIT_GRACE_MS);
  // Close the connection shortly after the exit, because the agent's children may hold its pipes open.
  void exitPromise.then(() => sleep(100)).then(() => connection.close());

  return {
    agent: connection.agent,
    isClosed: () => connection.signal.aborted,
    async getExitReason() {
      await waitForExit();
      return stripVTControlCharacters(stderr).trim() || `it ended with ${child.signalCode ?? `code ${child.exitCode}`}`;
    },
    /** Terminates the agent and its child processes. Without `force`, it first gets `EXIT_GRACE_MS` to exit. */
    async close(force: boolean) {
      if (!force) {
        child.stdin.end();
        await waitForExit();
      }
      await scope.end();
      connection.close();
    },
  };
}
export type Connection = ReturnType<typeof connectToAgent>;
