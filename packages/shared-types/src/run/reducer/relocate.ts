import type { PhaseState } from '../phase.ts';
import type { Worktree } from '../schemas.ts';
import type { RunSpec } from '../spec.ts';

/** Updates a run's paths after its repository has moved. Worktrees move only if the data directory is inside it. */

interface Relocation {
  from: string;
  to: string;
}

const relocatePath = (path: string, { from, to }: Relocation) =>
  path.startsWith(from) && /^([\\/]|$)/.test(path.slice(from.length)) ? to + path.slice(from.length) : path;

const relocateWorktree = (worktree: Worktree | undefined, relocation: Relocation) =>
  worktree && { ...worktree, path: relocatePath(worktree.path, relocation) };

export const relocateSpec = <Spec extends Omit<RunSpec, 'plan'>>(spec: Spec, relocation: Relocation): Spec => ({
  ...spec,
  project: relocatePath(spec.project, relocation),
  repository: relocatePath(spec.repository, relocation),
  commonDirectory: spec.commonDirectory && relocatePath(spec.commonDirectory, relocation),
  workdir: relocatePath(spec.workdir, relocation),
  worktree: relocateWorktree(spec.worktree, relocation),
});

export const relocateTree = (phase: PhaseState, relocation: Relocation): PhaseState =>
  phase.kind === 'branch'
    ? { ...phase, worktree: relocateWorktree(phase.worktree, relocation) }
    : { ...phase, children: phase.children.map((child) => relocateTree(child, relocation)) };
