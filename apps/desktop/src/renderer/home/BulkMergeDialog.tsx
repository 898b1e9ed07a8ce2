import { Dialog } from '@base-ui/react/dialog';
import {
  formatFlagLabels,
  getErrorMessage,
  isCleanSuccess,
  type PhaseStatus,
  type RunSummary,
  STATUS_LABELS,
} from '@reins/shared-types';
import { useEffect, useRef, useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { api } from '../connection/api.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/ConfirmDialog.tsx';
import { InlineCodeText } from '../ui/InlineCodeText.tsx';
import { Notice, Notices } from '../ui/Layout.tsx';
import { StatusIcon, Tag } from '../ui/Status.tsx';

const formatWarnings = ({ status, checked, flags }: RunSummary) =>
  [status !== 'succeeded' && STATUS_LABELS[status], !checked && 'Unchecked', formatFlagLabels(flags)]
    .filter(Boolean)
    .join(', ');

/** Merges one project's `runs` in order, each only if the checks pass on the result. Stops at the first failure. */
export default function BulkMergeDialog({ runs, onClose }: { runs: RunSummary[]; onClose(): void }) {
  const [selectedIds, setSelectedIds] = useState(new Set(runs.filter(isCleanSuccess).map(({ id }) => id)));
  const [statusById, setStatusById] = useState<Record<string, PhaseStatus>>({});
  const [notes, setNotes] = useState<string[]>([]);
  const [error, setError] = useState<string>();
  const [isPending, runAction] = useAction();
  const isMounted = useRef(true);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  const targetBranch = runs[0]?.target ?? undefined;
  const mergedIds = runs.filter(({ id }) => statusById[id] === 'succeeded').map(({ id }) => id);
  const pendingRuns = runs.filter(({ id }) => selectedIds.has(id) && !mergedIds.includes(id));

  async function mergeSelectedRuns() {
    const precedingIds = [...mergedIds];
    setError(undefined);
    for (const { id, tip } of pendingRuns) {
      const setRunStatus = (status: PhaseStatus) => setStatusById((previous) => ({ ...previous, [id]: status }));
      if (!isMounted.current) return;
      setRunStatus('running');
      try {
        const result = await api.runs.merge({
          id,
          into: targetBranch,
          reviewedTip: tip,
          check: true,
          after: precedingIds,
        });
        setNotes((previous) => [...new Set([...previous, ...result.notes])]);
      } catch (mergeError) {
        setRunStatus('failed');
        if (!isMounted.current) throw mergeError;
        return setError(getErrorMessage(mergeError));
      }
      setRunStatus('succeeded');
      precedingIds.push(id);
    }
  }

  return (
    <Modal onClose={onClose} className="w-xl space-y-3 p-5">
      <Dialog.Title className="text-[15px] font-semibold wrap-anywhere">Merge into {targetBranch}</Dialog.Title>
      <p className="text-soft">In this order. Each is merged only if the checks pass on the combined files.</p>
      <ol className="divide-y rounded-lg border">
        {runs.map((run) => {
          const status = statusById[run.id];
          return (
            <li key={run.id}>
              <label className="flex flex-wrap items-center gap-2 px-3 py-2">
                <input
                  type="checkbox"
                  checked={selectedIds.has(run.id)}
                  disabled={isPending || status === 'succeeded'}
                  onChange={() => setSelectedIds(selectedIds.symmetricDifference(new Set([run.id])))}
                />
                <span className="min-w-24 flex-1 truncate">{run.title}</span>
                {!isCleanSuccess(run) && <Tag isWarning>{formatWarnings(run)}</Tag>}
                {status && <StatusIcon status={status} />}
              </label>
            </li>
          );
        })}
      </ol>
      <Notices messages={notes} />
      {error && (
        <Notice error>
          <InlineCodeText>{error}</InlineCodeText>
        </Notice>
      )}
      <div className="flex justify-end gap-2 pt-1">
        <Button onClick={onClose}>{isPending ? 'Stop after this one' : 'Close'}</Button>
        {(pendingRuns.length > 0 || mergedIds.length === 0) && (
          <Button
            variant="primary"
            disabled={isPending || pendingRuns.length === 0}
            onClick={() => runAction(mergeSelectedRuns)}
          >
            Check and merge {pendingRuns.length}
          </Button>
        )}
      </div>
    </Modal>
  );
}
