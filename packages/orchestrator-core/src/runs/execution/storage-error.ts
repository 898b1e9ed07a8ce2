import { flattenPhases, isActiveStatus, isParallelItem } from '@reins/shared-types';
import { sleep } from '../../common/clock.ts';
import type { RunLog } from '../../context/run-log.ts';
import { formatStorageError, isDatabaseLockedError, isStorageError } from '../../journal/storage-errors.ts';
import type { Services } from '../services.ts';

const LOCK_TIMEOUT_MS = 600_000;
const WRITE_PROBE = { intervalMs: 1000, timeoutMs: 50 };

/**
 * Handles a failed journal write, after the agent has been stopped. If the journal is locked, waits for the lock and
 * resumes the run. Any other error blocks the run once the journal is writable. Resolves to false if this process quits
 * first.
 */
export async function retryAfterStorageError(
  services: Pick<Services, 'clock' | 'dataDirectory' | 'health' | 'onStorageError' | 'shutdownSignal' | 'transcript'>,
  log: RunLog,
  storageError: unknown,
): Promise<boolean> {
  const { clock, shutdownSignal, health, dataDirectory, transcript } = services;
  const message = `${formatStorageError(dataDirectory, storageError)}, then resume. The agent has been stopped.`;
  const blockAt = clock.now() + (isDatabaseLockedError(storageError) ? LOCK_TIMEOUT_MS : 0);
  let isBlocked = false;
  for (;;) {
    if (!isBlocked && clock.now() >= blockAt) {
      isBlocked = true;
      services.onStorageError(message);
    }
    try {
      health.requireWritable(WRITE_PROBE.timeoutMs);
      log.recover();
      log.transaction(() => {
        if (isBlocked) log.record({ type: 'run.blocked', path: '', block: { reason: 'storage', path: '', message } });
        else restartRun(log);
        transcript.abortUnfinished(log.id);
      });
      return true;
    } catch (error) {
      if (shutdownSignal.aborted || !isStorageError(error)) return false;
      await sleep(WRITE_PROBE.intervalMs);
    }
  }
}

/**
 * Restarts the run with a pause and a resume, which clear the interrupted waits and checks. Phases that the user paused
 * stay paused.
 */
function restartRun(log: RunLog) {
  const { root, status } = log.state;
  if (!isActiveStatus(status)) return;
  const pausablePhases = [root, ...flattenPhases(root).filter(isParallelItem)];
  const pausedPhases = pausablePhases.filter((phase) => phase.pauseRequest || phase.status === 'paused');
  log.write('', {
    kind: 'note',
    tone: 'warning',
    text: 'Another program locked the journal, and the run waited for it.',
  });
  log.record({ type: 'run.paused', path: '' });
  log.record({ type: 'run.resumed', path: '' });
  for (const { path } of pausedPhases) log.record({ type: 'pause.requested', path, now: true });
}
