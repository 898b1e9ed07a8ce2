import { enqueueTasks } from '../../queue/add.ts';
import { getNextTriggerTimes } from '../../queue/cron.ts';
import { editQueueEntry, moveQueueEntry, removeQueueEntries } from '../../queue/edit.ts';
import { getQueueStatus, listQueueEntries, toScheduleView } from '../../queue/overview.ts';
import { addSchedule, removeSchedule, setSchedulePaused } from '../../queue/schedules.ts';
import { getCaller } from '../../runs/callers.ts';
import type { HostServices } from '../../runs/host-services.ts';
import { procedures } from './procedures.ts';
import { watchQueue } from './watch.ts';

export function createQueueRouters(services: HostServices) {
  const { schedules, settings } = services;
  const [queueProcedures, scheduleProcedures] = [procedures.queue, procedures.schedules];
  return {
    queue: {
      add: queueProcedures.add.handler(({ input, context }) =>
        enqueueTasks(services, input, getCaller(services, context)),
      ),
      list: queueProcedures.list.handler(async () => {
        await services.owner.recover();
        return listQueueEntries(services);
      }),
      status: queueProcedures.status.handler(() => getQueueStatus(services)),
      watch: queueProcedures.watch.handler(({ input, signal }) => watchQueue(services, input.statusOnly, signal)),
      edit: queueProcedures.edit.handler(({ input }) => editQueueEntry(services, input)),
      move: queueProcedures.move.handler(({ input }) => moveQueueEntry(services, input.id, input.to)),
      remove: queueProcedures.remove.handler(({ input, context }) =>
        removeQueueEntries(services, input.ids, getCaller(services, context)),
      ),
      limit: queueProcedures.limit.handler(({ input: { parallel, hours, budget } }) =>
        services.transaction(() => {
          for (const [key, value] of Object.entries({
            queueParallel: parallel,
            queueHours: hours,
            queueBudget: budget,
          }))
            if (value !== undefined) settings.write(key, value);
        }),
      ),
    },
    schedules: {
      add: scheduleProcedures.add.handler(({ input }) => addSchedule(services, input)),
      list: scheduleProcedures.list.handler(() => schedules.list().map(toScheduleView)),
      upcoming: scheduleProcedures.upcoming.handler(({ input }) => getNextTriggerTimes(input, services.clock.now(), 3)),
      pause: scheduleProcedures.pause.handler(({ input }) => setSchedulePaused(services, input.id, true)),
      resume: scheduleProcedures.resume.handler(({ input }) => setSchedulePaused(services, input.id, false)),
      remove: scheduleProcedures.remove.handler(({ input }) => removeSchedule(services, input.id)),
    },
  };
}
