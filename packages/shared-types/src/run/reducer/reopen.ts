import { EMPTY_CHANGE } from '../change.ts';
import type { RunEvent } from '../events.ts';
import type { RunState } from '../state.ts';
import { relocateSpec } from './relocate.ts';

/** Reopening a merged run pushes its `spec`, `change` and `delivery` onto `previousMerges`, and restoring it pops them. */
export function reduceReopening(run: RunState, event: RunEvent): Partial<RunState> {
  const { root, change, delivery, previousMerges } = run;
  switch (event.type) {
    case 'run.reopened': {
      const { plan, ...spec } = run.spec;
      return {
        previousMerges: [
          ...previousMerges,
          { phaseCount: root.children.length, finalCommit: root.commit, spec, change, delivery },
        ],
        spec: {
          ...run.spec,
          base: event.base,
          worktree: spec.worktree && { ...spec.worktree, branch: event.branch },
          target: delivery.into ?? spec.target,
          includesChanges: false,
          hasNamedBranch: undefined,
          buildsOn: undefined,
        },
        // The prompt of the follow-up names the assessment's flags. Appending that phase then clears the assessment.
        change: { ...EMPTY_CHANGE, assessment: change.assessment },
        delivery: { status: 'unmerged' },
      };
    }
    case 'run.restored': {
      const previous = previousMerges.at(-1);
      if (!previous) return {};
      return {
        previousMerges: previousMerges.slice(0, -1),
        spec: { ...previous.spec, plan: run.spec.plan },
        change: previous.change,
        delivery: previous.delivery,
      };
    }
    case 'run.relocated':
      return { previousMerges: previousMerges.map((merge) => ({ ...merge, spec: relocateSpec(merge.spec, event) })) };
    default:
      return {};
  }
}
