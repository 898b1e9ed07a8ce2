import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { type Dispatch, type SetStateAction, useEffect, useEffectEvent } from 'react';
import { focusOnMount } from '../../app/hooks.ts';
import { api } from '../../connection/api.ts';
import { useLatestResult } from '../../connection/queries.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useFeedState } from '../feed.ts';

/** The text to highlight, and the position of the row to scroll to. */
export interface TranscriptSearch {
  text: string;
  position?: number;
}

interface Props {
  search: TranscriptSearch;
  onChange: Dispatch<SetStateAction<TranscriptSearch | undefined>>;
}

const formatMatchCount = (matchPositions: number[], position = -1) =>
  matchPositions.length === 0 ? 'Not found' : `${matchPositions.indexOf(position) + 1} of ${matchPositions.length}`;

/** The engine performs the search, because the page caches only the transcript rows near the viewport. */
export function FindBar({ search: { text, position }, onChange }: Props) {
  const id = useFeedState(({ state }) => state.id);
  const status = useFeedState(({ state }) => state.status);
  const { data, error } = useLatestResult({
    queryKey: ['find', id, text, status],
    queryFn: async ({ signal }) => ({ text, matchPositions: await api.runs.find({ id, text }, { signal }) }),
  });
  const matchPositions = data?.text === text ? data.matchPositions : undefined;

  function moveToMatch(direction: 1 | -1) {
    const nextPosition =
      direction === 1
        ? matchPositions?.find((matchPosition) => matchPosition > (position ?? -1))
        : matchPositions?.findLast((matchPosition) => matchPosition < (position ?? 0));
    // The user may have changed the text since these matches were requested.
    onChange((current) =>
      current?.text === text
        ? { text, position: nextPosition ?? matchPositions?.at(direction === 1 ? 0 : -1) }
        : current,
    );
  }
  const showFirstMatch = useEffectEvent(() => position === undefined && moveToMatch(1));
  useEffect(() => {
    if (matchPositions?.length) showFirstMatch();
  }, [matchPositions]);

  return (
    <search className="flex shrink-0 items-center gap-1 border-b bg-panel px-5 py-1.5 max-md:px-2">
      <input
        ref={focusOnMount}
        name="find"
        aria-label="Find"
        placeholder="Find in the whole run"
        maxLength={1000}
        className="field h-7 flex-1"
        value={text}
        onChange={({ target }) => onChange({ text: target.value })}
        onKeyDown={({ key, shiftKey }) =>
          key === 'Enter' ? moveToMatch(shiftKey ? -1 : 1) : key === 'Escape' && onChange(undefined)
        }
      />
      <span aria-live="polite" className="min-w-16 px-1 text-center text-xs text-soft tabular-nums">
        {error?.message ?? (matchPositions && text.trim() && formatMatchCount(matchPositions, position))}
      </span>
      <IconButton
        icon={ChevronUp}
        label="Previous"
        disabled={!matchPositions?.length}
        onClick={() => moveToMatch(-1)}
      />
      <IconButton icon={ChevronDown} label="Next" disabled={!matchPositions?.length} onClick={() => moveToMatch(1)} />
      <IconButton icon={X} label="Close" onClick={() => onChange(undefined)} />
    </search>
  );
}
