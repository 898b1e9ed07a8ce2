import { type CheckResult, flattenPhases, type PhaseState, summarizeRun } from '@reins/shared-types';
import { EmptyState, Section } from '../ui/Layout.tsx';
import { useRun } from './feed.ts';
import { ChangeList } from './steering/CorrectionDialog.tsx';
import { CheckRow, OutputBlock } from './transcript/TranscriptRow.tsx';
import { useEntry } from './transcript/use-entry.ts';

const MAX_GROUPS = 100;

export function CheckResultRow({ position }: { position: number }) {
  const body = useEntry(position)?.body;
  return body?.kind === 'check' && <CheckRow {...body} entry={position} />;
}

export function CheckOutput({ position }: { position?: number }) {
  const body = useEntry(position)?.body;
  return (
    body?.kind === 'check' && (
      <OutputBlock startsAtEnd isCompact>
        {body.result?.text ?? ''}
      </OutputBlock>
    )
  );
}

const FINAL_CHECKS_TITLE = 'At the end';

function getGroupTitle(path: string, { attempt, purpose }: CheckResult, attemptCount: number): string {
  if (path === '') return purpose === 'check' || purpose === 'audit' ? FINAL_CHECKS_TITLE : 'At the start';
  if (attempt === 0) return `${path} · at its start`;
  return attemptCount > 1 ? `${path} · attempt ${attempt}` : path;
}

/** Lists every executed check, latest first, and every denied tool call. */
export function ChecksPanel({ phase }: { phase: PhaseState }) {
  const run = useRun();
  const groups = flattenPhases(phase)
    .flatMap(({ path, checks, attempts }) => [
      ...Map.groupBy(checks, (check) => getGroupTitle(path, check, attempts.length)),
    ])
    .sort(([left], [right]) => Number(left === FINAL_CHECKS_TITLE) - Number(right === FINAL_CHECKS_TITLE));
  return (
    <div className="space-y-4">
      {groups.length === 0 &&
        (summarizeRun(run).unchecked ? (
          <EmptyState title="This run is unchecked">
            Give the next one a check, such as your test command, and Reins will run it itself.
          </EmptyState>
        ) : (
          <EmptyState title="No check has run here yet">
            Reins runs the checks when the agent says that it is done.
          </EmptyState>
        ))}
      {run.corrections?.[0] && (
        <Section title="Corrected during the run">
          <ChangeList changes={run.corrections} />
        </Section>
      )}
      {groups
        .slice(-MAX_GROUPS)
        .toReversed()
        .map(([title, results]) => (
          <Section key={title} title={title}>
            {results.map(({ entry }) => (
              <CheckResultRow key={entry} position={entry} />
            ))}
          </Section>
        ))}
      {run.denials.length > 0 && (
        <Section title="Refused tool calls">
          <ul className="space-y-1">
            {[...run.denials.entries()].map(([index, { tool, subject, reason }]) => (
              <li key={index} className="wrap-anywhere">
                <span className="font-medium">{tool}</span> <span className="font-mono text-xs">{subject}</span>{' '}
                <span className="text-soft">· {reason}</span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}
