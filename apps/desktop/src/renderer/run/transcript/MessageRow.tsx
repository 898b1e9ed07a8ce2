import {
  type Attachment,
  canUndoFollowUp,
  type EntryBody,
  findPhase,
  formatCaller,
  formatCostLabel,
  formatTruncatedList,
  getAgentLabel,
  getGuidanceStatus,
  isActiveStatus,
  isFollowUp,
  pluralize,
} from '@reins/shared-types';
import { Check, CircleSlash, Clock } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { useCanControl } from '../../connection/about.ts';
import { Attachments } from '../../message/Attachments.tsx';
import { ClampedText } from '../../ui/ClampedText.tsx';
import { LineCounts } from '../../ui/Diff.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { Tag } from '../../ui/Status.tsx';
import { useFeedState, useRun } from '../feed.ts';
import { UndoDialog } from '../RewindButton.tsx';
import { ShowChangesContext } from '../use-selection.ts';

export type Body<Kind> = Extract<EntryBody, { kind: Kind }>;

const LINK_CLASS_NAME = 'hover:text-ink hover:underline max-md:-my-3 max-md:py-3';

export function AgentMessage({ agent, children }: { agent?: string; children: ReactNode }) {
  return (
    <div className="py-1.5">
      <p className="text-xs leading-5 font-semibold text-accent">{getAgentLabel(agent)}</p>
      {children}
    </div>
  );
}

interface Props extends Pick<Body<'message'>, 'text' | 'by'> {
  attachments?: Attachment[];
  /** Whether `text` quotes third parties, whose text Reins has wrapped in code fences. */
  isQuoted?: boolean;
  /** The message's status, shown next to the sender. */
  children?: ReactNode;
}

function UserMessageBubble({ text, by: sender, attachments, isQuoted, children }: Props) {
  return (
    <div className="pt-3 pb-1.5">
      <article aria-label={formatCaller(sender)} className="space-y-1 rounded-lg bg-accent/10 px-3 py-2">
        <div className="flex flex-wrap items-center gap-x-3 text-xs leading-5 text-soft tabular-nums">
          <span className="flex-1 font-semibold text-ink">{formatCaller(sender)}</span>
          {children}
        </div>
        <ClampedText>
          {isQuoted ? <Markdown>{text}</Markdown> : <p className="whitespace-pre-wrap wrap-anywhere">{text}</p>}
        </ClampedText>
        <Attachments files={attachments} />
      </article>
    </div>
  );
}

export function GoalRow() {
  const { inputs, said: goalMessage, origin, request: startInput } = useFeedState(({ state }) => state.spec);
  const text = inputs.goal ?? Object.values(inputs)[0] ?? '';
  return (
    (text || goalMessage?.attachments) && (
      <UserMessageBubble
        text={text}
        by={origin}
        isQuoted={startInput.issue !== undefined}
        attachments={goalMessage?.attachments}
      />
    )
  );
}

/** Shows a follow-up's changes and cost, and its Undo button. */
function FollowUpOutcome({ path }: { path: string }) {
  const run = useRun();
  const [isUndoing, setUndoing] = useState(false);
  const [showChanges, canControl] = [use(ShowChangesContext), useCanControl()];
  const phase = findPhase(run.root, path);
  if (!phase) return run.appendedPhaseIds.includes(path) && <Tag>Undone</Tag>;
  if (!isFollowUp(run, phase) || isActiveStatus(phase.status)) return null;
  const { size, usage } = phase;
  return (
    <>
      {size?.files !== 0 && (
        <button
          type="button"
          title="Show what this changed"
          className={LINK_CLASS_NAME}
          onClick={() => showChanges(path)}
        >
          {size ? (
            <>
              {pluralize(size.files, 'file')} <LineCounts {...size} />
            </>
          ) : (
            'Changes'
          )}
        </button>
      )}
      <span>{formatCostLabel(usage)}</span>
      {canControl && canUndoFollowUp(run, phase) && (
        <button type="button" className={LINK_CLASS_NAME} onClick={() => setUndoing(true)}>
          Undo
        </button>
      )}
      {isUndoing && <UndoDialog phase={path} onClose={() => setUndoing(false)} />}
    </>
  );
}

export const MessageRow = ({ path, ...body }: Body<'message'> & { path: string }) => (
  <UserMessageBubble {...body} isQuoted={body.by?.kind === 'trigger'}>
    <FollowUpOutcome path={path} />
  </UserMessageBubble>
);

const DELIVERY_INDICATORS = {
  queued: [Clock, 'Queued'],
  delivered: [Check, 'Delivered'],
  undone: [CircleSlash, 'Undone'],
  undelivered: [CircleSlash, 'Not delivered: the run ended first'],
} as const;

export function GuidanceRow({ guidanceId, ...body }: Body<'guidance'>) {
  const run = useRun();
  const guidance = run.guidance.find(({ id }) => id === guidanceId);
  const status = guidance ? getGuidanceStatus(run, guidance) : 'undone';
  const recipientPaths = guidance?.receipts.flatMap(({ delivered, path }) =>
    delivered && !run.appendedPhaseIds.includes(path) ? path : [],
  );
  const [Icon, label] = DELIVERY_INDICATORS[status];
  return (
    <UserMessageBubble {...body}>
      <span className={`flex items-center gap-1 ${status === 'delivered' ? 'text-good' : ''}`}>
        <Icon />{' '}
        {recipientPaths?.length ? `${label} to ${formatTruncatedList([...new Set(recipientPaths)], 2)}` : label}
      </span>
    </UserMessageBubble>
  );
}
