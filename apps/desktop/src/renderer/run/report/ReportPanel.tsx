import {
  buildRunReport,
  formatCostLabel,
  formatDuration,
  getAgentLabel,
  getReportHeadline,
  isReopened,
  pluralize,
} from '@reins/shared-types';
import { useMemo } from 'react';
import { Attachments } from '../../message/Attachments.tsx';
import { ClampedText } from '../../ui/ClampedText.tsx';
import { LineCounts } from '../../ui/Diff.tsx';
import { Section } from '../../ui/Layout.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { useRun } from '../feed.ts';
import { Artifacts } from './Artifacts.tsx';
import { FinalChecks } from './FinalChecks.tsx';
import { Findings } from './Findings.tsx';
import { Warnings } from './Warnings.tsx';

/** The report of an ended run. Warnings are listed first. */
export default function ReportPanel({ onShowChanges }: { onShowChanges(): void }) {
  const state = useRun();
  const runReport = useMemo(() => buildRunReport(state), [state]);
  const { goal, title, size, checks, findings } = runReport;
  return (
    <div className="space-y-5">
      <Warnings report={runReport} />
      <Section title="Asked">
        <ClampedText>
          <p className="whitespace-pre-wrap wrap-anywhere">{goal || title}</p>{' '}
        </ClampedText>
        {!isReopened(state) && <Attachments className="mt-2" files={state.spec.said?.attachments} />}
        {runReport.exchanges.length > 0 && (
          <p className="mt-1 text-xs text-soft">
            And {pluralize(runReport.exchanges.length, 'follow-up')}, in Activity.
          </p>
        )}
      </Section>
      {runReport.report && getReportHeadline(runReport.report) && (
        <Section title={`${getAgentLabel(runReport.agent)} reports`}>
          <ClampedText>
            <Markdown>{runReport.report}</Markdown>
          </ClampedText>
        </Section>
      )}
      <Artifacts checks={checks} />
      {checks.length > 0 && <FinalChecks checks={checks} />}
      {findings.length > 0 && <Findings findings={findings} />}
      <Section title="Size and cost">
        <p className="flex flex-wrap items-baseline gap-x-2 tabular-nums">
          {size && size.files > 0 && (
            <>
              <button type="button" className="text-accent underline" onClick={onShowChanges}>
                {pluralize(size.files, 'file')}
              </button>
              <LineCounts {...size} /> ·
            </>
          )}
          {size?.files === 0 && <span>No file changed ·</span>}
          <span>
            {formatCostLabel(runReport)} · {formatDuration(runReport.workedMs)} of work ·{' '}
            {runReport.branch ? (
              <span className="font-mono text-xs wrap-anywhere">{runReport.branch}</span>
            ) : (
              'in your files, uncommitted'
            )}
          </span>
        </p>
      </Section>
    </div>
  );
}
