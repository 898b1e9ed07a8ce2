import {
  allowsBlockAction,
  type Block,
  canFollowUp,
  findEnclosingItem,
  findPhase,
  formatDuration,
  getBlockHeadline,
  getOutcome,
  isActiveStatus,
  isFinalStatus,
  isWithinPhase,
  listBlockedItems,
  listOpenAgentRequests,
  needsDecision,
  type PhaseState,
  pluralize,
  resumesOnDetach,
  type Wait,
} from '@reins/shared-types';
import { useAction, useNow } from '../../app/hooks.ts';
import { useCommand } from '../../commands/registry.ts';
import { useCanControl } from '../../connection/about.ts';
import { api } from '../../connection/api.ts';
import { isDesktop } from '../../connection/is-desktop.ts';
import { Button } from '../../ui/Button.tsx';
import { useRun } from '../feed.ts';
import { AgentRequestCard } from './AgentRequestCard.tsx';
import { AttachButton } from './AttachButton.tsx';
import { BlockedCard } from './BlockedCard.tsx';
import { Composer } from './Composer.tsx';
import { GateCard } from './GateCard.tsx';
import { OutcomeCard } from './OutcomeCard.tsx';
import { RepositoryMissingCard, useCheckout } from './RepositoryMissingCard.tsx';
import { StatusCard } from './StatusCard.tsx';
import type { RunControls } from './use-controls.ts';

function WaitingCard({ wait: { reason, message, until: resumeAt }, controls }: { wait: Wait; controls: RunControls }) {
  const now = useNow();
  const title = resumeAt
    ? `Resumes automatically in ${formatDuration(resumeAt - now)}`
    : 'Resumes automatically when its turn comes';
  const resumeButton = reason !== 'slot' && (
    <Button onClick={() => controls.send({ type: 'resume' })}>Resume now</Button>
  );
  return (
    <StatusCard label="Waiting" status="waiting" title={title} actions={resumeButton}>
      <p>{message}</p>
    </StatusCard>
  );
}

function AttachedSessionCard({ path, onDetached }: { path: string; onDetached(): void }) {
  const run = useRun();
  const { id, root } = run;
  const [isPending, runAction] = useAction();
  const item = findEnclosingItem(root, path)?.path;
  const closeTerminal = () => api.desktop.terminal.close({ id, item, kind: 'claude' });
  // A run that is blocked at a gate stays blocked after the session is detached.
  const shouldResume = !resumesOnDetach(run) && !needsDecision(findPhase(root, item ?? '')?.block);

  async function detachAndResume() {
    await closeTerminal();
    if (shouldResume) await api.runs.resume({ id, item });
    onDetached();
  }
  const actions = isDesktop && (
    <>
      <Button variant="primary" disabled={isPending} onClick={() => runAction(detachAndResume)}>
        Hand back
      </Button>
      {shouldResume && (
        <Button disabled={isPending} onClick={() => runAction(closeTerminal)}>
          Leave it paused
        </Button>
      )}
      <span className="text-xs text-soft">
        Your edits are kept, the cost is counted, and the checks run. No budget applies until then, and what follows a
        /clear or a /resume is not counted.
      </span>
    </>
  );
  return <StatusCard label="Taken over" status="paused" title="This run is open in Claude Code" actions={actions} />;
}

interface Props {
  controls: RunControls;
  /** Whether to show compact cards, to leave room for a diff or a terminal. */
  isCompact: boolean;
  onSelect(path: string): void;
  onReview?(): void;
  onShowReport?(): void;
  onExpand(): void;
}

function BlockReasonCard({ block, ...props }: Props & { block: Block }) {
  if (allowsBlockAction(block, 'approve'))
    return <GateCard key={block.evidence} block={block} item={props.controls.item || undefined} {...props} />;
  if (!allowsBlockAction(block, 'pick')) return <BlockedCard key={block.message} block={block} {...props} />;
  const compareButton = <Button onClick={() => props.onSelect(block.path)}>Compare them</Button>;
  return (
    <StatusCard label="Needs you" status="blocked" title={getBlockHeadline(block)} actions={compareButton}>
      <p>{block.message}</p>
    </StatusCard>
  );
}

