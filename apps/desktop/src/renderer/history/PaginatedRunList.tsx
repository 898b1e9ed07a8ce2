import type { RunFilter } from '@reins/shared-types';
import { type ReactNode, useState } from 'react';
import { queries } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { Button } from '../ui/Button.tsx';
import { LoadingState } from '../ui/Layout.tsx';
import { RunList } from './RunList.tsx';

const PAGE_SIZE = 25;

/** Stores the offset in `history.state`, so Back restores the page and a new visit starts at the newest run. */
function useOffset(filter: RunFilter) {
  const key = JSON.stringify(filter);
  const [page, setPage] = useState<{ key: string; offset: number } | null>(history.state);
  function setOffset(offset: number) {
    history.replaceState({ key, offset }, '');
    setPage({ key, offset });
  }
  return [page?.key === key ? page.offset : 0, setOffset] as const;
}

export function PaginatedRunList({ filter, emptyState }: { filter: RunFilter; emptyState: ReactNode }) {
  const [offset, setOffset] = useOffset(filter);
  // Fetches one extra run to detect whether there is a next page.
  const input = { ...filter, offset, limit: PAGE_SIZE + 1 };
  const { data: runs, error } = useLatestResult(queries.runs.watchList.experimental_liveOptions({ input }));
  if (!runs) return <LoadingState error={error} />;
  if (runs.length === 0 && offset === 0) return emptyState;
  return (
    <>
      <RunList key={offset} runs={runs.slice(0, PAGE_SIZE)} withStatus />
      {(offset > 0 || runs.length > PAGE_SIZE) && (
        <div className="flex items-center justify-center gap-3 text-soft tabular-nums">
          <Button disabled={offset === 0} onClick={() => setOffset(offset - PAGE_SIZE)}>
            Newer
          </Button>
          {offset + 1}–{offset + Math.min(PAGE_SIZE, runs.length)}
          <Button
            disabled={runs.length <= PAGE_SIZE}
            onClick={({ currentTarget }) => {
              setOffset(offset + PAGE_SIZE);
              currentTarget.closest('[tabindex="0"]')?.scrollTo(0, 0);
            }}
          >
            Older
          </Button>
        </div>
      )}
    </>
  );
}
