import {
  findPhase,
  flattenPhases,
  formatCost,
  formatDuration,
  formatTokens,
  isFinalStatus,
  isWithinPhase,
  type PhaseState,
  type TimelineSpan,
} from '@reins/shared-types';
import { useNow } from '../../app/hooks.ts';
import { queries } from '../../connection/api.ts';
import { useLatestResult } from '../../connection/queries.ts';
import { LoadingState, Section } from '../../ui/Layout.tsx';
import { useRun } from '../feed.ts';
import { createTimeScale } from './scale.ts';

const MAX_ROWS = 250;
const REFRESH_INTERVAL_MS = 2000;
const GRID_CLASS_NAME =
  'grid grid-cols-[minmax(0,11rem)_1fr_3.5rem_3.5rem] items-center gap-x-3 max-md:grid-cols-[7rem_1fr_3rem_3rem] max-md:gap-x-1.5';
const BAR_CLASS_NAMES = {
  phase: 'h-3 bg-accent',
  attempt: 'h-2 bg-accent/55',
  check: 'h-2 bg-good',
  wait: 'h-2 border border-dashed border-warn bg-warn/20',
};

const getSpanDepth = ({ path, kind }: TimelineSpan) => (path ? path.split('/').length - (kind === 'phase' ? 1 : 0) : 0);

/** Returns the spans to render, grouped by phase. Drops the deepest levels while there are more than `MAX_ROWS`. */
function selectVisibleSpans(spans: TimelineSpan[], phase: PhaseState): TimelineSpan[] {
  const indexByPath = new Map(flattenPhases(phase).map(({ path }, index) => [path, index]));
  let rows = spans.filter(({ path }) => indexByPath.has(path));
  const maxDepth = Math.max(...new Set(rows.map(getSpanDepth)));
  for (let depth = maxDepth; rows.length > MAX_ROWS && depth > phase.path.split('/').length; depth--) {
    rows = rows.filter((span) => getSpanDepth(span) < depth);
  }
  const rootSpans = rows.filter(({ path }) => path === '');
  const sortedSpans = rows
    .filter(({ path }) => path !== '')
    .sort((left, right) => (indexByPath.get(left.path) ?? 0) - (indexByPath.get(right.path) ?? 0));
  // Inserts the run-level setup and wait spans in chronological order.
  for (const span of rootSpans)
    sortedSpans.splice(sortedSpans.findLastIndex(({ from }) => from <= span.from) + 1, 0, span);
  return sortedSpans;
}

interface StepChartProps {
  title: string;
  maxValue: number;
  points: [x: number, value: number][];
  note: string;
}

function StepChart({ title, maxValue, points, note }: StepChartProps) {
  const pathData = `M0 100${points.map(([x, value]) => `H${x.toFixed(2)}V${(100 - (value / (maxValue || 1)) * 98).toFixed(2)}`).join('')}H100`;
  return (
    <div className={`${GRID_CLASS_NAME} pt-3`}>
      <span>{title}</span>
      <svg
        role="img"
        aria-label={`${title}: ${note}`}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="h-14 w-full rounded-xs bg-panel"
      >
        <path d={`${pathData}V100z`} className="fill-accent/15" />
        <path d={pathData} vectorEffect="non-scaling-stroke" className="fill-none stroke-accent stroke-[1.5]" />
      </svg>
      <span className="col-span-2 text-right text-xs text-soft">{note}</span>
    </div>
  );
}

