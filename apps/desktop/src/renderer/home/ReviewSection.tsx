import { getBaseName, isCleanSuccess, pluralize, type RunSummary } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { GitMerge } from 'lucide-react';
import { Suspense, useState } from 'react';
import { createLazyComponent } from '../app/lazy-component.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { TO_REVIEW_FILTER } from '../connection/runs.ts';
import { RunList } from '../history/RunList.tsx';
import { Button } from '../ui/Button.tsx';
import { Section } from '../ui/Layout.tsx';

const BulkMergeDialog = createLazyComponent(() => import('./BulkMergeDialog.tsx'));

const POST_RENDER_DELAY_MS = 500;

export function ReviewSection({ runs }: { runs: RunSummary[] }) {
  // Listing these runs makes Reins detect manual edits. The results arrive through the run subscription, like any other
  // update.
  const queryFn = async ({ signal }: { signal: AbortSignal }) => {
    await new Promise((resolve) => setTimeout(resolve, POST_RENDER_DELAY_MS));
    return api.runs.list(TO_REVIEW_FILTER, { signal });
  };
  useQuery({ queryKey: ['edits'], queryFn, refetchOnWindowFocus: true });
  const [runsToMerge, setRunsToMerge] = useState<RunSummary[]>();
  const canControl = useCanControl();
  const mergeGroups = [
    ...Map.groupBy(
      // A run that has a pull request is merged through that pull request.
      runs.filter(({ target, following }) => target && !following?.url),
      ({ project, target }) => `${project} ${target}`,
    ),
  ].filter(([, group]) => group.length > 1);

  const buttons = mergeGroups.map(([key, group]) => {
    const cleanRunCount = group.filter(isCleanSuccess).length;
    const { project = '', target } = group[0] ?? {};
    return (
      <Button key={key} onClick={() => setRunsToMerge(group.toReversed())}>
        <GitMerge />
        <span className="max-w-64 truncate text-ink">
          Merge {cleanRunCount > 1 ? cleanRunCount : 'several'} into {target}
          {mergeGroups.length > 1 && ` of ${getBaseName(project)}`}…
        </span>
      </Button>
    );
  });
  const aside = (
    <span className="flex flex-wrap items-center justify-end gap-2">
      {canControl && buttons.length > 0 ? buttons : pluralize(runs.length, 'run')}
    </span>
  );
  return (
    <>
      {runs.length > 0 && (
        <Section title="Ready to review" aside={aside}>
          <RunList runs={runs} />
          {runs.length === TO_REVIEW_FILTER.limit && (
            <p className="mt-2 text-xs text-soft">Older ones are in History.</p>
          )}
        </Section>
      )}
      <Suspense>
        {runsToMerge && <BulkMergeDialog runs={runsToMerge} onClose={() => setRunsToMerge(undefined)} />}
      </Suspense>
    </>
  );
}
