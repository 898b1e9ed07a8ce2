import { findEnclosingItem, isBlockingFinding } from '@reins/shared-types';
import { z } from 'zod';
import { wrapInCodeFence } from '../common/code-fence.ts';
import type { Context } from '../context/context.ts';
import { getPatch } from '../git/diff.ts';
import { getWorkBase } from '../workspace/change-range.ts';

const MAX_DIFF_LENGTH = 150_000;

/** Formats a diff for a prompt, truncated to `maxLength`, with the command that shows the rest. */
export async function buildDiffPrompt(
  context: Context,
  baseRevision: string,
  targetRevision: string,
  maxLength = MAX_DIFF_LENGTH,
): Promise<string> {
  const text = await getPatch(context.workspace.repository, baseRevision, targetRevision);
  if (!text) return 'No file has changed.';
  const truncationNotice =
    text.length > maxLength
      ? `\nThe diff is cut off here. See all of it with: git diff ${baseRevision} ${targetRevision}`
      : '';
  return wrapInCodeFence(text.slice(0, maxLength).trimEnd()) + truncationNotice;
}

/** Builds the reviewer's input: all changes of the run, or of the current parallel item. */
export async function buildReviewPrompt(context: Context): Promise<string> {
  const { run, path, workspace } = context;
  const item = findEnclosingItem(run.root, path);
  const baseRevision =
    (item?.worktree && item.checkpoint?.commit) ||
    (await getWorkBase(workspace.repository, run, await workspace.getFinishedCommit()));
  return `The changes under review:\n${await buildDiffPrompt(context, baseRevision, await workspace.writeTree())}`;
}

const fieldsSchema = z.record(z.string(), z.unknown());
const findingsSchema = z.array(z.object({ severity: z.string() }));

/**
 * Adds the number of blocking findings to a review. Reins counts them, so that control flow depends on neither the
 * reviewer's own count nor its free text.
 */
export function withBlockingCount(output: unknown): unknown {
  const review = fieldsSchema.safeParse(output).data;
  const findings = findingsSchema.safeParse(review?.findings).data;
  return findings ? { ...review, blocking: findings.filter(isBlockingFinding).length } : output;
}