export function Timeline({ phase }: { phase: PhaseState }) {
  const { id, root, status } = useRun();
  const now = useNow(REFRESH_INTERVAL_MS);
  const refetchInterval = !isFinalStatus(status) && REFRESH_INTERVAL_MS;
  const { data, error } = useLatestResult(
    queries.runs.timeline.queryOptions({ input: { id }, queryKey: ['timeline', id, status], refetchInterval }),
  );
  if (!data) return <LoadingState error={error} />;
  const rows = selectVisibleSpans(data.spans, phase);
  if (rows.length === 0) return <p className="text-soft">This has not started yet.</p>;

  const endTime = (isFinalStatus(status) && root.endedAt) || Math.max(now, ...rows.map((span) => span.to ?? span.from));
  const rangeStart = Math.min(...rows.map((span) => span.from));
  const rangeEnd = Math.max(...rows.map((span) => span.to ?? endTime));
  const waits = data.spans.filter(({ kind }) => kind === 'wait');
  const phaseWaits = waits.filter(({ path }) => isWithinPhase(phase.path, path));
  const { toPercent, isCompressed } = createTimeScale(rangeStart, rangeEnd, phaseWaits);
  const readings = data.readings.filter(({ at: timestamp }) => timestamp >= rangeStart && timestamp <= rangeEnd);
  const peakReading = readings.toSorted((left, right) => right.contextTokens - left.contextTokens)[0];
  const spentUsd = (phase === root ? root.usage.costUsd : readings.at(-1)?.costUsd) ?? 0;
  const notes = [
    `${formatDuration(rangeEnd - rangeStart)} with waits`,
    isCompressed && 'long waits are drawn shorter',
    rows.length > MAX_ROWS && `the last ${MAX_ROWS} rows`,
  ];

  return (
    <Section title="Timeline" aside={notes.filter(Boolean).join(' · ')}>
      <ol className="tabular-nums">
        {[...rows.slice(-MAX_ROWS).entries()].map(([index, span]) => (
          <li key={index} className={`${GRID_CLASS_NAME} h-6 hover:bg-panel`}>
            <span
              title={span.label}
              className={`truncate ${span.kind === 'phase' ? 'font-medium' : 'text-xs text-soft'}`}
              style={{ paddingLeft: getSpanDepth(span) * 10 }}
            >
              {span.kind === 'phase' ? span.path.split('/').at(-1) : span.label}
              {span.failed && <span className="text-bad"> failed</span>}
            </span>
            <span className="relative flex">
              <span
                className={`min-w-0.5 rounded-xs ${BAR_CLASS_NAMES[span.kind]} ${span.failed ? 'bg-bad!' : ''}`}
                style={{
                  marginLeft: `${toPercent(span.from)}%`,
                  width: `${toPercent(span.to ?? endTime) - toPercent(span.from)}%`,
                }}
              />
              {span.kind !== 'wait' &&
                waits
                  .filter(
                    (wait) =>
                      isWithinPhase(span.path, wait.path) && wait.from >= span.from && wait.from < (span.to ?? endTime),
                  )
                  .map((wait) => (
                    // Fade the part of the bar that was spent waiting.
                    <span
                      key={`${wait.path} ${wait.from}`}
                      className="absolute inset-y-0 bg-page/75"
                      style={{
                        left: `${toPercent(wait.from)}%`,
                        width: `${toPercent(Math.min(wait.to ?? endTime, span.to ?? endTime)) - toPercent(wait.from)}%`,
                      }}
                    />
                  ))}
            </span>
            <span className="text-right text-xs text-soft">{formatDuration((span.to ?? endTime) - span.from)}</span>
            <span className="text-right text-xs">
              {span.costUsd > 0 &&
                formatCost({ costUsd: span.costUsd, estimatedUsd: findPhase(root, span.path)?.usage.estimatedUsd })}
            </span>
          </li>
        ))}
      </ol>
      {peakReading && (
        <>
          <StepChart
            title="The run's cost"
            maxValue={spentUsd}
            points={readings.map(({ at: timestamp, costUsd }) => [toPercent(timestamp), costUsd])}
            note={formatCost({ ...phase.usage, costUsd: spentUsd })}
          />
          <StepChart
            title="Context window"
            maxValue={Math.max(1, peakReading.contextTokens, peakReading.contextWindow ?? 0)}
            points={readings.map(({ at: timestamp, contextTokens }) => [toPercent(timestamp), contextTokens])}
            note={`at most ${formatTokens(peakReading.contextTokens)}${peakReading.contextWindow ? ` of ${formatTokens(peakReading.contextWindow)}` : ' tokens'}`}
          />
        </>
      )}
    </Section>
  );
}
