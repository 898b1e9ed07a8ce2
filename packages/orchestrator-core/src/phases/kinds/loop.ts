import { formatTruncatedList, isFinalStatus, type LoopPlan } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { hasGuidance } from '../../sessions/guidance.ts';
import { isOpenRequiredTask } from '../../tasks/task.ts';
import { REMOVAL_ADVICE, refreshChecklist } from '../loop/checklist.ts';
import { runIteration } from '../loop/iteration.ts';
import { decideNextLoopStep, ITERATION_LIMIT_MESSAGE } from '../loop/next-step.ts';
import { createFingerprinter } from '../loop/progress.ts';
import { executePhase, type RunPhases } from '../phase.ts';

/** Runs a `loop` phase: iterates until the work is complete, the agent gives the exit signal, and the checks pass. */
export async function runLoop(loop: Context, plan: LoopPlan, runPhases: RunPhases): Promise<number | undefined> {
  const computeFingerprint = createFingerprinter(loop, plan);
  for (;;) {
    const { children, round, ignoredIterationCount = 0 } = loop.phase;
    const lastIteration = children.at(-1);
    const unfinishedIteration = lastIteration && !isFinalStatus(lastIteration.status) ? lastIteration : undefined;
    const reviews = children
      .slice(ignoredIterationCount, unfinishedIteration && -1)
      .flatMap(({ review }) => review ?? []);
    const remainingIterations = round.attempts + plan.maxIterations - children.length + (unfinishedIteration ? 1 : 0);
    const step = decideNextLoopStep(reviews, remainingIterations, plan);
    const retryReason = step.action === 'rescue' ? step.message : undefined;

    loop.throwIfInterrupted();
    // Once an iteration has started, later changes to the task file are attributed to the agent.
    const taskFileError =
      unfinishedIteration?.checkpoint && loop.phase.tasks ? undefined : refreshChecklist(loop, plan, 'person');
    if (!unfinishedIteration) {
      const hasNewTask = loop.phase.tasks?.some(isOpenRequiredTask);
      if (step.action === 'succeed' && hasNewTask && remainingIterations <= 0)
        throw loop.createBlockError('iterations', ITERATION_LIMIT_MESSAGE);
      if (step.action === 'succeed' && !hasNewTask && !(remainingIterations > 0 && hasGuidance(loop))) {
        const skippedTitles = loop.phase.tasks?.filter(({ status }) => status === 'skipped').map(({ title }) => title);
        if (skippedTitles?.length)
          loop.writeNote(`Skipped, and so not done: ${formatTruncatedList(skippedTitles)}`, 'warning');
        return lastIteration?.result;
      }
      if (step.action === 'block') {
        const hasRemovedTasks = loop.phase.tasks?.some(({ vanished }) => vanished);
        throw loop.createBlockError(
          step.reason,
          hasRemovedTasks
            ? `${step.message} Tasks were removed from the file without being marked as done. ${REMOVAL_ADVICE}`
            : step.message,
          (step.reason !== 'asked' && lastIteration?.review?.failure?.evidence) || lastIteration?.result,
        );
      }
      const id = String(children.length + 1);
      loop.log.transaction(() => {
        loop.record({ type: 'phases.added', phases: [{ id, kind: 'iteration' }] });
        loop.createChild(id).write({ kind: 'heading', text: `${loop.path} · iteration ${id}` });
        if (retryReason)
          loop.createChild(id).writeNote(`${retryReason} It gets one more try, in a fresh session.`, 'warning');
      });
    }

    const iteration = loop.phase.children.length;
    const context = loop
      .createChild(String(iteration))
      .with({ variables: { ...loop.variables, iteration }, escalated: retryReason !== undefined });
    await executePhase(context, {}, (iterationContext) =>
      runIteration(iterationContext, { loop, plan, retryReason, taskFileError, runPhases, computeFingerprint }),
    );
  }
}
