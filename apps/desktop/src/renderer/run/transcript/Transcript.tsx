import {
  findEnclosingItem,
  findPhase,
  getPhaseLineage,
  isActiveStatus,
  isFollowUp,
  type RunState,
} from '@reins/shared-types';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { ForceOpenContext } from '../../ui/Disclosure.tsx';
import { EmptyState, ScrollArea } from '../../ui/Layout.tsx';
import { useFeedState } from '../feed.ts';
import type { TranscriptSearch } from './FindBar.tsx';
import { highlightText, scrollToText } from './highlight.ts';
import { GoalRow } from './MessageRow.tsx';
import { StreamingOutput } from './StreamingOutput.tsx';
import { TranscriptRow } from './TranscriptRow.tsx';
import { useEntry } from './use-entry.ts';

const END_THRESHOLD_PX = 24;
const MEASURE_DELAY_MS = 120;

/** The rows of the phases in `paths`, or of the whole run. It auto-scrolls to the end until the user scrolls up. */
export function Transcript({ paths, search }: { paths?: string[]; search?: TranscriptSearch }) {
  const phaseRows = useFeedState((feed) => paths && feed.phaseRows);
  const rowCount = useFeedState(({ rows }) => paths?.reduce((sum, path) => sum + (phaseRows?.[path] ?? 0), 0) ?? rows);

  function locateRow(rowIndex: number): { index: number; path?: string } {
    let index = rowIndex;
    for (const path of paths ?? []) {
      if (index < (phaseRows?.[path] ?? 0)) return { index, path };
      index -= phaseRows?.[path] ?? 0;
    }
    return { index };
  }

  const isRunActive = useFeedState(({ state }) => isActiveStatus(state.status));
  const scrollerRef = useRef<HTMLDivElement>(null);
  const contentRef = useRef<HTMLDivElement>(null);
  const lastScrollRef = useRef({ scrollTop: 0, scrollHeight: 0, clientHeight: 0 });
  const [isAutoScrolling, setAutoScrolling] = useState(search?.position === undefined);
  const { text = '', position: matchPosition } = search ?? {};
  const virtualizer = useVirtualizer({
    count: rowCount,
    getScrollElement: () => scrollerRef.current,
    estimateSize: () => 36,
    overscan: 12,
    paddingStart: 8,
  });

  useEffect(() => {
    const [scrollElement, contentElement] = [scrollerRef.current, contentRef.current];
    if (!isAutoScrolling || !scrollElement || !contentElement) return undefined;
    const observer = new ResizeObserver(() => scrollElement.scrollTo({ top: scrollElement.scrollHeight }));
    observer.observe(contentElement);
    observer.observe(scrollElement);
    return () => observer.disconnect();
  }, [isAutoScrolling]);

  useEffect(() => (text.trim() && contentRef.current ? highlightText(text, contentRef.current) : undefined), [text]);

  useEffect(() => {
    if (matchPosition === undefined) return;
    setAutoScrolling(false);
    virtualizer.scrollToIndex(matchPosition, { align: 'center' });
  }, [matchPosition, virtualizer]);

  return (
    <div className="relative min-h-0 flex-1">
      <ScrollArea
        ref={scrollerRef}
        role="log"
        aria-label="Transcript"
        aria-live="off"
        className="h-full [overflow-anchor:none]"
        // Stops auto-scrolling when a row is expanded, so that the row stays in view.
        onClickCapture={({ target }) =>
          target instanceof Element && target.closest('[aria-expanded=false]') && setAutoScrolling(false)
        }
        onWheel={({ deltaY, currentTarget }) => deltaY < 0 && currentTarget.scrollTop > 0 && setAutoScrolling(false)}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          const distanceFromEnd = scrollHeight - scrollTop - clientHeight;
          const isScrollingUp = scrollTop < lastScrollRef.current.scrollTop;
          // Ignores a scroll caused by a resize, such as when a row collapses or a card appears below.
          const isResized =
            scrollHeight < lastScrollRef.current.scrollHeight || clientHeight !== lastScrollRef.current.clientHeight;
          if (distanceFromEnd < END_THRESHOLD_PX && !isScrollingUp && matchPosition === undefined)
            setAutoScrolling(true);
          else if (isScrollingUp && !isResized && distanceFromEnd > clientHeight / 2) setAutoScrolling(false);
          lastScrollRef.current = { scrollTop, scrollHeight, clientHeight };
        }}
        onTouchMove={({ currentTarget }) =>
          currentTarget.scrollTop < lastScrollRef.current.scrollTop && setAutoScrolling(false)
        }
        onKeyDown={({ key }) => ['ArrowUp', 'PageUp', 'Home'].includes(key) && setAutoScrolling(false)}
      >
        <div ref={contentRef} className="mx-auto max-w-4xl px-5 pb-4 max-md:px-3">
          {rowCount === 0 && (
            <EmptyState title="Nothing here yet">
              {isRunActive ? 'Activity appears as it happens.' : 'This has not run.'}
            </EmptyState>
          )}
          <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
            {virtualizer.getVirtualItems().map(({ index, key, start }) => (
              <div
                key={key}
                ref={virtualizer.measureElement}
                data-index={index}
                className="absolute inset-x-0"
                style={{ top: start }}
              >
                {index === 0 && !paths && <GoalRow />}
                <VirtualRow {...locateRow(index)} matchText={index === matchPosition ? text : undefined} />
              </div>
            ))}
          </div>
          <StreamingOutput paths={paths} />
        </div>
      </ScrollArea>
      {!isAutoScrolling && isRunActive && (
        <Button
          className="absolute bottom-3 left-1/2 -translate-x-1/2 shadow-md"
          onClick={() => setAutoScrolling(true)}
        >
          <ArrowDown /> Jump to latest
        </Button>
      )}
    </div>
  );
}

