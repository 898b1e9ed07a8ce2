import { type Api, getOutcome, type PhaseState, pluralize } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Columns2, RefreshCw, Rows2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type ReviewComment, setUiState, showError, useUiState, useViewStore } from '../../app/view-store.ts';
import { useCanControl } from '../../connection/about.ts';
import { api } from '../../connection/api.ts';
import { isDesktop } from '../../connection/is-desktop.ts';
import { IconButton } from '../../ui/Button.tsx';
import { LineCounts } from '../../ui/Diff.tsx';
import { EmptyState, LoadingState } from '../../ui/Layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { useFeedState, useRun } from '../feed.ts';
import { toAttemptOptions } from '../RewindButton.tsx';
import { OutOfDiffComments, SendCommentsButton } from './CommentControls.tsx';
import { getCommentTarget } from './comments.ts';
import { DiffViewer } from './DiffViewer.tsx';
import { getDiffLine, parseChangedFiles } from './files.ts';
import { useViewedFiles } from './use-viewed-files.ts';

const REFETCH_DELAY_MS = 500;

/** Loads the diff, and refetches it after `REFETCH_DELAY_MS` whenever the run has changed. */
function useDiff(diffInput: Parameters<Api['runs']['diff']>[0]) {
  const version = useFeedState(({ state, loadCount }) => state.seq + loadCount);
  const { data, error, refetch } = useQuery({
    queryKey: ['diff', diffInput],
    queryFn: async ({ signal }) => ({ version, ...(await api.runs.diff(diffInput, { signal })) }),
    refetchInterval: ({ state }) => state.status === 'success' && state.data?.version !== version && REFETCH_DELAY_MS,
  });
  return { patch: error ? undefined : data?.patch, error, refetch };
}

export default function ChangesPanel({ phase: { path, attempts }, item }: { phase: PhaseState; item: string }) {
  const run = useRun();
  const { id, root, spec } = run;
  const [attempt, setAttempt] = useState(0);
  const isSplit = useUiState('diff') === 'split';
  const { patch, error, refetch } = useDiff({ id, phase: path || undefined, attempt: attempt || undefined });
  const files = useMemo(() => (patch === undefined ? undefined : parseChangedFiles(patch)), [patch]);

  const target =
    useCanControl() && !getOutcome(run) && !(spec.demo && root.endedAt) ? getCommentTarget(id, item) : undefined;
  const allComments = useViewStore((view) => view.comments);
  const comments = useMemo(() => allComments.filter((comment) => comment.target === target), [allComments, target]);
  const scope = `${path} ${attempt}`;
  const [viewedFiles, setViewed] = useViewedFiles(id, files);
  const isCommentVisible = (comment: ReviewComment) =>
    comment.scope === scope &&
    files?.some(
      (file) =>
        file.diff.name === comment.file &&
        !viewedFiles.has(file) &&
        getDiffLine(file.diff, comment.side, comment.to) !== undefined,
    );
  const countLines = (key: 'added' | 'removed') => files?.reduce((sum, file) => sum + file[key], 0) ?? 0;
  const openFileInEditor = (file: string) => api.desktop.edit({ id, item: item || undefined, file }).catch(showError);

  return (
    <>
      <div className="flex min-h-10 shrink-0 flex-wrap items-center gap-x-2 border-b px-5 max-md:px-3">
        {attempts.length > 1 && (
          <Select
            aria-label="Attempt"
            className="picker"
            options={[{ value: '0', label: 'All attempts' }, ...toAttemptOptions(attempts)]}
            value={attempt}
            onChange={(value) => setAttempt(Number(value))}
          />
        )}
        <p className="flex-1 text-xs whitespace-nowrap text-soft">
          {files && (
            <>
              {pluralize(files.length, 'file')} changed{' '}
              <LineCounts added={countLines('added')} removed={countLines('removed')} />
              {viewedFiles.size > 0 && ` · ${viewedFiles.size} viewed`}
            </>
          )}
        </p>
        <SendCommentsButton comments={comments} item={item} />
        <div className="flex">
          <IconButton icon={RefreshCw} label="Compare again" onClick={() => refetch()} />
          <IconButton
            icon={Rows2}
            label="Unified"
            aria-pressed={!isSplit}
            onClick={() => setUiState('diff', 'unified')}
          />
          <IconButton
            icon={Columns2}
            label="Split"
            aria-pressed={isSplit}
            onClick={() => setUiState('diff', 'split')}
          />
        </div>
      </div>
      {(files || error) && <OutOfDiffComments comments={comments.filter((comment) => !isCommentVisible(comment))} />}
      {error && <EmptyState title="No changes to show">{error.message}</EmptyState>}
      {!error && !files && <LoadingState message="Comparing…" />}
      {files?.length === 0 && <EmptyState title="No changes">Files appear here as they are changed.</EmptyState>}
      {files && files.length > 0 && (
        <DiffViewer
          files={files}
          isSplit={isSplit}
          comments={comments}
          target={target}
          scope={scope}
          viewedFiles={viewedFiles}
          onViewedChange={setViewed}
          onEdit={isDesktop && !getOutcome(run) ? openFileInEditor : undefined}
        />
      )}
    </>
  );
}
