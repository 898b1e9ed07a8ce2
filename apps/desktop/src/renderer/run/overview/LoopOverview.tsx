import {
  describeIteration,
  formatCostLabel,
  formatRemainingCalls,
  getLoopOverview,
  isFinalStatus,
  type PhaseState,
} from '@reins/shared-types';
import { useNow } from '../../app/hooks.ts';
import { queries } from '../../connection/api.ts';
import { useLatestResult } from '../../connection/queries.ts';
import { Checklist } from '../../ui/Checklist.tsx';
import { LineCounts } from '../../ui/Diff.tsx';
import { Section } from '../../ui/Layout.tsx';
import { StatusIcon, StatusLabel } from '../../ui/Status.tsx';
import { useRun } from '../feed.ts';

const MAX_VISIBLE_ITERATIONS = 200;

/** Shows the loop's three exit conditions, its circuit breaker and the remaining hourly calls. */
export function ExitConditions({ loop }: { loop: PhaseState }) {
  const run = useRun();
  const now = useNow();
  const { exitConditions, breakerState, doneCount, requiredCount } = getLoopOverview(run, loop, now);
  const queryKey = ['limits', loop.children.length, loop.children.at(-1)?.session?.id];
  const { data: limits } = useLatestResult(queries.limits.queryOptions({ queryKey, refetchInterval: 10_000 }));
  return (
    <section
      aria-label="Exit conditions"
      className="flex shrink-0 flex-wrap items-center gap-x-4 gap-y-1 border-b bg-panel px-5 py-1.5"
    >
      {exitConditions.map(({ label, isMet }) => (
        <span key={label} className={isMet ? '' : 'text-soft'}>
          <StatusLabel status={isMet ? 'succeeded' : 'pending'} label={label} />
          <span className="sr-only">{isMet ? ': yes' : ': not yet'}</span>
        </span>
      ))}
      <span className="ml-auto text-xs text-soft tabular-nums">
        {requiredCount > 0 && `${doneCount} of ${requiredCount} tasks`}
        {!isFinalStatus(loop.status) &&
          `${requiredCount > 0 ? ' · ' : ''}Breaker ${breakerState} · Calls left this hour: ${limits ? formatRemainingCalls(run, limits) : '…'}`}
      </span>
    </section>
  );
}

export function LoopOverview({ loop, onSelect }: { loop: PhaseState; onSelect(path: string): void }) {
  const { tasks, doneCount, requiredCount, iterations, maxIterations } = getLoopOverview(useRun(), loop, 0);
  return (
    <div className={`grid gap-6 ${tasks.length > 0 ? 'lg:grid-cols-2' : ''}`}>
      {tasks.length > 0 && (
        <Section title={`Tasks: ${doneCount} of ${requiredCount} done`}>
          <Checklist tasks={tasks} />
        </Section>
      )}
      <Section title={`Iterations: ${iterations.length} of at most ${maxIterations}`}>
        {iterations
          .slice(-MAX_VISIBLE_ITERATIONS)
          .toReversed()
          .map((iteration) => (
            <button
              key={iteration.id}
              type="button"
              className="-mx-2 flex h-7 w-full items-center gap-2 rounded-md px-2 text-left tabular-nums hover:bg-hover"
              onClick={() => onSelect(iteration.path)}
            >
              <StatusIcon status={iteration.review?.checked === false ? 'failed' : iteration.status} />
              <span className="min-w-4 font-medium">{iteration.id}</span>
              <span className="flex-1 truncate text-soft">{describeIteration(iteration)}</span>
              {iteration.size && <LineCounts {...iteration.size} />}
              <span className="min-w-12 text-right text-xs text-soft">{formatCostLabel(iteration.usage)}</span>
            </button>
          ))}
      </Section>
    </div>
  );
}
