import { findPhase, getLatestAgent } from '@reins/shared-types';
import { Markdown } from '../../ui/Markdown.tsx';
import { useFeedState, useRun } from '../feed.ts';
import { AgentMessage } from './MessageRow.tsx';

const MAX_VISIBLE_STREAMS = 16;
const MAX_TAIL_CHARACTERS = 120;

/**
 * Returns the length of the complete paragraphs of `text`, outside any open code fence. Only the remainder is reparsed
 * for each new word.
 */
function getCompletedLength(text: string): number {
  const breakIndex = Math.max(0, text.lastIndexOf('\n\n'));
  const fences = [...text.slice(0, breakIndex).matchAll(/^ *```/gm)];
  return fences.length % 2 === 0 ? breakIndex : (fences.at(-1)?.index ?? 0);
}

/** Shows one line per streaming agent, because several paragraphs that grow at once are unreadable. */
function StreamTails({ drafts }: { drafts: [path: string, text: string][] }) {
  return (
    <div className="mt-2 rounded-md border bg-panel px-3 py-1.5 text-xs">
      {drafts.slice(0, MAX_VISIBLE_STREAMS).map(([path, text]) => (
        <p key={path} className="flex h-5 items-center gap-3 contain-strict">
          <span className="w-1/4 shrink-0 truncate text-soft">{path}</span>
          <span aria-busy="true" className="flex min-w-0 justify-end overflow-hidden whitespace-nowrap">
            {text.slice(-MAX_TAIL_CHARACTERS).toWellFormed()}
          </span>
        </p>
      ))}
      {drafts.length > MAX_VISIBLE_STREAMS && (
        <p className="text-soft">and {drafts.length - MAX_VISIBLE_STREAMS} more</p>
      )}
    </div>
  );
}

/** Output that is still streaming and is not yet a transcript row. */
export function StreamingOutput({ paths }: { paths?: string[] }) {
  const drafts = useFeedState((feed) => feed.drafts);
  const run = useRun();
  const visibleDrafts = Object.entries(drafts).filter(([path]) => paths?.includes(path) ?? true);
  if (visibleDrafts.length > 1) return <StreamTails drafts={visibleDrafts} />;
  if (!visibleDrafts[0]) return null;
  const [path, text] = visibleDrafts[0];
  if (findPhase(run.root, path)?.checks.some(({ passed }) => passed === undefined))
    return <pre className="code-block mt-1 ml-5">{text.trimEnd().split('\n').slice(-8).join('\n')}</pre>;
  const completedLength = getCompletedLength(text);
  return (
    <AgentMessage agent={getLatestAgent(run, path)}>
      <div className="space-y-2 *:empty:hidden" aria-busy="true">
        <Markdown>{text.slice(0, completedLength)}</Markdown>
        <Markdown>{text.slice(completedLength)}</Markdown>
      </div>
    </AgentMessage>
  );
}
