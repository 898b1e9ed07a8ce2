import { type ContractRouterClient, type } from '@orpc/contract';
import { z } from 'zod';
import { agentListingSchema } from '../agents.ts';
import { attachmentSchema, taskSchema } from '../run/schemas.ts';
import type { Settings } from '../settings.ts';
import { deliveryContract } from './delivery.ts';
import { devicesContract, workersContract } from './devices.ts';
import { historyContract } from './history.ts';
import { projectsContract } from './projects.ts';
import { queueContract, schedulesContract } from './queue.ts';
import { ALLOW_AGENTS, accessSchema, defineControlRoute, defineViewRoute, localProcedure } from './routes.ts';
import { runControlContract } from './run-control.ts';
import { runsContract } from './runs.ts';
import { worktreesContract } from './storage.ts';

const listedTaskSchema = taskSchema.extend({
  line: z.int().optional(),
  parallel: z.boolean().optional(),
  story: z.string().optional(),
});

/** The engine's API contract, shared by the app, the CLI and network clients. */
export const contract = {
  runs: { ...runsContract, ...runControlContract, ...deliveryContract },
  queue: queueContract,
  schedules: schedulesContract,
  history: historyContract,
  projects: projectsContract,
  attachments: {
    add: defineControlRoute('/attachments', 'Upload a file, to attach it by its id')
      .meta(ALLOW_AGENTS)
      .input(z.object({ file: z.file() }))
      .output(attachmentSchema),
    picture: defineViewRoute('/attachments/{id}', 'An attached image, as a data URL')
      .input(z.object({ id: z.string() }))
      .output(z.string()),
  },
  tasks: localProcedure
    .meta(ALLOW_AGENTS)
    .input(z.object({ file: z.string() }))
    .output(z.object({ tasks: z.array(listedTaskSchema), warnings: z.array(z.string()) })),
  limits: defineViewRoute('/limits', "The default agent's sessions in the last hour").output(
    z.object({ startedThisHour: z.int(), callsPerHour: z.int() }),
  ),
  agents: defineControlRoute('/agents', 'The agents, whether each is installed, and what it can do')
    .meta(ALLOW_AGENTS)
    .output(z.array(agentListingSchema)),
  about: defineViewRoute('/about', "The caller's access level").output(
    z.object({ access: accessSchema, hasGh: z.boolean() }),
  ),
  worktrees: worktreesContract,
  settings: {
    get: localProcedure.meta(ALLOW_AGENTS).output(type<Settings>()),
    set: localProcedure.input(z.object({ key: z.string(), value: z.unknown().describe('null restores the default') })),
    testNotice: localProcedure,
  },
  devices: devicesContract,
  workers: workersContract,
  doctor: localProcedure
    .meta(ALLOW_AGENTS)
    .output(z.array(z.object({ name: z.string(), ok: z.boolean(), detail: z.string() }))),
};

export type Api = ContractRouterClient<typeof contract>;
