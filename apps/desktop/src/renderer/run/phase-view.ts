import {
  findEnclosingItem,
  findPhase,
  flattenPhases,
  getOutcome,
  getPhaseLineage,
  isFollowUp,
  isPhaseMerged,
  type PhaseState,
  type RunState,
} from '@reins/shared-types';

const OVERVIEW_NAMES: Partial<Record<PhaseState['kind'], string>> = {
  loop: 'Tasks',
  each: 'Items',
  compete: 'Candidates',
};

/** Returns the workflow's phase if it has exactly one, with no nested phases. Such a run needs no phase sidebar. */
export function findSinglePhase({ root, appendedPhaseIds }: RunState): PhaseState | undefined {
  const [firstPhase, secondPhase] = root.children.filter(({ id }) => !appendedPhaseIds.includes(id));
  return firstPhase && !secondPhase && !(firstPhase.kind in OVERVIEW_NAMES) ? firstPhase : undefined;
}

/** Derives what the run screen displays for the selected phase `path`, or for the whole run if it is omitted. */
export function getPhaseView(run: RunState, path?: string) {
  const { root } = run;
  const phase = findPhase(root, path ?? '') ?? root;
  const hasOverview = ({ kind, children }: PhaseState) => kind in OVERVIEW_NAMES && children.length > 0;
  const overview =
    phase === root ? root.children.findLast(hasOverview) : getPhaseLineage(root, phase.path).findLast(hasOverview);
  const item = findEnclosingItem(root, phase.path);
  const transcriptPhases = phase.kind === 'branch' || phase.kind === 'iteration' ? flattenPhases(phase) : [phase];
  const rewindTarget = phase === root ? findSinglePhase(run) : phase;
  const canRewind =
    rewindTarget?.checkpoint &&
    !getOutcome(run) &&
    !isPhaseMerged(run, rewindTarget.path) &&
    !item &&
    !(overview?.kind === 'compete' && overview !== phase);
  return {
    phase,
    /** The paths of the phases whose rows are concatenated. Undefined for the whole run's transcript. */
    transcriptPaths: phase === root ? undefined : transcriptPhases.map((transcriptPhase) => transcriptPhase.path),
    overview,
    overviewName:
      overview && (overview.kind === 'loop' && !overview.tasks ? 'Iterations' : OVERVIEW_NAMES[overview.kind]),
    /** The target of the composer and the pause button: an item's path, or an empty path for the whole run. */
    controlledPath: item?.path ?? '',
    rewindablePhase: canRewind ? rewindTarget : undefined,
  };
}

export function isInConversation(run: RunState): boolean {
  const lastPhase = run.root.children.at(-1);
  return Boolean(run.isQuiet || (lastPhase && isFollowUp(run, lastPhase)));
}
