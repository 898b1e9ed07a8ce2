import { pluralize, type Worker } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { queries } from '../connection/api.ts';
import { formatTimeOrDay } from '../ui/date-format.ts';
import { Section } from '../ui/Layout.tsx';
import { Tag } from '../ui/Status.tsx';

const POLL_INTERVAL_MS = 2000;

function describeWorkerStatus({ state, version, seenAt, slots, jobs }: Worker): string {
  if (state === 'other version') return `Runs Reins ${version}`;
  return state === 'lost'
    ? `Last seen ${formatTimeOrDay(seenAt)}`
    : `${jobs.length} of ${pluralize(slots, 'slot')} in use`;
}

/** The workers that run this machine's parallel items. It renders nothing if there are none. */
export function WorkersSection() {
  const { data: workers = [] } = useQuery(queries.workers.list.queryOptions({ refetchInterval: POLL_INTERVAL_MS }));
  if (workers.length === 0) return null;
  return (
    <Section title="Workers">
      <ul aria-label="Workers" className="divide-y overflow-hidden rounded-lg border">
        {workers.map((worker) => (
          <li key={worker.id} className="flex flex-wrap items-center gap-2 px-3 py-2">
            <span className="truncate font-medium">{worker.name}</span>
            {worker.state !== 'connected' && (
              <Tag isWarning>{worker.state === 'lost' ? 'Lost' : 'Needs an update'}</Tag>
            )}
            <span className="flex-1 truncate text-xs text-soft">{worker.labels.join(', ')}</span>
            <span className="text-xs text-soft">{describeWorkerStatus(worker)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
