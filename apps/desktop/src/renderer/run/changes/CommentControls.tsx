import type { FileDiffMetadata } from '@pierre/diffs';
import { allowsBlockAction, findPhase, isFinalStatus, pluralize, type RunState } from '@reins/shared-types';
import { MessageSquarePlus, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { focusOnMount, isSubmitShortcut, useAction } from '../../app/hooks.ts';
import { getDraft, type ReviewComment, useDraftField, useViewStore } from '../../app/view-store.ts';
import { runCommand, useCommand } from '../../commands/registry.ts';
import { api } from '../../connection/api.ts';
import { createIdempotencyKey } from '../../message/draft.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { TextAreaField, TextField } from '../../ui/Field.tsx';
import { TextArea } from '../../ui/Input.tsx';
import { useRun } from '../feed.ts';
import { formatCommentsAsGuidance, formatLineRange, removeComments } from './comments.ts';
import { type DiffSide, getDiffLine } from './files.ts';

export function CommentInput({ comment }: { comment: ReviewComment }) {
  const field = useDraftField(comment.key);
  // Only a new comment is focused, not one that has scrolled back into view.
  const [ref] = useState(() => (field.value ? undefined : focusOnMount));
  return (
    <div className="flex max-w-2xl items-start gap-1 p-2 font-sans text-sm text-ink">
      <TextArea
        ref={ref}
        aria-label={`Comment on ${formatLineRange(comment)}`}
        placeholder="What should change here?"
        className="field block resize-none field-sizing-content"
        onKeyDown={(event) => isSubmitShortcut(event) && runCommand('send')}
        {...field}
      />
      <IconButton icon={X} label="Remove the comment" onClick={() => removeComments([comment])} />
    </div>
  );
}

/** Lists the comments whose lines are not in the displayed diff, such as those added under another phase. */
export function OutOfDiffComments({ comments }: { comments: ReviewComment[] }) {
  if (comments.length === 0) return null;
  return (
    <section aria-label="Other comments" className="max-h-[30vh] shrink-0 overflow-y-auto border-b bg-panel px-3 pt-2">
      {comments.map((comment) => (
        <div key={comment.key}>
          <p className="truncate px-2 text-xs text-soft">
            {comment.file}, {formatLineRange(comment)}: <span className="font-mono">{comment.code[0]}</span>
          </p>
          <CommentInput comment={comment} />
        </div>
      ))}
    </section>
  );
}

interface LineCommentProps {
  diff: FileDiffMetadata;
  onAdd(side: DiffSide, line: number, text: string): void;
}

/** Adds a comment by line number, for keyboard users. */
export function LineCommentButton({ diff, onAdd }: LineCommentProps) {
  const [form, setForm] = useState<{ line: string; text: string }>();
  const side = diff.type === 'deleted' ? 'deletions' : 'additions';
  const lineText = form && getDiffLine(diff, side, Number(form.line));
  const firstLine = diff.hunks[0]?.[side === 'additions' ? 'additionStart' : 'deletionStart'];
  return (
    <>
      <IconButton
        icon={MessageSquarePlus}
        label={`Comment on ${diff.name}`}
        onClick={() => setForm({ line: String(firstLine), text: '' })}
      />
      {form && (
        <ConfirmDialog
          title={`Comment on ${diff.name}`}
          confirmLabel="Add the comment"
          disabled={lineText === undefined || !form.text.trim()}
          onClose={() => setForm(undefined)}
          onConfirm={async () => onAdd(side, Number(form.line), form.text)}
        >
          <TextField label="Line" type="number" value={form.line} onChange={(line) => setForm({ ...form, line })} />
          <p className="code-block min-h-9">{lineText ?? 'That line is not in this diff.'}</p>
          <TextAreaField
            label="What should change"
            className="field block min-h-16 resize-none"
            value={form.text}
            onChange={(text) => setForm({ ...form, text })}
          />
        </ConfirmDialog>
      )}
    </>
  );
}

/** Selects by the run's state how comments are sent: as a follow-up, a rejection, a retry or guidance. */
function getDeliveryMethod(
  { id, root }: RunState,
  item: string,
  { text, key }: { text: string; key: string },
): { labelSuffix: string; send(): Promise<unknown> } {
  if (isFinalStatus(root.status))
    return { labelSuffix: 'as a follow-up', send: () => api.runs.followUp({ id, text, key }) };
  const target = { id, item: item || undefined };
  const phase = findPhase(root, item) ?? root;
  const block = phase.status === 'blocked' ? phase.block : undefined;
  if (allowsBlockAction(block, 'reject'))
    return { labelSuffix: 'back for rework', send: () => api.runs.reject({ ...target, comment: text }) };
  if (allowsBlockAction(block, 'guide'))
    return { labelSuffix: 'and retry', send: () => api.runs.resume({ ...target, guidance: text, key }) };
  return { labelSuffix: 'as guidance', send: () => api.runs.guide({ ...target, text, key, now: false }) };
}

export function SendCommentsButton({ comments, item }: { comments: ReviewComment[]; item: string }) {
  const run = useRun();
  const drafts = useViewStore((view) => view.drafts);
  const [isPending, runAction] = useAction();
  const [isDiscardDialogOpen, setDiscardDialogOpen] = useState(false);
  const nonEmptyComments = comments.filter(({ key }) => drafts[key]?.trim());

  const text = formatCommentsAsGuidance(nonEmptyComments, drafts);
  const message = useMemo(() => ({ text, key: createIdempotencyKey() }), [text]);
  const { labelSuffix, send } = getDeliveryMethod(run, item, message);
  // A comment that is edited while the request is pending is preserved.
  const isUnchangedSinceSend = ({ key }: ReviewComment) => getDraft(key) === (drafts[key] ?? '');
  const sendComments = () => runAction(() => send().then(() => removeComments(comments.filter(isUnchangedSinceSend))));
  useCommand('send', nonEmptyComments.length > 0 && sendComments);
  if (nonEmptyComments.length === 0) return null;
  return (
    <>
      <Button variant="quiet" onClick={() => setDiscardDialogOpen(true)}>
        Drop
      </Button>
      {isDiscardDialogOpen && (
        <ConfirmDialog
          title={`Drop ${pluralize(nonEmptyComments.length, 'comment')}?`}
          confirmLabel="Drop"
          isDestructive
          onClose={() => setDiscardDialogOpen(false)}
          onConfirm={async () => removeComments(comments)}
        >
          <p>The agent will not see what you wrote.</p>
        </ConfirmDialog>
      )}
      <Button variant="primary" disabled={isPending} onClick={sendComments}>
        Send {pluralize(nonEmptyComments.length, 'comment')} {labelSuffix}
      </Button>
    </>
  );
}
