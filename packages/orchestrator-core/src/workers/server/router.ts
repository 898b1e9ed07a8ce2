import { os } from '@orpc/server';
import type { Device, RunEvent } from '@reins/shared-types';
import { z } from 'zod';
import { getMonotonicTime } from '../../common/clock.ts';
import { computeJsonDigest } from '../../common/digest.ts';
import { ReinsError } from '../../common/errors.ts';
import { createPack } from '../../git/packs.ts';
import type { Services } from '../../runs/services.ts';
import { requireRepository } from '../../runs/workspace.ts';
import { heartbeatSchema, isCommandForItem, jobReportSchema, objectIdSchema } from '../protocol.ts';
import { assignJob, collectJobFiles, listItemCommits } from './assignment.ts';
import { recordLateCosts } from './late-costs.ts';
import { requireActiveLease } from './leases.ts';
import { handleJobReport } from './report-handler.ts';

/** A `follow` call returns within this timeout, so that successive calls keep renewing the lease. */
const LONG_POLL_TIMEOUT_MS = 1000;

const leaseInputSchema = z.object({ lease: z.string() });

/** Creates the router with all procedures that a worker's token can call. */
export function createJobRouter(services: Services) {
  const { jobs, workers, journal, changes, transaction, version } = services;
  const procedure = os.$context<{ device: Device }>();

  return {
    greet: procedure.input(heartbeatSchema).handler(({ input, context }) => {
      workers.recordHeartbeat(context.device.id, input);
      if (input.version === version) return { owner: workers.getOwnerId() };
      throw new ReinsError(
        `This worker runs Reins ${input.version}, and its server runs ${version}. Install the same version on both.`,
        'conflict',
      );
    }),

    leave: procedure
      .input(z.object({ id: z.string() }))
      .handler(({ input, context }) => workers.unregister(context.device.id, input.id)),

    lease: procedure
      .input(z.object({ job: z.string(), worker: z.string() }))
      .handler(({ input, context }) => assignJob(services, context.device, input)),

    commits: procedure
      .input(leaseInputSchema.extend({ known: z.array(objectIdSchema).max(200) }))
      .handler(async ({ input, context }) => {
        const { run, path } = requireActiveLease(services, context.device, input.lease);
        const state = journal.getState(run);
        return createPack(await requireRepository(state), listItemCommits(state, path), input.known);
      }),

    files: procedure
      .input(leaseInputSchema)
      .handler(({ input, context }) =>
        collectJobFiles(services, requireActiveLease(services, context.device, input.lease)),
      ),

    /** Long poll: returns the grant and the user commands since `seq`, as soon as either changes. */
    follow: procedure
      .input(leaseInputSchema.extend({ seq: z.int(), grant: z.string() }))
      .handler(async ({ input, context }) => {
        const getActiveLease = () => requireActiveLease(services, context.device, input.lease);
        const { run, path } = transaction(() => {
          const lease = getActiveLease();
          jobs.renewLease(lease.id);
          return lease;
        });
        const commands: RunEvent[] = [];
        const deadline = getMonotonicTime() + LONG_POLL_TIMEOUT_MS;
        let { seq } = input;
        function hasUpdates() {
          const events = journal.listEvents(run, seq);
          seq = events.at(-1)?.seq ?? seq;
          commands.push(...events.filter((event) => isCommandForItem(event, path)));
          return (
            commands.length > 0 ||
            computeJsonDigest(jobs.findLease(input.lease)?.grant ?? null) !== input.grant ||
            getMonotonicTime() >= deadline
          );
        }
        await changes.waitUntil([`run ${run}`], hasUpdates, LONG_POLL_TIMEOUT_MS / 4);
        return { requests: commands, seq, grant: getActiveLease().grant };
      }),

    lateCosts: procedure
      .input(jobReportSchema.pick({ lease: true, events: true }))
      .handler(({ input, context }) => recordLateCosts(services, context.device, input)),

    report: procedure
      .input(jobReportSchema)
      .handler(({ input, context }) => handleJobReport(services, context.device, input)),
  };
}

export type JobRouter = ReturnType<typeof createJobRouter>;
