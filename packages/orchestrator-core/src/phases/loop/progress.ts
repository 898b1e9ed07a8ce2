import { createHash } from 'node:crypto';
import { join, relative, resolve } from 'node:path';
import type { Failure, LoopPlan, Task } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { type FileChange, listChangedFiles } from '../../git/diff.ts';
import { createPathMatcher } from '../../git/untracked.ts';

/** The files in which agents of common loop setups write their notes and logs. */
const NOTE_FILE_PATTERNS = [
  '**/{progress,claude-progress,PROGRESS,notes,NOTES,activity}.{txt,md,log}',
  '**/{,@}AGENT.md',
  '.ralph',
  'logs/*.log',
];

/** Paused loops have these digests in their journals, so the algorithm must not change. */
const computeDigest = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 11);

/**
 * Hashes the state of the work, so that a repeated state is detected: the files, committed or not, excluding notes.
 * Only the tasks of the task file count, because agents also write logs to it.
 */
export type FingerprintFunction = (tree: string, tasks: Task[]) => Promise<string>;

/** The set of changes since the loop started only grows, so each file's classification is cached across iterations. */
export function createFingerprinter(loop: Context, plan: LoopPlan): FingerprintFunction {
  const { root, workdir, repository } = loop.workspace;
  const isNote = createPathMatcher([...NOTE_FILE_PATTERNS, ...plan.notes]);
  const taskFile = plan.tasks && resolve(workdir, plan.tasks);
  const isWorkByFile = new Map<string, boolean>();
  let cachedDiff: { tree: string; changes: FileChange[] } | undefined;

  const isWorkChange = ({ file }: FileChange) =>
    isWorkByFile.getOrInsertComputed(file, () => {
      const path = join(root, file);
      return path !== taskFile && !isNote(relative(workdir, path).replaceAll('\\', '/'));
    });

  return async (tree, tasks) => {
    if (cachedDiff?.tree !== tree)
      cachedDiff = {
        tree,
        changes: (await listChangedFiles(repository, loop.phase.checkpoint?.tree ?? tree, tree)).filter(isWorkChange),
      };
    // This shape is part of every fingerprint that a paused loop has in its journal.
    const changes = cachedDiff.changes.map(({ file, before, after }) => ({
      file,
      added: !before,
      content: after ? `${after.mode} ${after.id}` : `000000 ${'0'.repeat(tree.length)}`,
    }));
    return computeDigest([changes, tasks.map(({ status }) => status)]);
  };
}

/** Removes the times, addresses and IDs that differ between runs of a check from `output`. */
export const withoutVaryingParts = (output: string) =>
  output.replace(/\b(0x)?(?=[a-f]*\d)[\da-f]{6,}\b|\d+([.:-]\d+)+|\d+ ?(ms|[nµm]?s|sec\w*)\b|\d{4,}/gi, '');

/** Hashes a check's failure, so that a recurrence is detected. */
export function computeFailureKey(context: Context, { message, evidence }: Failure): string {
  const body = context.log.read(evidence);
  const output = body?.kind === 'check' ? (body.result?.text ?? '') : '';
  return computeDigest([message, withoutVaryingParts(output)]);
}
