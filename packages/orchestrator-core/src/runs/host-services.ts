import type { Notice, RunSummary } from '@reins/shared-types';
import type { Owner } from './execution/owner.ts';
import type { Services } from './services.ts';

/** The dependencies of the queue, the schedules and pull request polling. */
export interface HostServices extends Services {
  owner: Owner;
  notify(notification: Notice, runs?: RunSummary[]): void;
}