function BlockedItemsCard({ onSelect }: Pick<Props, 'onSelect'>) {
  const items = listBlockedItems(useRun().root);
  if (items.length === 0) return null;
  const heading = `${pluralize(items.length, 'item')} blocked, while the others continue`;
  const buttons = items.slice(0, 5).map(({ id, path, title = id }) => (
    <Button key={id} onClick={() => onSelect(path)}>
      <span className="max-w-48 truncate">Open {title}</span>
    </Button>
  ));
  return <StatusCard label="Needs you" status="blocked" title={heading} actions={buttons} />;
}

/** `controlledPhase` is the selected parallel item, or else the root phase. */
function StatusCards({ controlledPhase: { status, block, wait }, ...props }: Props & { controlledPhase: PhaseState }) {
  const { controls, isCompact, onSelect, onReview, onShowReport, onExpand } = props;
  const run = useRun();
  const [agentRequest] = listOpenAgentRequests(run);
  const canControl = useCanControl();
  const checkout = useCheckout(isCompact);
  const [isBlocked, hasEnded] = [status === 'blocked', isFinalStatus(run.status)];
  const isCollapsed = isCompact && (isBlocked || hasEnded);
  function expandAndFocus() {
    onExpand();
    setTimeout(() => document.querySelector<HTMLElement>('main [name=message]')?.focus());
  }
  useCommand('guide', isCollapsed && expandAndFocus);

  if (checkout?.found === false && !getOutcome(run) && !isActiveStatus(run.status)) return <RepositoryMissingCard />;
  if (run.attachedSession && isWithinPhase(run.attachedSession.path, controls.item))
    return <AttachedSessionCard path={run.attachedSession.path} onDetached={onExpand} />;

  const acceptsMessage = hasEnded ? canFollowUp(run) : !isFinalStatus(status) && !(isBlocked && needsDecision(block));
  const backButton = <Button onClick={() => onSelect('')}>Back to the whole run</Button>;
  return (
    <>
      {agentRequest && <AgentRequestCard key={agentRequest.id} request={agentRequest} />}
      {isBlocked && block && <BlockReasonCard block={block} {...props} />}
      {!isBlocked && !controls.item && <BlockedItemsCard onSelect={onSelect} />}
      {controls.phase === 'waiting' && wait && <WaitingCard wait={wait} controls={controls} />}
      {status === 'interrupted' && (
        <StatusCard
          label="Needs you"
          status={status}
          title="Reins ended while this was running"
          actions={<AttachButton />}
        >
          <p>The agent was stopped with it, and nothing is lost. Resume to continue in the same session.</p>
        </StatusCard>
      )}
      {isFinalStatus(status) && !hasEnded && (
        <StatusCard label="Outcome" status={status} title={`${controls.item} has ended`} actions={backButton} />
      )}
      {hasEnded && (
        <OutcomeCard
          isCompact={isCompact}
          branches={checkout?.branches}
          onReview={onReview}
          onShowReport={onShowReport}
        />
      )}
      {canControl && acceptsMessage && !isCollapsed && <Composer controls={controls} />}
      {!canControl && <p className="text-center text-xs text-soft">This device may only watch.</p>}
    </>
  );
}

/** The bottom of the run screen, with the actions that are available to the user. */
export function ActionBar(props: Props) {
  const { root } = useRun();
  const controlledPhase = findPhase(root, props.controls.item) ?? root;
  const cardHeightClassName = needsDecision(controlledPhase.block) ? '[--card-height:48vh]' : '[--card-height:34vh]';
  const sizeClassName = props.isCompact
    ? 'border-t pt-3 [--card-height:25vh]'
    : `max-w-4xl pt-1 ${cardHeightClassName}`;
  return (
    <div
      className={`mx-auto w-full shrink-0 space-y-2 px-5 pb-4 short:space-y-1 short:pb-1.5 max-md:px-2 max-md:pb-[max(0.5rem,env(safe-area-inset-bottom))] ${sizeClassName}`}
    >
      <StatusCards controlledPhase={controlledPhase} {...props} />
    </div>
  );
}
