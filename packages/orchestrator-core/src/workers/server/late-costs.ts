import type { Device } from '@reins/shared-types';
import { getPhaseLineage, isWithinPhase } from '@reins/shared-types';
import type { Services } from '../../runs/services.ts';
import type { JobReport } from '../protocol.ts';
import { requireDeviceLease } from './leases.ts';
/**
 * Records only the costs from the events that followed a worker's last report. `isLatest` is true if no other worker
 * has leased the item since.
 */
export const recordLateCosts = (
  services: Pick<Services, 'jobs' | 'journal' | 'transaction'>,
  device: Device,
  report: Pick<JobReport, 'lease' | 'events'>,
) =>
  services.transaction(() => {
    const { jobs, journal } = services;
    const { id, run, path: itemPath, seq } = requireDeviceLease(services, device, report.lease);
    const events = report.events.filter((reportedEvent) => reportedEvent.seq > seq);
    const isLatest = jobs.findLastLease(run, itemPath)?.id === id;
    // A session's running total must not be attributed to a session that has replaced it.
    const isSameSession = isLatest && events.every(({ event }) => event.type === 'session.spent');
    for (const { event } of events) {
      if (event.type !== 'session.spent' || !isWithinPhase(event.path, itemPath) || event.usage.costUsd < 0) continue;
      const phaseLineage = getPhaseLineage(journal.getState(run).root, isSameSession ? event.path : itemPath);
      journal.append(run, { ...event, path: phaseLineage.at(-1)?.path ?? '' });
    }
    jobs.saveProgress(id, events.at(-1)?.seq ?? 0, new Map());
    return { isLatest };
  });
