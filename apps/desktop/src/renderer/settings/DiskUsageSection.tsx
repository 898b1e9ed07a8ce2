import { formatBytes, formatTotalBytes, getBaseName, groupStorageEntries } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { openRun } from '../app/screen.ts';
import { api } from '../connection/api.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { Section } from '../ui/Layout.tsx';

const fetchDiskUsage = () => Promise.all([api.worktrees.list(), api.worktrees.leftovers()]);

export function DiskUsageSection() {
  const [isConfirming, setConfirming] = useState(false);
  const [isPending, runAction] = useAction();
  const { data, error, refetch } = useQuery({ queryKey: ['disk use'], queryFn: fetchDiskUsage });
  const [worktrees = [], storageEntries = []] = data ?? [];
  const spareWorktrees = worktrees.filter(({ state }) => state === 'spare');
  const removableEntries = [
    ...worktrees.filter(({ state, reason }) => state !== 'in use' && !reason),
    ...storageEntries.filter(({ removable }) => removable),
  ];
  const totalText = data ? `${formatTotalBytes([...worktrees, ...storageEntries])} in all.` : 'Measuring…';
  const cleanWorktrees = (shouldRemoveAll: boolean) =>
    api.worktrees.clean({ all: shouldRemoveAll }).then(() => void refetch());

  return (
    <Section title="Disk use">
      <div className="divide-y rounded-lg border">
        <div className="flex items-center gap-2 px-3 py-2">
          <p className="flex-1">{error?.message ?? totalText}</p>
          <Button
            disabled={isPending || spareWorktrees.length === 0}
            onClick={() => runAction(() => cleanWorktrees(false))}
          >
            Remove spare ({formatTotalBytes(spareWorktrees)})
          </Button>
          <Button disabled={isPending || removableEntries.length === 0} onClick={() => setConfirming(true)}>
            Remove all ended ({formatTotalBytes(removableEntries)})
          </Button>
        </div>
        {worktrees.map(({ run, path, bytes, state, reason }) => (
          <button
            key={path}
            type="button"
            className="flex w-full gap-4 px-3 py-1.5 text-left text-soft hover:bg-panel"
            onClick={() => openRun({ id: run })}
          >
            <span className="min-w-0 flex-1">
              <span className="block truncate font-mono text-xs leading-5">{getBaseName(path)}</span>
              {reason && <span className="block text-xs text-warn wrap-anywhere">{reason}</span>}
            </span>
            {state}
            <span className="w-16 text-right tabular-nums">{formatBytes(bytes)}</span>
          </button>
        ))}
        {groupStorageEntries(storageEntries).map(({ label, bytes }) => (
          <p key={label} className="flex gap-4 px-3 py-1.5 text-soft">
            <span className="flex-1 wrap-anywhere">{label}</span>
            <span className="w-16 text-right tabular-nums">{formatBytes(bytes)}</span>
          </p>
        ))}
      </div>
      {isConfirming && (
        <ConfirmDialog
          title="Remove all that ended runs have left?"
          confirmLabel="Remove"
          onClose={() => setConfirming(false)}
          onConfirm={() => cleanWorktrees(true)}
        >
          <p>Their worktrees are removed, and unmerged work stays on its branch. The cache of setups is emptied.</p>
          <p>Ignored files that a run wrote are retained for 30 days, except dependencies and build output.</p>
          <p>Merged and discarded runs also lose their checkpoints and sessions, and with them whatever was rewound.</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
