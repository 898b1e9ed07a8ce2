import { formatCost, formatDollars, pluralize, type SpendReport } from '@reins/shared-types';
import { navigateTo } from '../app/screen.ts';
import { setUiState, useUiStateField } from '../app/view-store.ts';
import { queries } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { getProjectLabel } from '../projects/list.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState, LoadingState, Page, Section } from '../ui/Layout.tsx';
import { Select } from '../ui/Select.tsx';
import { CostBreakdown, type CostFormatProps, DailyCostChart, Meter } from './charts.tsx';

const RANGE_DAY_COUNTS = [7, 30, 90, 365];
const MAX_VISIBLE_PHASES = 40;
const POLL_INTERVAL_MS = 3000;

const sumColumn = <Key extends string>(rows: Record<NoInfer<Key>, number>[], key: Key) =>
  rows.reduce((total, row) => total + row[key], 0);
const formatPercent = (numerator: number, denominator: number) =>
  denominator > 0 ? `${Math.round((numerator / denominator) * 100)}%` : '–';

function showProjectRuns(project: string) {
  setUiState('history text', '');
  setUiState('history project', project);
  navigateTo({ name: 'history' });
}

function PhaseCostTable({ phases, formatUsd }: Pick<SpendReport, 'phases'> & CostFormatProps) {
  return (
    <table className="w-full text-right tabular-nums">
      <thead className="text-xs text-soft">
        <tr className="*:pb-1.5 *:font-medium">
          <th className="text-left">Phase</th>
          <th>Tried</th>
          <th>Passed first time</th>
          <th>Retries cost</th>
        </tr>
      </thead>
      <tbody>
        {phases
          .slice(0, MAX_VISIBLE_PHASES)
          .map(({ workflow, phase, tried: triedCount, passed: passedCount, retryUsd }) => (
            <tr key={`${workflow} ${phase}`} className="border-t *:py-1.5">
              <td className="text-left wrap-anywhere">
                {phase} <span className="text-soft">in {workflow}</span>
              </td>
              <td>{triedCount}</td>
              <td>
                <div className="flex items-center justify-end gap-2">
                  <Meter fraction={passedCount / (triedCount || 1)} className="w-24 max-md:hidden" />
                  <span className="w-10">{formatPercent(passedCount, triedCount)}</span>
                </div>
              </td>
              <td>{formatUsd(retryUsd)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function CostReport({ days, projects, models, phases, unpricedRuns, estimatedUsd }: SpendReport) {
  const formatUsd = (costUsd: number) => formatCost({ costUsd, estimatedUsd });
  const unpricedNote =
    unpricedRuns > 0 && `Costs that are unknown, in ${pluralize(unpricedRuns, 'run')}, are left out.`;
  const totalUsd = sumColumn(days, 'costUsd');
  if (totalUsd === 0) {
    return (
      <EmptyState title={unpricedRuns > 0 ? 'No cost is known for these days' : 'Nothing was spent in these days'}>
        What runs cost is added up here. The demo is not counted. {unpricedNote}
        <Button onClick={() => navigateTo({ name: 'new' })}>Start a run</Button>
      </EmptyState>
    );
  }
  const totalRetryUsd = sumColumn(phases, 'retryUsd');
  const metrics = {
    Spent: formatCost({ costUsd: totalUsd, estimatedUsd, unpriced: unpricedRuns }),
    Today: formatUsd(days.at(-1)?.costUsd ?? 0),
    [`Retries, ${formatPercent(totalRetryUsd, totalUsd)} of it`]: formatUsd(totalRetryUsd),
    'Passed first time': formatPercent(sumColumn(phases, 'passed'), sumColumn(phases, 'tried')),
  };
  const paths = projects.map(({ name }) => name);
  return (
    <>
      <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
        {Object.entries(metrics).map(([label, value]) => (
          <div key={label} className="rounded-lg border px-3 py-2.5">
            <dt className="text-xs text-soft">{label}</dt>
            <dd className="text-xl font-semibold tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <Section title="By day">
        <DailyCostChart days={days} formatUsd={formatUsd} />
      </Section>
      <div className="grid gap-x-10 gap-y-6 md:grid-cols-2">
        <Section title="By project">
          <CostBreakdown
            formatUsd={formatUsd}
            rows={projects.map(({ name, costUsd }) => ({
              name: getProjectLabel(name, paths),
              costUsd,
              onOpen: () => showProjectRuns(name),
            }))}
          />
        </Section>
        <Section title="By model">
          <CostBreakdown rows={models} formatUsd={formatUsd} />
        </Section>
      </div>
      {phases.length > 0 && (
        <Section
          title="Attempts"
          aside={phases.length > MAX_VISIBLE_PHASES && `The ${MAX_VISIBLE_PHASES} whose retries cost most`}
        >
          <PhaseCostTable phases={phases} formatUsd={formatUsd} />
        </Section>
      )}
      <p className="text-xs text-soft">
        Dollar figures are estimates. Runs that were deleted still count. {unpricedNote}{' '}
        {estimatedUsd &&
          `About ${formatDollars(estimatedUsd)} is for tokens whose agent reports no dollars. Give it a price in Settings.`}
      </p>
    </>
  );
}

export default function CostScreen() {
  const rangeField = useUiStateField('spend days', '30');
  const { data, error } = useLatestResult(
    queries.history.spend.queryOptions({
      input: { days: Number(rangeField.value) },
      refetchInterval: POLL_INTERVAL_MS,
    }),
  );
  const rangeSelect = (
    <Select
      aria-label="Range"
      className="picker"
      options={RANGE_DAY_COUNTS.map((dayCount) => ({ value: `${dayCount}`, label: `Last ${dayCount} days` }))}
      {...rangeField}
    />
  );
  return (
    <Page title="Cost" actions={rangeSelect}>
      {data ? <CostReport {...data} /> : <LoadingState error={error} />}
    </Page>
  );
}
