import { getBaseName, type RunFilter, type SearchHit } from '@reins/shared-types';
import { useState } from 'react';
import { navigateTo } from '../app/screen.ts';
import { queries } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { Button } from '../ui/Button.tsx';
import { formatTimeOrDay } from '../ui/date-format.ts';
import { EmptyState, LoadingState } from '../ui/Layout.tsx';
import { StatusIcon } from '../ui/Status.tsx';

const PAGE_SIZE = 50;
const MAX_HITS = 1000;
const COLLAPSED_HITS_PER_RUN = 3;
const MAX_HITS_PER_RUN = 8;
const ROW_CLASS_NAME = 'flex w-full gap-x-3 py-1 pr-3 pl-8.5 text-left text-soft hover:bg-panel max-md:py-2.5';

const HIT_KIND_LABELS: Record<SearchHit['kind'], string> = {
  goal: 'Goal',
  reply: 'Agent',
  guidance: 'You',
  message: 'You',
  command: 'Command',
  check: 'Check',
  note: 'Note',
};

const openHit = ({ run: { id }, position, snippet }: SearchHit) =>
  navigateTo(position === null ? { name: 'run', id } : { name: 'run', id, at: position, find: snippet[1] });

function Snippet({ hit: { kind, snippet } }: { hit: SearchHit }) {
  return (
    <span
      className={`line-clamp-2 wrap-anywhere ${kind === 'command' || kind === 'check' ? 'font-mono text-xs leading-5' : ''}`}
    >
      {[...snippet.entries()].map(([index, part]) => (index % 2 === 0 ? part : <mark key={index}>{part}</mark>))}
    </span>
  );
}

function RunHitGroup({ hits }: { hits: SearchHit[] }) {
  const [isExpanded, setExpanded] = useState(false);
  const [firstHit, lastHit] = [hits[0], hits.at(-1)];
  if (!firstHit) return null;
  return (
    <li className="py-1.5">
      <p className="flex items-center gap-2 px-3 py-0.5">
        <StatusIcon status={firstHit.run.status} />
        <span className="truncate font-medium">{firstHit.run.title}</span>
        <span className="ml-auto shrink-0 text-xs text-soft">
          {getBaseName(firstHit.run.project)} · {formatTimeOrDay(firstHit.at)}
        </span>
      </p>
      {(isExpanded ? hits : hits.slice(0, COLLAPSED_HITS_PER_RUN)).map((hit) => (
        <button
          key={hit.position}
          type="button"
          className={`${ROW_CLASS_NAME} max-md:flex-col`}
          onClick={() => openHit(hit)}
        >
          <span className="shrink-0 truncate text-xs leading-5 md:w-36">
            {[HIT_KIND_LABELS[hit.kind], hit.path].filter(Boolean).join(' · ')}
          </span>
          <Snippet hit={hit} />
        </button>
      ))}
      {!isExpanded && hits.length > COLLAPSED_HITS_PER_RUN && (
        <button type="button" className={`${ROW_CLASS_NAME} text-xs`} onClick={() => setExpanded(true)}>
          {hits.length - COLLAPSED_HITS_PER_RUN} more in this run{' '}
        </button>
      )}
      {isExpanded && lastHit && hits.length >= MAX_HITS_PER_RUN && (
        <button type="button" className={`${ROW_CLASS_NAME} text-xs`} onClick={() => openHit(lastHit)}>
          Find the rest in its transcript
        </button>
      )}
    </li>
  );
}

export function SearchResults({ text, filter }: { text: string; filter: RunFilter }) {
  const [pagination, setPagination] = useState({ text, limit: PAGE_SIZE });
  const limit = pagination.text === text ? pagination.limit : PAGE_SIZE;
  const { data: hits, error } = useLatestResult(
    queries.history.search.queryOptions({ input: { ...filter, text, limit, perRun: MAX_HITS_PER_RUN } }),
  );
  if (!hits) return <LoadingState error={error} message="Searching…" />;
  if (hits.length === 0)
    return <EmptyState title="Nothing was found">Every word must be there. Try fewer, or clear a filter.</EmptyState>;
  return (
    <>
      <ul aria-label="Results" className="rows">
        {[...Map.groupBy(hits, ({ run }) => run.id)].map(([id, runHits]) => (
          <RunHitGroup key={`${id} ${text}`} hits={runHits} />
        ))}
      </ul>
      {hits.length >= limit && limit < MAX_HITS && (
        <Button onClick={() => setPagination({ text, limit: Math.min(MAX_HITS, limit * 3) })}>Show more</Button>
      )}
    </>
  );
}
