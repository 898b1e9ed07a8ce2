import {
  findPhase,
  formatTruncatedList,
  getAgentLabel,
  listPhasesDroppedByRewind,
  type RewindPreview,
  type RunState,
} from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import { ReinsError } from '../../common/errors.ts';
import type { RunLog } from '../../context/run-log.ts';
import { listChangedPaths } from '../../git/diff.ts';
import { setRefs } from '../../git/refs.ts';
import { resolveCommit } from '../../git/repository.ts';
import { copyFilesToTree } from '../../git/trees.ts';
import { getFileStats } from '../../workspace/file-system.ts';
import {
  clearManualEdits,
  listManualEdits,
  readWorktreeState,
  recordIdleState,
} from '../../workspace/recovery/manual-edits.ts';
import { preserveFiles } from '../../workspace/recovery/restore.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { getPreservedRefPrefix } from '../../workspace/workspace-paths.ts';
import { getCheckpointBefore } from '../changes.ts';
import { groupChangesByAuthor, recordAuthor } from '../in-place.ts';
import { reopenTasks, requireReopenableTasks } from '../untracked-tasks.ts';
import type { WorkspaceDependencies } from '../workspace.ts';
import { getRunWorkspace, requireRepository } from '../workspace.ts';
import { recoverChangeTracking } from './checkout-watch.ts';

interface RewindOptions {
  path: string;
  attempt?: number;
  overwrite?: string[];
  undo?: boolean;
}

function getStartTime({ root }: RunState, { path, attempt = 1 }: RewindOptions): number {
  const phase = findPhase(root, path);
  return (attempt === 1 ? phase : phase?.attempts[attempt - 1])?.startedAt ?? 0;
}

async function classifyRewindFiles(
  workspace: Workspace,
  run: RunState,
  options: RewindOptions,
): Promise<Omit<RewindPreview, 'dropped'>> {
  const [target, startTime] = [getCheckpointBefore(run, options.path, options.attempt), getStartTime(run, options)];
  if (!workspace.worktree) return groupChangesByAuthor(workspace, run, target, startTime);
  const { tree } = await readWorktreeState(workspace);
  const editedFiles = new Set((await listManualEdits(workspace, run, startTime)).flatMap(({ files }) => files));
  const changedFiles = await listChangedPaths(workspace.repository, target.tree, tree);
  const { undone = [], contested = [] } = Object.groupBy(changedFiles, (file) =>
    editedFiles.has(file) ? 'contested' : 'undone',
  );
  return { undone, kept: [], contested };
}

export async function previewRewind(
  services: WorkspaceDependencies,
  run: RunState,
  options: RewindOptions,
): Promise<RewindPreview> {
  await requireRepository(run);
  const files = await classifyRewindFiles(getRunWorkspace(services, run), run, options);
  return { ...files, dropped: listPhasesDroppedByRewind(run, options.path) };
}

/** Throws if a rewind would lose a task, or revert user changes that are not listed in `options.overwrite`. */
export async function requireRewindConfirmation(
  services: WorkspaceDependencies,
  run: RunState,
  options: RewindOptions,
) {
  requireReopenableTasks(run, getRunWorkspace(services, run), options.path);
  const { contested } = await previewRewind(services, run, options);
  const unconfirmedFiles = [...new Set(contested).difference(new Set(options.overwrite))];
  if (unconfirmedFiles.length === 0) return;
  throw new ReinsError(
    `Nothing was rewound. Besides the run's changes, ${formatTruncatedList(unconfirmedFiles, 20)} may contain changes or commits of your own. To revert those files too, add --yes. A copy of them is kept.`,
    'precondition',
  );
}

