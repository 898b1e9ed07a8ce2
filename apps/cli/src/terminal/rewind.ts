import { ReinsError } from '@reins/orchestrator-core';
import { type Api, formatTruncatedList } from '@reins/shared-types';
import { isInteractiveTerminal } from '../engine.ts';
import { promptForConfirmation } from './prompts.ts';
import { printStderr, printWarning, sanitizeForTerminal } from './text.ts';

/**
 * Lists the files that a rewind changes, and prompts for confirmation on a terminal. In a worktree it does so only if
 * the rewind affects the user's own edits or commits. Returns the user's files that may be overwritten.
 */
export async function confirmRewind(
  runs: Api['runs'],
  target: { id: string; phase: string; attempt?: number },
  isPreapproved = false,
) {
  const isInWorktree = Boolean((await runs.show(target)).branch);
  const { undone: revertedFiles, kept: preservedFiles, contested: conflictingFiles } = await runs.previewRewind(target);
  if (isInWorktree && conflictingFiles.length === 0) return undefined;
  const formatFileList = (title: string, files: string[]) =>
    sanitizeForTerminal(`${title}: ${formatTruncatedList(files, 50)}`);
  if (revertedFiles.length > 0) printStderr(formatFileList("The run's changes, to be undone", revertedFiles));
  if (preservedFiles.length > 0) printStderr(formatFileList('Your own changes, which stay', preservedFiles));
  if (conflictingFiles.length > 0)
    printWarning(formatFileList('Also changed or committed by you, to be reverted', conflictingFiles));

  const shouldPrompt = isInteractiveTerminal && !isPreapproved && revertedFiles.length + conflictingFiles.length > 0;
  if (shouldPrompt && !(await promptForConfirmation('Rewind?')))
    throw new ReinsError('Nothing was rewound.', 'conflict');
  return isPreapproved || shouldPrompt ? conflictingFiles : undefined;
}
