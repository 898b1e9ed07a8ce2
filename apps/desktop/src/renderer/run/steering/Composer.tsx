import { getAgentLabel, getOutcome, isFinalStatus, type RunState } from '@reins/shared-types';
import { Check, Clock } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { isTouchDevice, useAction } from '../../app/hooks.ts';
import { useCommand } from '../../commands/registry.ts';
import { api } from '../../connection/api.ts';
import { clearSentDraft, sendMessage, useMessageDraft } from '../../message/draft.ts';
import { MessageInput } from '../../message/MessageInput.tsx';
import { Button } from '../../ui/Button.tsx';
import { useRun } from '../feed.ts';
import { PauseControls } from './PauseControls.tsx';
import type { RunControls } from './use-controls.ts';

function DeliveryStatus({ phase, guidance, progressLabel }: RunControls & { progressLabel?: string }) {
  const agentName = getAgentLabel(useRun().agent);
  const isHalted = phase === 'paused' || phase === 'blocked';
  const pendingText =
    progressLabel ??
    (guidance === 'queued' &&
      phase !== 'ended' &&
      `${agentName} gets your guidance ${isHalted ? 'when you resume' : 'at the next safe point'}`);
  return (
    <p aria-live="polite" className="mb-1 flex items-center gap-1 text-xs text-soft empty:mb-0">
      {pendingText && (
        <>
          <Clock /> {pendingText}
        </>
      )}
      {!pendingText && guidance === 'delivered' && phase !== 'ended' && (
        <>
          <Check className="text-good" /> {agentName} has your guidance
        </>
      )}
    </p>
  );
}

/** Whether the run's state contains the guidance or follow-up that was sent with `key`. */
const hasMessage = ({ guidance, spec }: RunState, key: string) =>
  guidance.some(({ id }) => id === key) ||
  spec.plan.phases.some((phase) => phase.kind === 'prompt' && phase.exchange?.key === key);

/** The message input of a run. It sends guidance while the run is open, and a follow-up after it has ended. */
export function Composer({ controls }: { controls: RunControls }) {
  const { phase, send, draftKey, item } = controls;
  const run = useRun();
  const { id, spec } = run;
  const hasEnded = isFinalStatus(run.status);
  const textareaRef = useRef<HTMLTextAreaElement>(null);
  const { isEmpty, progressLabel, unconfirmedKey } = useMessageDraft(draftKey);
  const [isSending, runAction] = useAction();
  useCommand('guide', () => textareaRef.current?.focus());

  // Clear the draft once the journal has the message, because the response to the request can be lost.
  const isDelivered = unconfirmedKey !== undefined && hasMessage(run, unconfirmedKey);
  useEffect(() => {
    if (isDelivered) clearSentDraft(draftKey);
  }, [isDelivered, draftKey]);

  function submitMessage(shouldInterrupt: boolean) {
    if (isEmpty && !progressLabel) return;
    runAction(() =>
      sendMessage(draftKey, (message) =>
        hasEnded
          ? api.runs.followUp({ id, ...message })
          : api.runs.guide({ id, item: item || undefined, now: shouldInterrupt, ...message }),
      ),
    );
    if (!isTouchDevice()) textareaRef.current?.focus();
  }

  const sendButtonProps = { disabled: isEmpty || isSending, className: isEmpty ? 'max-md:hidden' : '' };
  const guidancePlaceholder = item ? `Guide ${item}…` : `Guide ${getAgentLabel(run.agent)}…`;
  const followUpPlaceholder = getOutcome(run) ? 'Continue from the merged work…' : 'Reply, or ask for more…';
  return (
    <div>
      <DeliveryStatus {...controls} progressLabel={progressLabel} />
      <MessageInput
        textareaRef={textareaRef}
        label={hasEnded ? 'Follow-up' : 'Guidance'}
        placeholder={hasEnded ? followUpPlaceholder : guidancePlaceholder}
        draftKey={draftKey}
        source={{ project: spec.project, run: id }}
        onInput={() => send({ type: 'input' })}
        onEnter={submitMessage}
      >
        {isEmpty && (
          <div className="grid empty:hidden md:hidden">
            <PauseControls controls={controls} />
          </div>
        )}
        {phase === 'paused' && (
          <Button {...sendButtonProps} onClick={() => send({ type: 'resume' })}>
            Send and resume
          </Button>
        )}
        {phase === 'running' && !isEmpty && (
          <Button
            {...sendButtonProps}
            title="Interrupt the agent's reply or command to deliver this"
            onClick={() => submitMessage(true)}
          >
            Interrupt now
          </Button>
        )}
        <Button
          {...sendButtonProps}
          variant={isEmpty || phase === 'paused' || phase === 'blocked' ? 'plain' : 'primary'}
          onClick={() => submitMessage(false)}
        >
          Send
        </Button>
      </MessageInput>
    </div>
  );
}
