import { ORPCError, ValidationError } from '@orpc/server';
import { getErrorMessage } from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import { listStorageEntries } from '../../delivery/disk-usage.ts';
import { listWorktrees } from '../../delivery/worktrees.ts';
import { formatStorageError, isStorageError } from '../../journal/storage-errors.ts';
import { runDiagnostics } from '../../onboarding/doctor.ts';
import { isOnPath } from '../../processes/path.ts';
import { getCaller, requireUser } from '../../runs/callers.ts';
import type { HostServices } from '../../runs/host-services.ts';
import { sendNotification } from '../../runs/notifications.ts';
import { getProjectMask } from '../../runs/redactors.ts';
import { requireTasks } from '../../tasks/task-file.ts';
import { getServerUrl, listWorkers } from '../../workers/run-jobs.ts';
import { procedures } from './procedures.ts';
import { createProjectsRouter } from './projects.ts';
import { createQueueRouters } from './queue.ts';
import { needsRedaction, redactError, redactOutput } from './redaction.ts';
import type { RunActions } from './run-actions.ts';
import { createRunsRouter } from './runs.ts';
import { searchHistory } from './search.ts';

/** Converts `error` to an error whose message can be serialized over any transport. */
function toReinsError(error: unknown, home: string): ReinsError {
  if (error instanceof ORPCError && error.cause instanceof ValidationError) {
    const [issue] = error.cause.issues;
    const key = issue?.path?.find((segment) => typeof segment === 'string') ?? 'The request';
    return new ReinsError(`${key}${/^[a-z]/.test(issue?.message ?? '') ? '' : ':'} ${issue?.message}.`);
  }
  if (error instanceof ORPCError) return error;
  return new ReinsError(
    isStorageError(error) ? `${formatStorageError(home, error)}.` : getErrorMessage(error),
    'internal',
  );
}

/** Creates the router that implements the API contract. */
export function createRouter(services: HostServices, actions: RunActions) {
  const { owner } = services;
  const { ledger, totals, env } = services;
  const { history, worktrees, settings, devices } = procedures;

  const baseProcedures = procedures.use(async ({ next, context, procedure, path }, input) => {
    const shouldRedact = needsRedaction(services, context);
    try {
      if (!procedure['~orpc'].meta.agents) requireUser(getCaller(services, context), `do this (${path.join(' ')})`);
      const result = await next();
      return shouldRedact ? { ...result, output: await redactOutput(services, path, input, result.output) } : result;
    } catch (error) {
      const reinsError = toReinsError(error, services.dataDirectory);
      throw shouldRedact ? redactError(reinsError, getProjectMask(services, services.projects.list())) : reinsError;
    }
  });

  return baseProcedures.router({
    runs: createRunsRouter(services, actions),
    ...createQueueRouters(services),
    projects: createProjectsRouter(services, owner),
    history: {
      search: history.search.handler(({ input, signal }) => searchHistory(services, input, signal)),
      facets: history.facets.handler(() => totals.getFacets()),
      spend: history.spend.handler(({ input }) => totals.getSpendReport(input.days)),
    },
    attachments: {
      add: procedures.attachments.add.handler(({ input }) => services.attachments.add(input.file)),
      picture: procedures.attachments.picture.handler(({ input }) => services.attachments.getImageDataUrl(input.id)),
    },
    tasks: procedures.tasks.handler(({ input }) => requireTasks(input.file)),
    limits: procedures.limits.handler(() => ({
      startedThisHour: ledger.listRecentSessionStarts(services.settings.read().agent).length,
      callsPerHour: services.settings.read().callsPerHour,
    })),
    agents: procedures.agents.handler(() => services.agents.list(env)),
    about: procedures.about.handler(({ context }) => ({
      access: context.device?.access === 'view' ? 'view' : 'control',
      hasGh: isOnPath('gh', env),
    })),
    worktrees: {
      list: worktrees.list.handler(() => listWorktrees(services)),
      leftovers: worktrees.leftovers.handler(() => listStorageEntries(services)),
      clean: worktrees.clean.handler(({ input }) => actions.clean(input)),
    },
    settings: {
      get: settings.get.handler(() => services.settings.read()),
      set: settings.set.handler(({ input }) => services.settings.write(input.key, input.value)),
      testNotice: settings.testNotice.handler(() =>
        sendNotification(services, { title: 'A test from Reins', body: 'Run notifications will look like this one.' }),
      ),
    },
    devices: {
      list: devices.list.handler(() => services.devices.list()),
      invite: devices.invite.handler(({ input }) => ({
        ...services.devices.createInvitation(input.access),
        servedAt: getServerUrl(services),
      })),
      add: devices.add.handler(({ input }) => services.devices.add(input)),
      revoke: devices.revoke.handler(({ input }) => services.devices.revoke(input.id)),
    },
    workers: { list: procedures.workers.list.handler(() => listWorkers(services)) },
    doctor: procedures.doctor.handler(() => runDiagnostics(services)),
  });
}

export type Router = ReturnType<typeof createRouter>;
