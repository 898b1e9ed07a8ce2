import type { CodeViewItem, FileDiffMetadata } from '@pierre/diffs';
import { CodeView, type CodeViewHandle, type CodeViewReactOptions } from '@pierre/diffs/react';
import { SquarePen } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { type ReviewComment, showError } from '../../app/view-store.ts';
import { useCanControl } from '../../connection/about.ts';
import { api } from '../../connection/api.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Tag } from '../../ui/Status.tsx';
import { useFeedState } from '../feed.ts';
import { CommentInput, LineCommentButton } from './CommentControls.tsx';
import { addComment } from './comments.ts';
import { FileTree } from './FileTree.tsx';
import { type ChangedFile, type DiffSide, getDiffLine } from './files.ts';

const MAX_QUOTED_LINES = 12;

/** A counter for the viewer's items. The viewer re-renders an item only when its version changes. */
let itemVersion = 0;

const makeFocusable = (scroller: HTMLElement | null) => scroller?.setAttribute('tabindex', '0');

interface Props {
  files: ChangedFile[];
  isSplit: boolean;
  comments: ReviewComment[];
  /** The run and item that a new comment belongs to. If omitted, commenting is disabled. */
  target?: string;
  scope: string;
  viewedFiles: Set<ChangedFile>;
  onViewedChange(file: ChangedFile, isViewed: boolean): void;
  onEdit?(file: string): void;
}

/** Loads both versions of a file, to show the context lines around its changes. */
async function loadFileVersions(
  id: string,
  { name, prevName = name, prevObjectId = '', newObjectId = '' }: FileDiffMetadata,
) {
  const readVersion = async (objectId: string) => (await api.runs.fileVersion({ id, object: objectId })).text;
  const versionsPromise = Promise.all([readVersion(prevObjectId), readVersion(newObjectId)]);
  versionsPromise.catch(showError);
  const [oldContents, newContents] = await versionsPromise;
  return { oldFile: { name: prevName, contents: oldContents }, newFile: { name, contents: newContents } };
}

/** The diffs of the changed files. The list is virtualized: only the lines near the viewport are rendered. */
export function DiffViewer({ files, isSplit, comments, target, scope, viewedFiles, onViewedChange, onEdit }: Props) {
  const runId = useFeedState(({ state }) => state.id);
  const canControl = useCanControl();
  const viewerRef = useRef<CodeViewHandle<ReviewComment, undefined>>(null);

  const items = useMemo(() => {
    itemVersion++;
    return files.map(
      (file, index): CodeViewItem<ReviewComment> => ({
        // The id is the index and not the name, because a file that became a symlink is in the patch twice.
        id: String(index),
        type: 'diff',
        fileDiff: file.diff,
        collapsed: viewedFiles.has(file),
        version: itemVersion,
        annotations: comments
          .filter((comment) => comment.file === file.diff.name && comment.scope === scope)
          .map((metadata) => ({ side: metadata.side, lineNumber: metadata.to, metadata })),
      }),
    );
  }, [files, comments, scope, viewedFiles]);

  const addLineComment = useMemo(
    () =>
      target === undefined
        ? undefined
        : (diff: FileDiffMetadata, side: DiffSide, startLine: number, endLine: number, text?: string) => {
            const quotedLines = Array.from(
              { length: Math.min(endLine - startLine + 1, MAX_QUOTED_LINES) },
              (_element, offset) => getDiffLine(diff, side, startLine + offset) ?? '…',
            );
            addComment({ target, scope, file: diff.name, side, from: startLine, to: endLine, code: quotedLines }, text);
          },
    [target, scope],
  );

  const options = useMemo(
    (): CodeViewReactOptions<ReviewComment, undefined> => ({
      diffStyle: isSplit ? 'split' : 'unified',
      preferredHighlighter: 'highlights',
      theme: { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' },
      unsafeCSS: ':host { --diffs-bg: var(--color-page); } [data-code] { overflow: clip; }',
      overflow: 'wrap',
      diffIndicators: 'classic',
      stickyHeaders: true,
      expansionLineCount: 20,
      loadDiffFiles: canControl ? (diff) => loadFileVersions(runId, diff) : undefined,
      layout: { paddingTop: 0, paddingBottom: 16, gap: 8 },
      onLineEnter({ lineElement }) {
        // Give the viewer's + button an accessible name, which it lacks.
        lineElement
          .closest('pre')
          ?.querySelector('[data-utility-button]')
          ?.setAttribute('aria-label', 'Comment on this line');
      },
      enableGutterUtility: addLineComment !== undefined,
      onGutterUtilityClick({ start, end, side = 'additions', endSide = side }, { item }) {
        const startLine = side === endSide ? start : end;
        if (item.type === 'diff')
          addLineComment?.(item.fileDiff, endSide, Math.min(startLine, end), Math.max(startLine, end));
        // Clear the selection, or the + button stays on those lines and stops following the pointer.
        setTimeout(() => viewerRef.current?.clearSelectedLines());
      },
    }),
    [isSplit, addLineComment, canControl, runId],
  );

  function renderFileActions({ id }: CodeViewItem<ReviewComment>) {
    const file = files[Number(id)];
    if (!file) return null;
    const { diff, isBinary, excessSize } = file;
    return (
      <span className="flex items-center gap-1 font-sans text-sm">
        {isBinary && <Tag>{excessSize ? `Too large to show (${excessSize})` : 'Binary file'}</Tag>}
        {diff.type === 'rename-pure' && <Tag>Renamed only</Tag>}
        {diff.prevMode && diff.prevMode !== diff.mode && <Tag>{`Mode ${diff.prevMode} → ${diff.mode}`}</Tag>}
        {addLineComment && diff.hunks.length > 0 && (
          <LineCommentButton diff={diff} onAdd={(side, line, text) => addLineComment(diff, side, line, line, text)} />
        )}
        {onEdit && diff.type !== 'deleted' && (
          <IconButton icon={SquarePen} label={`Open ${diff.name} in the editor`} onClick={() => onEdit(diff.name)} />
        )}
        <label className="flex h-7 items-center gap-1.5 px-1.5 text-xs text-soft">
          <input
            type="checkbox"
            aria-label={`Viewed ${diff.name}`}
            checked={viewedFiles.has(file)}
            onChange={({ target: checkbox }) => onViewedChange(file, checkbox.checked)}
          />
          Viewed
        </label>
      </span>
    );
  }

  const scrollToFile = (name: string) =>
    viewerRef.current?.scrollTo({ type: 'item', id: String(files.findIndex(({ diff }) => diff.name === name)) });
  return (
    <div className="flex min-h-0 flex-1">
      <FileTree files={files} viewedFiles={viewedFiles} onSelect={scrollToFile} />
      <CodeView
        ref={viewerRef}
        containerRef={makeFocusable}
        className="diffs min-w-0 flex-1 overflow-y-auto"
        disableWorkerPool
        items={items}
        options={options}
        renderHeaderMetadata={renderFileActions}
        renderAnnotation={(...[{ metadata }]) => <CommentInput key={metadata.key} comment={metadata} />}
      />
    </div>
  );
}
