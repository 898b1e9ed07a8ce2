import { isFinalStatus, type PhasePlan } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { addPhaseResult, areUseConditionsMet, getScopedVariables } from '../workflow/variables.ts';
import { describeBranchConflict } from '../workspace/isolation/run-branch.ts';
import { acceptBranchAsFinished } from '../workspace/isolation/user-commits.ts';
import { runApprove } from './kinds/approve.ts';
import { runCompete } from './kinds/compete.ts';
import { runEach } from './kinds/each.ts';
import { runFollowUp } from './kinds/follow-up.ts';
import { runLoop } from './kinds/loop.ts';
import { runPrompt } from './kinds/prompt.ts';
import { runCommandPhase } from './kinds/run.ts';
import { runUpdate } from './kinds/update.ts';
import { executePhase } from './phase.ts';

function runPhaseByKind(context: Context, plan: PhasePlan): Promise<number | undefined> {
  switch (plan.kind) {
    case 'prompt':
      return plan.exchange ? runFollowUp(context, plan, plan.exchange) : runPrompt(context, plan);
    case 'run':
      return runCommandPhase(context, plan);
    case 'approve':
      return runApprove(context, plan);
    case 'loop':
      return runLoop(context, plan, runPhases);
    case 'each':
      return runEach(context, plan, runPhases);
    case 'compete':
      return runCompete(context, plan, runPhases);
    case 'merge':
      return runUpdate(context, plan);
  }
}

/** Incorporates the commits that the user made on the run's branch while a phase was running. */
async function acceptUserCommits({ workspace, writeNote }: Context) {
  const conflicts = await acceptBranchAsFinished(workspace);
  if (conflicts.length > 0) writeNote(describeBranchConflict(workspace.paths, conflicts), 'warning');
}

/** Runs phases in order, each with the results of those before it. */
export async function runPhases(parent: Context, plans: PhasePlan[]) {
  if (parent.phase.children.length === 0)
    parent.record({ type: 'phases.added', phases: plans.map(({ id, kind }) => ({ id, kind })) });
  const phases = { ...parent.variables.phases };
  const variables = { ...parent.variables, phases };
  for (const plan of plans) {
    const context = parent.with({ variables: getScopedVariables(variables, plan.uses) }).createChild(plan.id);
    const condition = areUseConditionsMet(variables, plan.uses) ? plan.when : 'false';
    const wasFinished = isFinalStatus(context.phase.status);
    if (context.phase.status === 'pending' && parent.phase.children[0]?.id !== plan.id)
      await parent.workspace.refreshRefs();
    await executePhase(context, { ...plan, when: condition }, (phaseContext) => runPhaseByKind(phaseContext, plan));
    if (parent.path === '' && !wasFinished) await acceptUserCommits(parent);
    const readResult = () => context.log.readPhaseResult(context.phase);
    addPhaseResult(phases, plan.id, context.phase.status === 'skipped', readResult);
  }
}
