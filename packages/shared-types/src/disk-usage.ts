import type { StorageEntry } from './contract/storage.ts';
import { formatBytes, pluralize } from './format.ts';
import type { RetainedFiles } from './run/schemas.ts';

const formatDate = (timestamp: number) => new Date(timestamp).toLocaleDateString('en-US', { dateStyle: 'medium' });

export const formatRetainedFiles = ({ files, fileCount, directory, expiresAt }: RetainedFiles) =>
  `Ignored files that the run wrote (${files.join(', ')}${fileCount > files.length ? ` and ${fileCount - files.length} more` : ''}) are retained until ${formatDate(expiresAt)} in ${directory}.`;

const sumBytes = (entries: { bytes: number }[]) => entries.reduce((total, { bytes }) => total + bytes, 0);

export const formatTotalBytes = (entries: { bytes: number }[]) => formatBytes(sumBytes(entries));

function getStorageLabel({ kind, path, removable, expiresAt = 0 }: StorageEntry, runCount: number): string {
  const runsText = pluralize(runCount, removable ? 'merged or discarded run' : 'other run');
  switch (kind) {
    case 'checkpoints':
      return `Checkpoints of ${runsText}`;
    case 'sessions':
      return `The sessions of ${runsText}`;
    case 'demo':
      return removable ? 'Files of deleted demo runs' : 'Files of demo runs';
    case 'kept files':
      return `Files that were set aside, in ${path}`;
    case 'retained files':
      return `Ignored files that a run wrote, retained until ${formatDate(expiresAt)} in ${path}`;
    case 'kept commits':
      return `Commits that may hold your own work, under ${path}`;
    case 'artifacts':
      return 'Screenshots and other files from checks, deleted with their run';
    case 'attachments':
      return 'Attached files, deleted with their run';
    case 'cache':
      return 'The cache of setups and baselines';
    case 'backup':
      return `The journal from before an upgrade, in ${path}`;
  }
}

/**
 * Groups the stored data other than worktrees into rows for the CLI and the app. Each entry that only the user may
 * delete has its own row.
 */
export function groupStorageEntries(entries: StorageEntry[]) {
  const isAggregated = ({ kind }: StorageEntry) => kind === 'checkpoints' || kind === 'sessions' || kind === 'demo';
  const groups = Map.groupBy(entries, (entry) =>
    isAggregated(entry) ? `${entry.kind} ${entry.removable}` : entry.path,
  );
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((firstEntry) => ({
      label: getStorageLabel(firstEntry, group.length),
      bytes: sumBytes(group),
      removable: firstEntry.removable,
    })),
  );
}
