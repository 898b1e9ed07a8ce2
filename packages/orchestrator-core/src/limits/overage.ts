import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { getModelTier } from '@reins/shared-types';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { type Clock, HOUR_MS } from '../common/clock.ts';
import { computeJsonDigest } from '../common/digest.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';

/** How long a limit is assumed to last if its reset time is missing or past. Each retry costs one paid reply. */
const DEFAULT_DURATION_MS = HOUR_MS;

/** The account and model that a session's replies are billed to. */
export interface Billing {
  agent: string;
  credential?: string;
  model: string;
}

/**
 * Opens the subscription limits beyond which replies are billed to paid credits, shared by all hosts of a data
 * directory. Each is a file that contains its reset time, because a worker's jobs share no journal.
 */
export function openOverageLimits(dataDirectory: string, clock: Clock) {
  const directory = join(dataDirectory, 'overage');
  const getFile = ({ agent, credential, model }: Billing, isPerModel: boolean) =>
    join(directory, computeJsonDigest([agent, credential, isPerModel && (getModelTier(model) ?? model)]));
  const getFiles = (billing: Billing) => [getFile(billing, false), getFile(billing, true)];

  return {
    record(billing: Billing, { resetsAt = 0, isPerModel }: { resetsAt?: number; isPerModel: boolean }) {
      const now = clock.now();
      mkdirSync(directory, { recursive: true });
      writeFileAtomic(getFile(billing, isPerModel), String(resetsAt > now ? resetsAt : now + DEFAULT_DURATION_MS));
    },
    /** When the last limit on `billing` resets. Undefined if none is in force. */
    getResetTime(billing: Billing): number | undefined {
      const resetTimes = getFiles(billing).map((file) => Number(tryOrUndefined(() => readFileSync(file, 'utf8'))) || 0);
      const resetsAt = Math.max(...resetTimes);
      return resetsAt > clock.now() ? resetsAt : undefined;
    },
    clear(billing: Billing) {
      for (const file of getFiles(billing)) rmSync(file, { force: true });
    },
  };
}
