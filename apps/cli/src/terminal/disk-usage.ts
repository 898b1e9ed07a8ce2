import {
  formatBytes,
  formatTotalBytes,
  groupStorageEntries,
  pluralize,
  type StorageEntry,
  type WorktreeUsage,
} from '@reins/shared-types';
import { dimText, formatTable, indentText, joinLines, sanitizeForTerminal } from './text.ts';

/** The output of `clean --json`. */
interface CleanupResult {
  removed: WorktreeUsage[];
  kept: WorktreeUsage[];
  freed: StorageEntry[];
  leftovers: StorageEntry[];
}

export function formatDiskReport({ removed, kept, freed, leftovers }: CleanupResult, isDryRun = false): string {
  const worktreeRows = kept.map(({ path, bytes, state, reason = '' }) => [
    formatBytes(bytes),
    state,
    sanitizeForTerminal(path),
    dimText(sanitizeForTerminal(reason)),
  ]);
  const storageRows = groupStorageEntries(leftovers).map(({ bytes, label, removable }) => [
    formatBytes(bytes),
    sanitizeForTerminal(label),
    dimText(removable ? 'goes with --all' : ''),
  ]);
  const { cache = [], records = [] } = Object.groupBy(freed, ({ kind }) => (kind === 'cache' ? kind : 'records'));
  return joinLines(
    formatTable(worktreeRows),
    isDryRun
      ? `Reins keeps ${pluralize(kept.length, 'worktree')} (${formatTotalBytes(kept)}). This was a dry run: nothing was removed.`
      : `Removed ${pluralize(removed.length, 'worktree')} (${formatTotalBytes(removed)}), and kept ${kept.length} (${formatTotalBytes(kept)}).`,
    cache.length > 0 && `Emptied the cache (${formatTotalBytes(cache)}).`,
    records.length > 0 &&
      `Also removed ${formatTotalBytes(records)} of checkpoints and sessions. Git frees its part at its next garbage collection.`,
    storageRows.length > 0 && `Besides worktrees, Reins keeps:\n${indentText(formatTable(storageRows))}`,
  );
}
