import { type CheckRun, type FinalCheck, formatCheckRun } from '@reins/shared-types';
import { useState } from 'react';
import { Section } from '../../ui/Layout.tsx';
import { CheckIcon } from '../../ui/Status.tsx';
import { CheckOutput } from '../ChecksPanel.tsx';

const GRID_CLASS_NAME = 'grid grid-cols-[1fr_9rem_9rem] items-center gap-x-3 max-md:grid-cols-2';

function FinalCheckRow({ label, before: baselineRun, after: finalRun }: FinalCheck) {
  const [expandedPosition, setExpandedPosition] = useState<number>();
  const renderCell = (columnLabel: string, run?: CheckRun) =>
    run ? (
      <button
        type="button"
        aria-label={`${columnLabel}: ${formatCheckRun(run)}`}
        aria-expanded={expandedPosition === run.entry}
        title="Show its output"
        className="flex h-7 items-center gap-1.5 tabular-nums hover:underline max-md:h-10"
        onClick={() => setExpandedPosition(expandedPosition === run.entry ? undefined : run.entry)}
      >
        <CheckIcon passed={run.passed} /> {formatCheckRun(run)}
      </button>
    ) : (
      <span className="text-soft">{formatCheckRun(run)}</span>
    );
  return (
    <li className="px-3 py-1">
      <div className={GRID_CLASS_NAME}>
        <span className="py-1 font-mono text-xs wrap-anywhere max-md:col-span-2">{label}</span>
        {renderCell('Before', baselineRun)}
        {renderCell('After', finalRun)}
      </div>
      {expandedPosition !== undefined && <CheckOutput position={expandedPosition} />}
    </li>
  );
}

/** Each check's baseline and final result. Clicking a result shows its output. */
export function FinalChecks({ checks }: { checks: FinalCheck[] }) {
  return (
    <Section title="Checks">
      <ul className="divide-y rounded-lg border">
        <li aria-hidden className={`${GRID_CLASS_NAME} px-3 py-1.5 text-xs text-soft`}>
          <span className="max-md:hidden">Command</span>
          <span>Before</span>
          <span>After</span>
        </li>
        {[...checks.entries()].map(([index, check]) => (
          <FinalCheckRow key={index} {...check} />
        ))}
      </ul>
    </Section>
  );
}
