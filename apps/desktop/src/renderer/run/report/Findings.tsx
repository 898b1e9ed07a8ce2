import { buildFixPrompt, formatFindingLocation, isBlockingFinding, type ReviewFinding } from '@reins/shared-types';
import { useAction } from '../../app/hooks.ts';
import { useCanControl } from '../../connection/about.ts';
import { api } from '../../connection/api.ts';
import { Button } from '../../ui/Button.tsx';
import { InlineCodeText } from '../../ui/InlineCodeText.tsx';
import { Section } from '../../ui/Layout.tsx';
import { Tag } from '../../ui/Status.tsx';
import { useRun } from '../feed.ts';

export function Findings({ findings }: { findings: ReviewFinding[] }) {
  const { id, delivery } = useRun();
  const [isPending, runAction] = useAction();
  const canFix = useCanControl() && delivery.status !== 'discarded';
  return (
    <Section title="Findings of the review">
      <ul className="divide-y rounded-lg border">
        {[...findings.entries()].map(([index, finding]) => (
          <li key={index} className="flex items-start gap-3 px-3 py-2 max-md:flex-col max-md:gap-1.5">
            <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
              <p className="flex items-center gap-2">
                <Tag isWarning={isBlockingFinding(finding) && !finding.addressedBy}>
                  {finding.severity.toLowerCase()}
                </Tag>
                <span className="font-mono text-xs text-soft">{formatFindingLocation(finding)}</span>
              </p>
              <p>
                <InlineCodeText>{finding.reason}</InlineCodeText>
              </p>
              {finding.addressedBy && (
                <p className="text-xs text-soft">Worked on in {finding.addressedBy}, and not reviewed again.</p>
              )}
            </div>
            {canFix && !finding.addressedBy && (
              <Button
                disabled={isPending}
                onClick={() => runAction(() => api.runs.followUp({ id, text: buildFixPrompt(finding) }))}
              >
                Fix this
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
