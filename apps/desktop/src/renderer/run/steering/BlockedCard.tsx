import {
  allowsBlockAction,
  BLOCK_RULES,
  type Block,
  findBlockedItem,
  getLatestAgent,
  resolveAgentModel,
} from '@reins/shared-types';
import { useState } from 'react';
import { openSettings } from '../../app/screen.ts';
import { useCanControl } from '../../connection/about.ts';
import { api } from '../../connection/api.ts';
import { isDesktop } from '../../connection/is-desktop.ts';
import { useMessageDraft } from '../../message/draft.ts';
import { ModelField } from '../../projects/ModelField.tsx';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { InlineCodeText } from '../../ui/InlineCodeText.tsx';
import { useRun } from '../feed.ts';
import { AcceptSecretsButton } from '../report/AcceptSecretsButton.tsx';
import { AgentReply } from '../transcript/AgentReply.tsx';
import { OutputBlock } from '../transcript/TranscriptRow.tsx';
import { useEntry } from '../transcript/use-entry.ts';
import { AttachButton } from './AttachButton.tsx';
import { ConfigChangesNotice, CorrectionDialog } from './CorrectionDialog.tsx';
import { StatusCard } from './StatusCard.tsx';
import type { RunControls } from './use-controls.ts';

function BlockEvidence({ position }: { position?: number }) {
  const body = useEntry(position)?.body;
  if (body?.kind === 'result') return <AgentReply text={body.text} />;
  return body?.kind === 'check' && body.result?.text.trim() ? (
    <OutputBlock startsAtEnd isCompact>
      {body.result.text}
    </OutputBlock>
  ) : null;
}

interface Props {
  block: Block;
  controls: RunControls;
  isCompact: boolean;
  onSelect(path: string): void;
}

export function BlockedCard({ block, controls, isCompact, onSelect }: Props) {
  const run = useRun();
  const { id, budget, root } = run;
  const { draftKey } = controls;
  const hasGuidance = !useMessageDraft(draftKey).isEmpty;
  const { headline, resumeLabel } = BLOCK_RULES[block.reason];
  const item = findBlockedItem(run, block);
  const title = [headline, item && (item.title ?? item.id)].filter(Boolean).join(': ');
  const [requiresBudget, requiresModel] = [allowsBlockAction(block, 'budget'), allowsBlockAction(block, 'model')];
  const [inputValue, setInputValue] = useState(
    requiresBudget
      ? String(Math.ceil(Math.max(budget, root.usage.costUsd) * 2))
      : resolveAgentModel(getLatestAgent(run, block.path), 'standard'),
  );
  const overrides = {
    ...(requiresBudget && { budget: Number(inputValue.replace('$', '')) }),
    ...(requiresModel && { model: inputValue }),
  };
  const resumeRun = () => controls.send({ type: 'resume', ...overrides });
  const canControl = useCanControl();
  const [isCorrecting, setCorrecting] = useState(false);
  // Offer a correction only when the whole run is blocked. Otherwise other items may still be using the old commands.
  const canCorrect = allowsBlockAction(block, 'correct') && run.status === 'blocked';
  const skipTargetLabel = controls.item || item ? 'this item' : 'this phase';

  const actions = (
    <>
      {requiresModel && (
        <Field label="Model" isInline>
          <ModelField
            className="picker w-44"
            agent={run.agent}
            project={run.spec.project}
            value={inputValue}
            onChange={setInputValue}
          />
        </Field>
      )}
      {requiresBudget && (
        <label className="flex items-center gap-2">
          New budget, $
          <input
            className="field h-7 w-24"
            value={inputValue}
            onChange={({ target }) => setInputValue(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && resumeRun()}
          />
        </label>
      )}
      <Button variant="primary" disabled={controls.phase !== 'blocked'} onClick={resumeRun}>
        {resumeLabel ?? (hasGuidance ? 'Guide and retry' : 'Retry')}
      </Button>
      {block.secrets && <AcceptSecretsButton findingIds={block.secrets} item={controls.item || undefined} />}
      {canCorrect && <Button onClick={() => setCorrecting(true)}>Correct the commands</Button>}
      {isCorrecting && <CorrectionDialog draftKey={draftKey} onClose={() => setCorrecting(false)} />}
      {allowsBlockAction(block, 'settings') && isDesktop && (
        <Button onClick={() => openSettings('Limits')}>Open settings</Button>
      )}
      {allowsBlockAction(block, 'skip') && (
        <ActionButton action={() => api.runs.skip({ id, item: controls.item || undefined })}>
          Skip {block.reason === 'setup' ? 'setup' : skipTargetLabel}
        </ActionButton>
      )}
      {item && !controls.item && <Button onClick={() => onSelect(item.path)}>Open the item</Button>}
      <AttachButton />
    </>
  );
  if (isCompact) return <StatusCard label="Needs you" status="blocked" title={title} actions={actions} />;
  return (
    <StatusCard label="Needs you" status="blocked" title={title} actions={actions}>
      <p>
        <InlineCodeText>{block.message}</InlineCodeText>
      </p>
      {run.status === 'blocked' && canControl && <ConfigChangesNotice draftKey={draftKey} />}
      <BlockEvidence position={block.evidence} />
    </StatusCard>
  );
}