/** Executes a requested rewind. The previous state stays reachable under a hidden ref. */
export async function rewindRun(services: WorkspaceDependencies, log: RunLog, options: RewindOptions) {
  const { path, attempt } = options;
  const { spec, rewinds } = log.state;
  const repository = await requireRepository(log.state);
  const workspace = getRunWorkspace(services, log.state);
  await recoverChangeTracking(log, workspace);
  if (!workspace.exists) {
    log.record({ type: 'worktree.prepared', path: '', prepared: false });
    await workspace.create(spec.base);
  }
  await workspace.open();

  const ref = `${repository.refPrefix}/rewound-${rewinds.length + 1}`;
  const { commit: currentCommit } = await workspace.createCheckpoint('before a rewind');
  // After a crash the files may already be restored, and `ref` points to their previous state.
  const backupCommit = (await resolveCommit(repository, ref)) ?? currentCommit;
  const startTime = getStartTime(log.state, options);
  // A cleanup deletes `ref` after the merge, so the user's own work gets a permanent ref too.
  const hasManualEdits = workspace.worktree && (await listManualEdits(workspace, log.state, startTime)).length > 0;
  const preservedRef = `${getPreservedRefPrefix(log.id)}/rewound-${rewinds.length + 1}`;
  await setRefs(repository, { [ref]: backupCommit, ...(hasManualEdits && { [preservedRef]: backupCommit }) });
  publishCrashPoint('rewind saved');
  const { tree, kept: preservedFiles } = await restoreCheckpoint(workspace, log.state, options, currentCommit).catch(
    async (error: unknown) => {
      await setRefs(repository, { [ref]: undefined });
      throw error;
    },
  );
  reopenTasks(log.state, workspace, path);
  if (workspace.worktree) clearManualEdits(workspace, startTime);
  await recordIdleState(workspace);
  publishCrashPoint('rewound');

  const revertedFiles = await listChangedPaths(repository, tree, backupCommit);
  const droppedPhaseIds = listPhasesDroppedByRewind(log.state, path, options.undo);
  const laterPhaseIds = droppedPhaseIds.filter((id) => id !== path);
  const text = [
    options.undo
      ? `Undid ${path}. ${getAgentLabel(log.state.agent)} continues as if it had not been sent.`
      : `Rewound to before ${attempt && attempt > 1 ? `attempt ${attempt} of ${path}` : path}.`,
    laterPhaseIds.length > 0 &&
      `What was added to the run afterwards (${formatTruncatedList(laterPhaseIds)}) will not run again.`,
    revertedFiles.length > 0 && `That undid the changes to ${formatTruncatedList(revertedFiles, 20)}.`,
    preservedFiles.length > 0 && `Your own changes to ${formatTruncatedList(preservedFiles, 20)} stay.`,
    (await resolveCommit(repository, preservedRef)) && `Your own edits and commits are kept in ${preservedRef}.`,
    revertedFiles.length > 0 && `To get a file back: git restore --source ${ref} <file>`,
  ];
  log.transaction(() => {
    log.write('', { kind: 'note', tone: 'info', text: text.filter(Boolean).join(' ') });
    log.record({ type: 'run.rewound', path, attempt, ref, dropped: droppedPhaseIds });
  });
}

/** Resolves to the resulting tree, and to the user's files that were left unchanged. */
async function restoreCheckpoint(workspace: Workspace, run: RunState, options: RewindOptions, currentCommit: string) {
  const target = getCheckpointBefore(run, options.path, options.attempt);
  if (workspace.worktree) {
    await workspace.rewind(target, getCheckpointBefore(run, options.path).head);
    return { tree: target.tree, kept: [] };
  }
  const files = await classifyRewindFiles(workspace, run, options);
  const confirmedFiles = new Set(options.overwrite).intersection(new Set(files.contested));
  const preservedFiles = [...files.kept, ...files.contested.filter((file) => !confirmedFiles.has(file))];
  const tree = await copyFilesToTree(workspace.repository, target.tree, currentCommit, preservedFiles);
  await preserveFiles(
    workspace.paths,
    [...confirmedFiles].filter((file) => getFileStats(workspace.root, file)?.isDirectory() === false),
  );
  await recordAuthor(workspace, run, 'person');
  await workspace.rewind({ tree }).finally(() => recordAuthor(workspace, run, 'run'));
  return { tree, kept: preservedFiles };
}
