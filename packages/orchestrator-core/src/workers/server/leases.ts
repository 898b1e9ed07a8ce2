import type { Device } from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import type { Lease } from '../../journal/tables/jobs.ts';
import { isSelfOrAlive } from '../../processes/host.ts';
import type { Services } from '../../runs/services.ts';
/** A lease ends when its job ends, when the run's owner exits, or when it is not renewed. */
export const isLeaseActive = (services: Pick<Services, 'dataDirectory' | 'hostId'>, { isLive, host }: Lease) =>
  isLive && isSelfOrAlive(services, host);

export function requireDeviceLease({ jobs }: Pick<Services, 'jobs'>, device: Device, id: string): Lease {
  const lease = jobs.findLease(id);
  if (lease?.device === device.id) return lease;
  throw new ReinsError(`This token has no lease ${id}.`, 'not-found');
}

export function requireActiveLease(
  services: Pick<Services, 'dataDirectory' | 'hostId' | 'jobs'>,
  device: Device,
  id: string,
): Lease {
  const lease = requireDeviceLease(services, device, id);
  if (isLeaseActive(services, lease)) return lease;
  throw new ReinsError(`The lease ${id} has ended.`, 'conflict');
}