/** The row of the current search match, expanded and outlined. */
function SearchMatch({ text, children }: { text: string; children: ReactNode }) {
  const rowRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Wait until the rows around it have been measured.
    const timer = setTimeout(() => rowRef.current && scrollToText(text, rowRef.current), MEASURE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div ref={rowRef} aria-current className="-mx-2 rounded-md px-2 outline outline-accent">
      <ForceOpenContext value>{children}</ForceOpenContext>
    </div>
  );
}

function PathLabel({ path }: { path: string }) {
  const title = useFeedState(({ state }) => findEnclosingItem(state.root, path)?.title);
  return <p className="truncate pt-2 text-xs text-soft">{title ? `${title} · ${path}` : path}</p>;
}

/** Whether `path` is an exchange. An appended phase that is no longer in the tree has been undone, and counts as one. */
function isExchangePath(run: RunState, path: string) {
  const phase = findPhase(run.root, path);
  return phase ? isFollowUp(run, phase) : run.appendedPhaseIds.includes(path);
}

function VirtualRow({ index, path, matchText }: { index: number; path?: string; matchText?: string }) {
  const entry = useEntry(index, path);
  const previousEntry = useEntry(path === undefined && index > 0 ? index - 1 : undefined);
  const block = useFeedState(
    ({ state }) =>
      entry && getPhaseLineage(state.root, entry.path).findLast(({ status }) => status === 'blocked')?.block,
  );
  const isInFollowUp = useFeedState(({ state }) =>
    Boolean(entry && path === undefined && isExchangePath(state, entry.path)),
  );
  if (!entry) return <div className="h-9" />;
  const { body } = entry;
  const isShownOnCard = block?.path === entry.path;
  const duplicatesCard = isShownOnCard && body.kind === 'note' && body.text === block.message;
  // Hides a follow-up's heading and prompt, because the user's message replaces them. They are shown when the follow-up
  // is selected.
  const isRedundant = isInFollowUp && (body.kind === 'prompt' || (body.kind === 'heading' && body.text === entry.path));
  if (matchText === undefined && (duplicatesCard || isRedundant)) return null;
  const row = <TranscriptRow entry={entry} isShownOnCard={isShownOnCard} />;
  // The rows of parallel items are interleaved, so a change of path is labelled. So is the row after a result, which may be invisible.
  const shouldShowPath =
    previousEntry &&
    (previousEntry.path !== entry.path || previousEntry.body.kind === 'result') &&
    entry.path.includes('/') &&
    entry.body.kind !== 'heading' &&
    entry.body.kind !== 'result';
  return (
    <>
      {shouldShowPath && <PathLabel path={entry.path} />}
      {matchText === undefined ? row : <SearchMatch text={matchText}>{row}</SearchMatch>}
    </>
  );
}
