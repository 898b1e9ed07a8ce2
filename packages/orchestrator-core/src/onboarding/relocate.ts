import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { getErrorMessage, isActiveStatus, type RunState } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { isPathInside } from '../common/paths.ts';
import { resolveProjectDirectory } from '../projects/directory.ts';
import { listRunWorktrees } from '../runs/remove-worktrees.ts';
import type { Services } from '../runs/services.ts';
import type { WorkspaceDependencies } from '../runs/workspace.ts';
import { createWorkspace, findRunRepository } from '../runs/workspace.ts';

/** Returns `directory` in its stored form, with symlinks resolved in the part of the path that still exists. */
function toCanonicalPath(directory: string): string {
  const parent = dirname(directory);
  if (parent === directory) return directory;
  return join(existsSync(parent) ? realpathSync.native(parent) : toCanonicalPath(parent), basename(directory));
}

/** Updates the projects under `input.from` to `input.to`. A run moves only to a repository that has its refs. */
export async function relocateProjects(
  services: WorkspaceDependencies & Pick<Services, 'journal' | 'projects' | 'transaction'>,
  input: { from: string; to: string },
): Promise<string[]> {
  const { journal, projects, transaction } = services;
  const [oldDirectory, newDirectory] = [toCanonicalPath(resolve(input.from)), resolveProjectDirectory(input.to)];
  const runs = journal
    .list({})
    .filter(({ project }) => isPathInside(project, oldDirectory))
    .map(({ id }) => journal.getState(id));
  if (runs.length === 0)
    throw new ReinsError(`No run has its project in ${oldDirectory}. See each run's with: reins list --json`);
  if (oldDirectory === newDirectory) throw new ReinsError(`The runs are already in ${newDirectory}.`);

  // The project may be a subdirectory of its repository, and `oldDirectory` may be either one or an ancestor.
  const getNewRoot = ({ spec }: RunState) => resolve(newDirectory, relative(oldDirectory, spec.repository));
  const verifiedRepositories = new Set<string>();
  const runsToMove: RunState[] = [];
  for (const run of runs) {
    if (!(await findRunRepository(run, getNewRoot(run)))) continue;
    runsToMove.push(run);
    verifiedRepositories.add(run.spec.repository);
  }
  // Discarded runs have no refs to verify, so they move with the other runs.
  const hasMoved = ({ spec }: RunState) => verifiedRepositories.has(spec.repository) || !existsSync(spec.repository);
  runsToMove.push(
    ...runs.filter((run) => run.delivery.status === 'discarded' && !runsToMove.includes(run) && hasMoved(run)),
  );
  if (verifiedRepositories.size === 0 && runsToMove.length < runs.length)
    throw new ReinsError(
      `${newDirectory} is not the repository that was in ${oldDirectory}: it has none of the runs' branches or checkpoints. A new clone can't be used.`,
    );

  transaction(() => {
    const liveRun = runsToMove.find(({ id }) => isActiveStatus(journal.getState(id).status));
    if (liveRun) throw new ReinsError(`Run ${liveRun.id} is still running. Pause it first.`, 'conflict');
    for (const [project, projectRuns] of Map.groupBy(runsToMove, ({ spec }) => spec.project)) {
      const movedRuns = projectRuns.map((run) =>
        journal.append(run.id, { type: 'run.relocated', path: '', from: run.spec.repository, to: getNewRoot(run) }),
      );
      const newProject = movedRuns[0]?.spec.project ?? project;
      if (newProject === project)
        throw new ReinsError(
          `${newDirectory} is in the same repository as before. Give the repository's new directory.`,
        );
      journal.renameProject(
        movedRuns.map(({ id }) => id),
        project,
        newProject,
      );
      projects.move(project, newProject);
    }
  });
  for (const { id } of runsToMove) await repairLinks(services, journal.getState(id));
  return runsToMove.map(({ id }) => id);
}

/** Repairs the git links of a moved run's worktrees, so that git works there immediately, also for the user. */
async function repairLinks(services: WorkspaceDependencies, run: RunState) {
  for (const worktree of await listRunWorktrees(services, run)) {
    const workspace = createWorkspace(services, run, worktree);
    await workspace.open().catch((error: unknown) => workspace.paths.warn(getErrorMessage(error)));
  }
}
