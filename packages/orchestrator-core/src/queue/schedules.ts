import type { NewSchedule } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import type { StoredSchedule } from '../journal/tables/schedules.ts';
import type { Services } from '../runs/services.ts';
import type { DryRunDependencies } from '../runs/start/dry-run.ts';
import { deriveRunTitle, generateShortId } from '../runs/start/naming.ts';
import { validateQueuedRunOptions } from './add.ts';
import { getHostTimeZone, getNextTriggerTimes } from './cron.ts';
import { toScheduleView } from './overview.ts';

/** Adds, pauses, resumes and removes schedules. */

const SAMPLE_ISSUE = { number: 1, title: 'An issue', body: '', url: '' };

export async function addSchedule(
  services: DryRunDependencies &
    Pick<
      Services,
      'getGitHubClient' | 'idempotencyKeys' | 'journal' | 'projects' | 'queueEntries' | 'schedules' | 'transaction'
    >,
  input: NewSchedule,
) {
  const { schedules, clock } = services;
  const { cron, timeZone = getHostTimeZone(), key, label, ...runOptions } = input;
  const [nextAt] = getNextTriggerTimes({ cron, timeZone }, clock.now());
  const pullRequest = runOptions.pullRequest ?? (label ? 'open' : undefined);
  const { order, fallbackTitle, warnings } = await validateQueuedRunOptions(
    services,
    { ...runOptions, pullRequest },
    label ? { issue: SAMPLE_ISSUE } : {},
  );
  services.projects.requireTrusted(order.project);
  // Detect a missing GitHub login now, not when the schedule triggers unattended.
  if (pullRequest) await services.getGitHubClient(order.project).getRepository();
  const title = label ? `Issues labelled ${label}` : deriveRunTitle(services, order) || fallbackTitle;

  return services.transaction(() => {
    let id = generateShortId(services);
    while (schedules.get(id)) id = generateShortId(services);
    const existingId = services.idempotencyKeys.claim('schedule', key, id);
    if (existingId) return { ...toScheduleView(requireSchedule(services, existingId)), warnings };
    const schedule = { id, cron, timeZone, title, label, order, nextAt, failures: 0, firings: [] };
    schedules.save(schedule);
    return { ...toScheduleView(schedule), warnings };
  });
}

function requireSchedule({ schedules }: Pick<Services, 'schedules'>, id: string): StoredSchedule {
  const schedule = schedules.get(id.trim());
  if (!schedule) throw new ReinsError(`There is no schedule "${id}". See them with: reins schedule`, 'not-found');
  return schedule;
}

/** Pauses or resumes a schedule. Executions that were missed while it was paused are skipped. */
export const setSchedulePaused = (
  services: Pick<Services, 'clock' | 'schedules' | 'transaction'>,
  id: string,
  isPaused: boolean,
) =>
  services.transaction(() => {
    const schedule = requireSchedule(services, id);
    if (isPaused === (schedule.nextAt === undefined)) return toScheduleView(schedule);
    const nextAt = isPaused ? undefined : getNextTriggerTimes(schedule, services.clock.now())[0];
    const updatedSchedule = { ...schedule, nextAt, message: undefined, failures: 0 };
    services.schedules.save(updatedSchedule);
    return toScheduleView(updatedSchedule);
  });

/** Removes a schedule and its queue entries that have not started. */
export const removeSchedule = (
  services: Pick<Services, 'idempotencyKeys' | 'queueEntries' | 'schedules' | 'transaction'>,
  id: string,
) =>
  services.transaction(() => {
    const schedule = requireSchedule(services, id);
    for (const entry of services.queueEntries.listWaiting()) {
      if (entry.schedule !== schedule.id) continue;
      services.queueEntries.update(entry, { status: 'removed' });
      services.idempotencyKeys.release('queue', entry.id);
    }
    services.idempotencyKeys.release('schedule', schedule.id);
    services.schedules.remove(schedule.id);
  });
