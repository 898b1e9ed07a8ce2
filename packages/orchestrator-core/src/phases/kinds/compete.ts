import { type CompetePlan, formatTruncatedList, isParallelItem } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import type { Context } from '../../context/context.ts';
import { HaltError } from '../../context/halt.ts';
import { createMergeCommit, mergeWithSubmodules } from '../../git/merge.ts';
import { renderTemplate } from '../../workflow/template.ts';
import { buildPhaseCommitMessage } from '../commit-message.ts';
import { executeItem } from '../parallel/execute-item.ts';
import {
  commitWorkInProgress,
  finishItem,
  formatConcurrentChangeError,
  getItemOutcome,
  removeWorktrees,
  startItem,
  withWorktree,
} from '../parallel/item.ts';
import { rankCandidates } from '../parallel/judge.ts';
import { scheduleItems } from '../parallel/scheduler.ts';
import type { RunPhases } from '../phase.ts';

/** Runs a `compete` phase: several candidates for one task, in parallel. The run continues from the winner's commit. */
export async function runCompete(parent: Context, plan: CompetePlan, runPhases: RunPhases) {
  if (parent.phase.children.length === 0) {
    const phases = plan.candidates.map(({ id }) => withWorktree(parent, { id, kind: 'branch' }));
    parent.record({ type: 'phases.added', phases });
  }
  const getCandidates = () => parent.phase.children.filter(isParallelItem);
  const getPassedCandidates = () => getCandidates().filter(({ status }) => status === 'succeeded');

  async function runCandidate(candidate: Context) {
    await startItem(parent, candidate);
    if (candidate.phase.skipRequest === 'phase') return failCandidate(candidate);
    const candidatePlan = plan.candidates.find(({ id }) => id === candidate.phase.id);
    const brief = renderTemplate(candidatePlan?.brief ?? '', candidate.variables);
    const variables = { ...candidate.variables, candidate: brief };
    await executeItem(candidate.with({ variables, candidate: candidatePlan ?? {} }), plan, runPhases);
    await finishItem(candidate, getItemOutcome(candidate.phase));
  }

  if (!parent.phase.ranking) {
    const blockedCandidates = await scheduleItems(parent, plan.parallel, runCandidate);
    const blockingCandidate = blockedCandidates.find(
      ({ block }) => block?.reason === 'approval' || getPassedCandidates().length === 0,
    );
    if (blockingCandidate?.block) throw new HaltError(blockingCandidate.block);
    if (getPassedCandidates().length === 0)
      throw parent.createBlockError('error', 'No candidate is left. Rewind to before this phase, or skip it.');
    for (const { id } of blockedCandidates) await failCandidate(parent.createChild(id));
    await removeWorktrees(parent);
    parent.record({ type: 'candidates.ranked', ranking: await rankCandidates(parent, plan, getPassedCandidates()) });
  }

  const { approval, ranking } = parent.phase;
  if (plan.pick === 'person' && !approval && !parent.run.spec.request.autoApprove) {
    throw parent.createBlockError(
      'choice',
      `The judge ranks them: ${ranking?.map(({ id }) => id).join(', ')}. Choose the one to continue from.`,
    );
  }
  const winner = getPassedCandidates().find(({ id }) => id === (approval?.pick ?? ranking?.[0]?.id));
  if (!winner) throw new Error('The winner is not among the candidates that passed');
  if (winner.commit) await mergeWinner(parent, winner.commit);
  publishCrashPoint('winner adopted');
  parent.record({ type: 'candidate.kept', id: winner.id });
  parent.writeNote(`The run continues from candidate ${winner.id}.`);
  return winner.result;
}

/** A merge is needed because the user may have changed the run's files while the candidates were running. */
async function mergeWinner(parent: Context, commit: string, remainingRetries = 5) {
  const { root, repository } = parent.workspace;
  const tip = await commitWorkInProgress(parent);
  const { tree, conflicts } = await mergeWithSubmodules(repository, tip, commit);
  if (conflicts.length > 0) {
    throw parent.createBlockError(
      'error',
      `The winner conflicts with changes made meanwhile to ${formatTruncatedList(conflicts)} in ${root}. Undo those, then resume.`,
    );
  }
  const merge = { ours: commit, theirs: tip, tree };
  const mergeCommit = await createMergeCommit(repository, buildPhaseCommitMessage(parent), merge);
  if (await parent.workspace.advance(tip, mergeCommit)) return;
  if (remainingRetries === 0) throw parent.createBlockError('error', formatConcurrentChangeError(root));
  await mergeWinner(parent, commit, remainingRetries - 1);
}

/** The unfinished work of `candidate` is committed, so that it can still be inspected. */
async function failCandidate(candidate: Context) {
  await candidate.workerPool.restoreSnapshot(candidate);
  const workspace = candidate.worktrees.workspace(candidate.path);
  if (workspace.exists) await workspace.open();
  const commit = workspace.exists ? await workspace.commit(buildPhaseCommitMessage(candidate, ' (failed)')) : undefined;
  await finishItem(candidate, { ...getItemOutcome(candidate.phase), commit, failed: true });
}
