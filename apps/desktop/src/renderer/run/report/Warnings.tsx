import {
  formatFlagLabels,
  formatPreservedWork,
  formatRetainedFiles,
  getOutcome,
  listOpenSecrets,
  type RunFlag,
  type RunReport,
} from '@reins/shared-types';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { DiffLines } from '../../ui/Diff.tsx';
import { InlineCodeText } from '../../ui/InlineCodeText.tsx';
import { CheckResultRow } from '../ChecksPanel.tsx';
import { useRun } from '../feed.ts';
import { AcceptSecretsButton } from './AcceptSecretsButton.tsx';

function WarningItem({ title, message, children }: { title: string; message: string; children?: ReactNode }) {
  return (
    <li className="flex gap-2 px-3 py-2.5">
      <TriangleAlert className="mt-0.5 text-warn" />
      <div className="min-w-0 flex-1 space-y-1.5 wrap-anywhere">
        <p>
          <span className="font-semibold">{title}.</span> <InlineCodeText>{message}</InlineCodeText>
        </p>
        {children}
      </div>
    </li>
  );
}

export const FlagLines = ({ lines }: Pick<RunFlag, 'lines'>) => lines && <DiffLines lines={lines.split('\n')} />;

function SecretActions() {
  const run = useRun();
  if (getOutcome(run)) return null;
  return (
    <>
      {run.spec.worktree && (
        <p className="text-soft">
          No merge or push carries a secret until you accept it. To have it removed, send a follow-up.
        </p>
      )}
      <AcceptSecretsButton findingIds={listOpenSecrets(run).map(({ id }) => id)} />
    </>
  );
}

/** Lists the warnings that the user should review before trusting the result. */
export function Warnings({ report }: { report: RunReport }) {
  const { flags, kept, retained, uncheckedBecause, auditNotes, block, status, failing } = report;
  const failureMessage = status === 'failed' && block?.reason !== 'check-changed' && block?.message;
  if (!failureMessage && !uncheckedBecause && flags.length + kept.length + retained.length + auditNotes.length === 0)
    return null;
  return (
    <ul aria-label="Warnings" className="divide-y divide-warn/25 rounded-lg border border-warn/50 bg-warn/6">
      {failureMessage && <WarningItem title="Failed" message={failureMessage} />}
      {uncheckedBecause && <WarningItem title={failing ? 'Checks fail' : 'Unchecked'} message={uncheckedBecause} />}
      {flags.map((flag) => (
        <WarningItem key={flag.message} title={formatFlagLabels([flag])} message={flag.message}>
          <FlagLines lines={flag.lines} />
          {flag.kind === 'secret-committed' && <SecretActions />}
          {flag.evidence !== undefined && <CheckResultRow position={flag.evidence} />}
        </WarningItem>
      ))}
      {kept.map((preservedWork) => (
        <WarningItem key={preservedWork.ref} title="Work left out" message={formatPreservedWork(preservedWork)} />
      ))}
      {retained.map((files) => (
        <WarningItem key={files.directory} title="Files retained" message={formatRetainedFiles(files)} />
      ))}
      {auditNotes.map((note) => (
        <WarningItem key={note} title="Not audited" message={note} />
      ))}
    </ul>
  );
}
