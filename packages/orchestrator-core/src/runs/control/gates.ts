import { normalize } from 'node:path';
import {
  findPhase,
  findPhasePlan,
  flattenPhasePlans,
  getOutcome,
  getReworkTarget,
  isFinalStatus,
  listBlockedItems,
  listOpenSecrets,
  type NewEvent,
  needsDecision,
  pluralize,
  type RunState,
} from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import { formatSuggestion } from '../../common/suggest.ts';
import { parseTasks, TASK_FORMAT_HINT } from '../../tasks/task-file.ts';
import { getPhaseTaskFile } from '../untracked-tasks.ts';
import { decideCheckRestore } from './append-phase.ts';
import { createRunConflictError, requireActivePhase } from './commands.ts';

/** The user's decisions at a gate, as pure functions like those in commands.ts. */

function requireWaitingGate(run: RunState, item?: string) {
  const targetPhase = requireActivePhase(run, item);
  const blockedPhase = [targetPhase, ...listBlockedItems(targetPhase)].find(({ block }) => needsDecision(block));
  const gate = blockedPhase?.block && findPhase(run.root, blockedPhase.block.path);
  if (!gate?.block) throw createRunConflictError(run, 'is not waiting for an approval.');
  return { gate, block: gate.block };
}

/** Resumes only the phase at `path` and its ancestors, so that blocked siblings don't get a new attempt budget. */
const createResumeEvent = (path: string): NewEvent => ({ type: 'run.resumed', path });

/**
 * Throws if `editedText` leaves no task in a file that a later phase reads its tasks from, because the run would block
 * there.
 */
function requireRemainingTasks(editedText: string, { spec }: RunState, path: string) {
  const gate = findPhasePlan(spec.plan.phases, path);
  const file = gate?.kind === 'approve' && gate.file;
  if (
    !file ||
    !flattenPhasePlans(spec.plan.phases).some((phase) => normalize(getPhaseTaskFile(phase) ?? '') === normalize(file))
  )
    return;
  if (parseTasks(editedText, file).tasks.length === 0)
    throw new ReinsError(
      `Your edit leaves no task in ${file}, so the run would have nothing to do. ${TASK_FORMAT_HINT}`,
    );
}

/**
 * Returns the events that accept the secret findings of an ended run or a blocked phase. Undefined if there are none.
 */
function acceptSecrets(run: RunState, item?: string, seenIds?: string[]): NewEvent[] | undefined {
  const targetPhase = isFinalStatus(run.status) ? undefined : requireActivePhase(run, item);
  const phases = targetPhase ? [targetPhase, ...listBlockedItems(targetPhase)] : [];
  if (phases.some(({ block }) => needsDecision(block)) && !seenIds) return undefined;
  const block = phases.find((phase) => phase.block?.secrets)?.block;
  const openFindings = targetPhase || getOutcome(run) ? [] : listOpenSecrets(run);
  const ids = block?.secrets ?? [...new Set(openFindings.map(({ id }) => id))];
  if (seenIds && (ids.length === 0 || ids.some((id) => !seenIds.includes(id))))
    throw new ReinsError('The secret findings have changed since you saw them. Review them again.', 'conflict');
  if (ids.length === 0) return undefined;
  return [{ type: 'secrets.accepted', path: '', ids }, ...(block ? [createResumeEvent(block.path)] : [])];
}

interface Approval {
  item?: string;
  edited?: string;
  pick?: string;
  seen?: number;
  secrets?: string[];
}

export function decideApproval(run: RunState, { item, edited, pick, seen, secrets }: Approval): NewEvent[] {
  // `edited`, `pick` and `seen` apply to a gate, so they must not accept a secret that was found later.
  const isForGate = edited !== undefined || pick !== undefined || seen !== undefined;
  const acceptance = isForGate ? undefined : acceptSecrets(run, item, secrets);
  if (acceptance) return acceptance;
  const { gate, block } = requireWaitingGate(run, item);
  if (seen !== undefined && seen !== block.evidence)
    throw createRunConflictError(
      run,
      'now shows another version than the one that you saw. Review it, and approve again.',
    );
  if (edited !== undefined && !block.editable)
    throw createRunConflictError(run, 'shows nothing that can be edited here. Reject it with a comment instead.');
  if (edited !== undefined) requireRemainingTasks(edited, run, gate.path);
  const passingCandidateIds = gate.ranking?.map(({ id }) => id) ?? [];
  if (pick !== undefined && !passingCandidateIds.includes(pick)) {
    throw new ReinsError(
      `"${pick}" is not a candidate that passed. ${formatSuggestion(pick, passingCandidateIds)}`.trim(),
    );
  }
  return [{ type: 'gate.approved', path: gate.path, edited, pick }, createResumeEvent(gate.path)];
}

export function decideRejection(run: RunState, { item, comment }: { item?: string; comment: string }): NewEvent[] {
  const { gate, block } = requireWaitingGate(run, item);
  if (block.reason === 'check-changed') return decideCheckRestore(run, comment);
  const plan = findPhasePlan(run.spec.plan.phases, gate.path);
  const rework = getReworkTarget(run, gate.path);
  if (plan?.kind !== 'approve' || !rework.isReworkable) {
    throw createRunConflictError(
      run,
      `has no session to send this back to. Rewind to before ${rework.path}, or stop the run.`,
    );
  }
  if ((gate.rejections ?? 0) >= plan.attempts) {
    const reason = `has been sent back ${pluralize(plan.attempts, 'time')}, which is this gate's limit. Approve it, edit it, rewind or stop.`;
    throw new ReinsError(`Run ${run.id} ${reason}`, 'precondition');
  }
  return [{ type: 'gate.rejected', path: gate.path, rework: rework.path, comment }, createResumeEvent(rework.path)];
}
