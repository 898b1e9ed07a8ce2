import { resolve } from 'node:path';
import {
  type ApprovePlan,
  findPhase,
  getParentPath,
  getReworkTarget,
  type PhaseState,
  pluralize,
} from '@reins/shared-types';
import { readTextFile } from '../../common/text-file.ts';
import type { Context } from '../../context/context.ts';
import { HaltError } from '../../context/halt.ts';
import { renderTemplate } from '../../workflow/template.ts';
import { AMBIGUOUS_SECRET_MESSAGE, approveFile, restoreSecrets } from '../gate-edit.ts';

/** Runs an `approve` phase. It shows a file, or else the previous phase's result, and waits for the user's approval. */
export async function runApprove(context: Context, plan: ApprovePlan): Promise<undefined> {
  const { log, path } = context;
  const { approval } = context.phase;
  const siblings = findPhase(context.run.root, getParentPath(path))?.children ?? [];
  const previousPhase = siblings.findLast(({ status, result }) => status === 'succeeded' && result !== undefined);
  const file = plan.file && resolve(context.workspace.workdir, plan.file);

  if (!approval && context.run.spec.request.autoApprove && plan.auto)
    return void context.writeNote('Approved automatically.');
  const editError = approval && applyEdit(context, approval, file, previousPhase);
  if (approval && !editError)
    return void context.writeNote(approval.edited ? 'Edited and approved by the user.' : 'Approved by the user.');
  if (approval?.edited) context.writeNote(`Your edit was not applied:\n\n${approval.edited}`, 'warning');

  context.write({ kind: 'heading', text: path });
  const text = file && readTextFile(file);
  const isAtLimit = (context.phase.rejections ?? 0) >= plan.attempts;
  const limitNotice =
    isAtLimit && `It has been sent back ${pluralize(plan.attempts, 'time')}, which is this gate's limit.`;
  throw new HaltError({
    reason: 'approval',
    path,
    message: [editError, renderTemplate(plan.message, context.variables), limitNotice].filter(Boolean).join(' '),
    evidence: text === undefined ? previousPhase?.result : log.saveResult(path, { text: log.mask(text) }),
    // Later phases would still use a structured output, regardless of edits to the accompanying text.
    editable:
      text !== undefined ||
      (previousPhase?.kind === 'prompt' && log.readPhaseResult(previousPhase).output === undefined),
    rejectable: !isAtLimit && getReworkTarget(context.run, path).isReworkable,
  });
}

/** Applies the user's edit to `file`, or to the result of `previousPhase`. Returns the reason on failure. */
function applyEdit(
  { log, path }: Context,
  { edited: editedText, seen: evidencePosition }: NonNullable<PhaseState['approval']>,
  file?: string,
  previousPhase?: PhaseState,
) {
  if (file) {
    // Where the file was missing, the gate showed the result of the phase before it.
    const displayedText =
      evidencePosition === undefined || evidencePosition === previousPhase?.result
        ? undefined
        : log.readResult(evidencePosition).text;
    return approveFile(file, log.mask, displayedText, editedText);
  }
  if (editedText === undefined || !previousPhase) return undefined;
  const text = restoreSecrets(editedText, log.readResult(evidencePosition).text, log.mask);
  if (text === undefined) return `${AMBIGUOUS_SECRET_MESSAGE} Enter the value, or remove the placeholder.`;
  log.record({ type: 'result.edited', path: previousPhase.path, result: log.saveResult(path, { text }) });
  return undefined;
}
