import {
  formatBudget,
  formatTruncatedList,
  getBaseName,
  isUnstarted,
  type QueueEntry,
  type QueueStatus,
} from '@reins/shared-types';
import { ArrowUp, SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { openRun } from '../app/screen.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { formatDayAndTime } from '../ui/date-format.ts';
import { Section } from '../ui/Layout.tsx';
import { Menu } from '../ui/Menu.tsx';
import { StatusIcon } from '../ui/Status.tsx';
import { EditQueueEntryDialog } from './EditQueueEntryDialog.tsx';
import { formatHourRange, QueueLimitsDialog } from './QueueLimitsDialog.tsx';

const INITIAL_ROW_COUNT = 50;

/** Returns the entry's parent and its wait reason. The reason is omitted if `previousEntry` has the same one. */
function describeEntryStatus(
  { message, until: waitDeadline, on: parentId, status }: QueueEntry,
  previousEntry: QueueEntry | undefined,
  entries: QueueEntry[],
) {
  const parentText = `on “${entries.find(({ id }) => id === parentId)?.title ?? parentId}”`;
  const reason = (message ?? 'Starting…').replace(/\.$/, '');
  if (parentId && reason.includes(`on ${parentId}`)) return [reason.replace(`on ${parentId}`, () => parentText)];
  const isDuplicateReason =
    status === 'waiting' && previousEntry?.message === message && previousEntry.until === waitDeadline;
  return [
    parentId && `stacked ${parentText}`,
    !isDuplicateReason && (waitDeadline ? `${reason}: ${formatDayAndTime(waitDeadline)}` : reason),
  ].filter(Boolean);
}

export function QueueEntryList({ entries, status }: { entries: QueueEntry[]; status: QueueStatus }) {
  const [rowCount, setRowCount] = useState(INITIAL_ROW_COUNT);
  const [entryToEdit, setEntryToEdit] = useState<QueueEntry>();
  const [entriesToRemove, setEntriesToRemove] = useState<QueueEntry[]>();
  const [isLimitsDialogOpen, setLimitsDialogOpen] = useState(false);
  const [, runAction] = useAction();
  const canControl = useCanControl();
  const unstartedEntries = entries.filter(isUnstarted);
  const waitingEntries = unstartedEntries.filter((entry) => entry.status === 'waiting');
  const limitsText = [
    status.parallel === 0 ? 'Held' : `${status.parallel} at once`,
    status.hours ? formatHourRange(status.hours) : 'at any hour',
    status.budgetUsd > 0 ? `${formatBudget(status.budgetUsd)} a batch` : 'no batch budget',
  ].join(' · ');
  const aside = canControl ? (
    <Button
      variant="quiet"
      className="-my-2 min-w-0 shrink! font-normal"
      title="Change the limits"
      onClick={() => setLimitsDialogOpen(true)}
    >
      <SlidersHorizontal /> <span className="truncate">{limitsText}</span>
    </Button>
  ) : (
    limitsText
  );

  function renderRow(entry: QueueEntry, index: number) {
    const { id, title, project, workflow, run, runStatus } = entry;
    const position = waitingEntries.indexOf(entry) + 1;
    const createMoveHandler = (targetPosition: number) =>
      position > 0 &&
      targetPosition >= 1 &&
      targetPosition <= waitingEntries.length &&
      targetPosition !== position &&
      (() => runAction(() => api.queue.move({ id, to: targetPosition })));
    const handleMoveUp = createMoveHandler(position - 1);
    return (
      <li key={id} className="flex items-center gap-3 py-2 pr-1.5 pl-3">
        <StatusIcon status={runStatus ?? (position > 0 ? 'queued' : 'failed')} />
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium">{title}</span>
          <span className={`line-clamp-3 text-xs wrap-anywhere ${position > 0 ? 'text-soft' : 'text-bad'}`}>
            {[
              getBaseName(project),
              workflow.split(/[\\/]/).at(-1),
              ...describeEntryStatus(entry, unstartedEntries[index - 1], entries),
            ].join(' · ')}
          </span>
        </span>
        {canControl && (
          <span className="flex shrink-0 items-center">
            {position === 0 && <Button onClick={() => runAction(() => api.queue.edit({ id }))}>Try again</Button>}
            {handleMoveUp && <IconButton icon={ArrowUp} label={`Move ${title} up`} onClick={handleMoveUp} />}
            <Menu
              label={`More for ${title}`}
              items={[
                run
                  ? { label: 'Open the run', onSelect: () => openRun({ id: run }) }
                  : { label: 'Edit…', onSelect: () => setEntryToEdit(entry) },
                {
                  label: runStatus === 'queued' ? 'Start now' : 'Resume',
                  onSelect: run !== null && (() => runAction(() => api.runs.resume({ id: run }))),
                },
                { label: 'Move to the top', onSelect: createMoveHandler(1) },
                { label: 'Move down', onSelect: createMoveHandler(position + 1) },
                { label: 'Remove…', onSelect: () => setEntriesToRemove([entry]) },
                {
                  label: 'Remove all…',
                  onSelect: unstartedEntries.length > 1 && (() => setEntriesToRemove(unstartedEntries)),
                },
              ]}
            />
          </span>
        )}
      </li>
    );
  }

  return (
    <Section title="Waiting" aside={aside}>
      {unstartedEntries.length > 0 ? (
        <ul className="rows">{unstartedEntries.slice(0, rowCount).map(renderRow)}</ul>
      ) : (
        <p className="text-soft">Nothing waits. Each task that you queue becomes a run on a branch of its own.</p>
      )}
      {unstartedEntries.length > rowCount && (
        <Button className="mt-2" onClick={() => setRowCount(rowCount * 4)}>
          Show more of the {unstartedEntries.length.toLocaleString()}
        </Button>
      )}
      {entryToEdit && <EditQueueEntryDialog entry={entryToEdit} onClose={() => setEntryToEdit(undefined)} />}
      {isLimitsDialogOpen && <QueueLimitsDialog status={status} onClose={() => setLimitsDialogOpen(false)} />}
      {entriesToRemove && (
        <ConfirmDialog
          title={entriesToRemove.length > 1 ? `Remove ${entriesToRemove.length} tasks?` : 'Remove this task?'}
          confirmLabel="Remove"
          isDestructive
          onClose={() => setEntriesToRemove(undefined)}
          onConfirm={() => api.queue.remove({ ids: entriesToRemove.map(({ id }) => id) })}
        >
          <p>{formatTruncatedList(entriesToRemove.map(({ title }) => `“${title}”`))} will not run.</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
