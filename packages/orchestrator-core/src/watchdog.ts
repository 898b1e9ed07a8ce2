/**
 * The watchdog is a separate process that each host starts. Claude Code outlives a killed host and keeps calling the
 * model, so an external process must terminate it. The host holds this process's stdin, which the operating system
 * closes however the host exits. The watchdog then also rolls back any incomplete change that the host made to a user's
 * checkout.
 */
import { createInterface } from 'node:readline';
import { tryOrUndefined } from './common/try-or-undefined.ts';
import type { WatchdogMessage } from './processes/supervisor.ts';
import { terminateProcesses } from './processes/terminate.ts';

const hostId = process.argv[2];
if (!hostId) throw new Error('The watchdog requires the host id as its first argument');

const pids = new Set<number>();
const checkoutRoots = new Set<string>();
for await (const line of createInterface({ input: process.stdin })) {
  // The last line may be truncated if the host was killed.
  const message = tryOrUndefined((): WatchdogMessage => JSON.parse(line));
  if (!message) continue;
  if ('started' in message) pids.add(message.started);
  else if ('ended' in message) pids.delete(message.ended);
  else if ('changed' in message) checkoutRoots.delete(message.changed);
  else {
    checkoutRoots.add(message.changing);
    Object.assign(process.env, message.env);
  }
}
await terminateProcesses(hostId, '', pids);
for (const root of checkoutRoots) await (await import('./workspace/repository-lock.ts')).rollBackAfterCrash(root);
