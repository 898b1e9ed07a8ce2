import type { SpendReport } from '@reins/shared-types';
import { useState } from 'react';
import { formatDay, getLocalMidnight } from '../ui/date-format.ts';

export interface CostFormatProps {
  formatUsd(costUsd: number): string;
}

interface MeterProps {
  fraction: number;
  className?: string;
  isWarning?: boolean;
}

export function Meter({ fraction, className = '', isWarning }: MeterProps) {
  return (
    <div className={`h-1 overflow-hidden rounded-full bg-line ${className}`}>
      <div
        className={`h-full rounded-full ${isWarning ? 'bg-warn' : 'bg-accent'}`}
        style={{ width: `${Math.min(1, fraction) * 100}%` }}
      />
    </div>
  );
}

/** A bar for each day. The caption names the day under the pointer, or else the most expensive one. */
export function DailyCostChart({ days, formatUsd }: Pick<SpendReport, 'days'> & CostFormatProps) {
  const [hoveredDay, setHoveredDay] = useState<string>();
  const maxCostUsd = Math.max(...days.map(({ costUsd }) => costUsd));
  const captionEntry = days.find(({ day, costUsd }) => (hoveredDay ? day === hoveredDay : costUsd === maxCostUsd));
  const formatDayLabel = (day = '') => formatDay(getLocalMidnight(day));
  return (
    <div className="space-y-1 text-xs text-soft tabular-nums">
      <p>
        <span className="font-medium text-ink">{formatUsd(captionEntry?.costUsd ?? 0)}</span> on{' '}
        {formatDayLabel(captionEntry?.day ?? days[0]?.day)}
        {!hoveredDay && ', the most'}
      </p>
      <ol className="flex h-36 border-b border-edge" onPointerLeave={() => setHoveredDay(undefined)}>
        {days.map(({ day, costUsd }) => (
          <li
            key={day}
            aria-label={`${formatDayLabel(day)}: ${formatUsd(costUsd)}`}
            className="flex flex-1 items-end justify-center hover:bg-panel"
            onPointerEnter={() => setHoveredDay(day)}
          >
            {costUsd > 0 && (
              <div
                className="min-h-px w-4/5 rounded-t-xs bg-accent"
                style={{ height: `${(costUsd / maxCostUsd) * 100}%` }}
              />
            )}
          </li>
        ))}
      </ol>
      <p className="flex justify-between">
        <span>{formatDayLabel(days[0]?.day)}</span> Today
      </p>
    </div>
  );
}

type CostRow = SpendReport['models'][number] & { onOpen?(): void };

/** `rows` must be sorted by `costUsd` in descending order. */
export function CostBreakdown({ rows, formatUsd }: { rows: CostRow[] } & CostFormatProps) {
  return (
    <ul className="space-y-2.5">
      {rows.map(({ name, costUsd, onOpen }) => (
        <li key={name} className="space-y-1">
          <p className="flex justify-between gap-3 tabular-nums">
            {onOpen ? (
              <button type="button" title="Show its runs" className="truncate hover:underline" onClick={onOpen}>
                {name}
              </button>
            ) : (
              <span title={name} className="truncate">
                {name}
              </span>
            )}{' '}
            {formatUsd(costUsd)}
          </p>
          <Meter fraction={costUsd / (rows[0]?.costUsd ?? 1)} />
        </li>
      ))}
    </ul>
  );
}
