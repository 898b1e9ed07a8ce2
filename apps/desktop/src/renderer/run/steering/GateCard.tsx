import { type Block, getBlockHeadline } from '@reins/shared-types';
import { focusOnMount, useAction } from '../../app/hooks.ts';
import { setDraft, useDraft } from '../../app/view-store.ts';
import { api } from '../../connection/api.ts';
import { Button } from '../../ui/Button.tsx';
import { InlineCodeText } from '../../ui/InlineCodeText.tsx';
import { Section } from '../../ui/Layout.tsx';
import { CheckOutput } from '../ChecksPanel.tsx';
import { useRun } from '../feed.ts';
import { FlagLines } from '../report/Warnings.tsx';
import { AgentReply } from '../transcript/AgentReply.tsx';
import { StructuredValue } from '../transcript/StructuredValue.tsx';
import { useEntry } from '../transcript/use-entry.ts';
import { AttachButton } from './AttachButton.tsx';
import { StatusCard } from './StatusCard.tsx';

const SUBMIT_LABELS: Record<string, string> = { edit: 'Approve as edited', comment: 'Send it back' };

interface Props {
  block: Block;
  item?: string;
  isCompact: boolean;
  onReview?(): void;
}

/** Shows the run's changes to a check, and the output of the original and the modified check. */
function CheckComparison({ block }: { block: Block }) {
  const { audit } = useRun().change;
  const sides = [
    ['As it was at the start: failed', block.evidence],
    ['As it is now: passed', audit?.dispute?.now],
  ] as const;
  return (
    <>
      <FlagLines lines={audit?.flags.find(({ kind }) => kind === 'check-changed')?.lines} />
      <div className="grid gap-2 md:grid-cols-2">
        {sides.map(([title, position]) => (
          <Section key={title} title={title}>
            <CheckOutput position={position} />
          </Section>
        ))}
      </div>
    </>
  );
}

/** A plan or a change that awaits the user's decision: approve, edit or reject. */
export function GateCard({ block, item, isCompact, onReview }: Props) {
  const { id } = useRun();
  const [isPending, runAction] = useAction();
  // Stored as a draft, so that a partly edited plan survives navigation to another screen.
  const draftKey = `gate ${id} ${block.path} ${block.evidence}`;
  const [inputMode, text] = [useDraft(`${draftKey} as`), useDraft(draftKey)];
  const isEditing = inputMode !== '';
  function updateDraft(nextMode: string, nextText = '') {
    setDraft(`${draftKey} as`, nextMode);
    setDraft(draftKey, nextText);
  }
  const body = useEntry(block.evidence)?.body;
  const result = body?.kind === 'result' ? body : undefined;
  const isCheckChange = block.reason === 'check-changed';

  function submitDecision() {
    if (inputMode === 'comment') return api.runs.reject({ id, item, comment: text });
    return api.runs.approve({ id, item, edited: isEditing ? text : undefined, seen: block.evidence });
  }
  const actions = (
    <>
      <Button
        variant={isCheckChange && !isEditing ? 'plain' : 'primary'}
        disabled={isPending || (isEditing && text.trim() === '')}
        onClick={() => runAction(submitDecision)}
      >
        {SUBMIT_LABELS[inputMode] ?? (isCheckChange ? 'Accept the new check' : 'Approve')}
      </Button>
      {isEditing && <Button onClick={() => updateDraft('')}>Cancel</Button>}
      {!isEditing && block.editable && result && <Button onClick={() => updateDraft('edit', result.text)}>Edit</Button>}
      {!isEditing && block.rejectable && (
        <Button onClick={() => updateDraft('comment')}>{isCheckChange ? 'Send it back…' : 'Reject…'}</Button>
      )}
      {onReview && (
        <Button variant="quiet" onClick={onReview}>
          Review the changes{' '}
        </Button>
      )}
      {!isEditing && <AttachButton />}
    </>
  );
  if (isCompact && !isEditing)
    return <StatusCard label="Needs you" status="blocked" title={getBlockHeadline(block)} actions={actions} />;
  return (
    <StatusCard label="Needs you" status="blocked" title={getBlockHeadline(block)} actions={actions} mode={inputMode}>
      {' '}
      <p>
        <InlineCodeText>{block.message}</InlineCodeText>
      </p>
      {isCheckChange && !isEditing && <CheckComparison block={block} />}
      {isEditing ? (
        <textarea
          ref={focusOnMount}
          aria-label={inputMode === 'edit' ? 'The plan' : 'What should change'}
          placeholder="What should change?"
          className={`field block resize-none ${inputMode === 'edit' ? 'h-[26vh] font-mono text-xs' : 'h-20'}`}
          value={text}
          onChange={({ target }) => updateDraft(inputMode, target.value)}
        />
      ) : (
        result && (
          <div className="rounded-md border bg-page p-3">
            {result.output ? <StructuredValue value={result.output} /> : <AgentReply text={result.text} />}
          </div>
        )
      )}
    </StatusCard>
  );
}
