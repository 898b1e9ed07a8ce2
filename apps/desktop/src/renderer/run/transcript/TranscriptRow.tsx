import { DENIAL_LABELS, type Entry } from '@reins/shared-types';
import { Info, TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { DiffLines, LineCounts } from '../../ui/Diff.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { InlineCodeText } from '../../ui/InlineCodeText.tsx';
import { ScrollArea } from '../../ui/Layout.tsx';
import { CheckIcon, StatusIcon } from '../../ui/Status.tsx';
import { ArtifactView } from '../ArtifactView.tsx';
import { AgentReply } from './AgentReply.tsx';
import { AgentMessage, type Body, GuidanceRow, MessageRow } from './MessageRow.tsx';
import { StructuredValue } from './StructuredValue.tsx';

/** `isShownOnCard` is whether the status card shows the phase's failure, in which case the row starts collapsed. */
export const TranscriptRow = memo(({ entry, isShownOnCard }: { entry: Entry; isShownOnCard: boolean }) => {
  const isNested = 'subagent' in entry.body && entry.body.subagent;
  return <div className={isNested ? 'ml-1.5 border-l-2 pl-3.5' : undefined}>{renderEntry(entry, isShownOnCard)}</div>;
});

function renderEntry({ body, position, path }: Entry, isShownOnCard: boolean) {
  switch (body.kind) {
    case 'heading':
      return (
        <h2 className="flex items-center gap-3 pt-4 pb-1.5 text-xs font-semibold text-soft after:h-px after:flex-1 after:bg-line">
          {body.text}
        </h2>
      );
    case 'prompt': {
      const firstLine = body.text.slice(0, 300).trim().split('\n', 1).join().replaceAll('`', '');
      return (
        <Disclosure summary={<RowSummary name="Prompt" subject={firstLine} />}>
          <OutputBlock>{body.text}</OutputBlock>
        </Disclosure>
      );
    }
    case 'guidance':
      return <GuidanceRow {...body} />;
    case 'message':
      return <MessageRow {...body} path={path} />;
    case 'reply': {
      const reply = <AgentReply text={body.text} />;
      return body.subagent ? (
        <div className="py-1.5">{reply}</div>
      ) : (
        <AgentMessage agent={body.agent}>{reply}</AgentMessage>
      );
    }
    case 'tool':
      return <ToolCallRow {...body} />;
    case 'check':
      return <CheckRow {...body} entry={position} isCollapsed={isShownOnCard} />;
    case 'result':
      return (
        body.output !== undefined &&
        !body.collected && (
          <div className="py-1.5">
            <StructuredValue value={body.output} />
          </div>
        )
      );
    case 'note':
      return (
        <p className={`flex gap-1.5 py-1.5 wrap-anywhere ${body.tone === 'warning' ? 'text-warn' : 'text-soft'}`}>
          {body.tone === 'warning' ? <TriangleAlert className="mt-0.5" /> : <Info className="mt-0.5" />}
          <span>
            <InlineCodeText>{body.text}</InlineCodeText>
          </span>
        </p>
      );
  }
}

interface OutputBlockProps {
  children: string;
  /** Whether the block is initially scrolled to the end, where failures appear. */
  startsAtEnd?: boolean;
  isCompact?: boolean;
}

export function OutputBlock({ children, startsAtEnd, isCompact }: OutputBlockProps) {
  return (
    <ScrollArea
      className={`code-block ${isCompact ? 'max-h-[22vh]' : 'max-h-64'} ${startsAtEnd ? 'flex flex-col-reverse' : ''}`}
    >
      <div>{children.replace(/^\n+/, '').trimEnd() || 'No output.'}</div>
    </ScrollArea>
  );
}

function RowSummary({ name, subject, isCode }: { name: string; subject: string; isCode?: boolean }) {
  return (
    <>
      <span className="shrink-0 font-medium">{name}</span>
      <span className={`min-w-0 flex-1 truncate text-soft ${isCode ? 'font-mono text-xs' : ''}`}>{subject}</span>
    </>
  );
}

const formatToolName = (name: string) =>
  name === 'AskUserQuestion' ? 'Question' : name.replace(/^mcp__(.+?)__/, '$1: ');

function ToolOutcome({ lines, result }: Pick<Body<'tool'>, 'lines' | 'result'>) {
  if (result?.denial) return <span className="text-xs text-soft">{DENIAL_LABELS[result.denial]}</span>;
  if (result?.cutShort) return <span className="text-xs text-soft">cut short</span>;
  if (result?.failed)
    return <span className="text-xs text-bad">{result.exitCode ? `exit ${result.exitCode}` : 'failed'}</span>;
  return (
    <>
      {!result && <StatusIcon status="running" />}
      {lines && <LineCounts {...lines} />}
    </>
  );
}

function ToolCallRow({ name, subject, detail, lines, result }: Body<'tool'>) {
  const summary = (
    <>
      <RowSummary name={formatToolName(name)} subject={subject} isCode />
      <ToolOutcome lines={lines} result={result} />
    </>
  );
  return (
    <Disclosure summary={summary}>
      {lines ? (
        <DiffLines lines={detail.split('\n')} />
      ) : (
        <OutputBlock>{[subject, detail].filter(Boolean).join('\n')}</OutputBlock>
      )}
      {result && (!lines || result.failed) && <OutputBlock>{result.text}</OutputBlock>}
    </Disclosure>
  );
}

const PURPOSE_LABELS = {
  setup: 'Setup',
  baseline: 'Check before any change',
  command: 'Command',
  check: 'Check',
  audit: 'Audit',
  teardown: 'Teardown',
};

type CheckRowProps = Body<'check'> & { entry?: number; isCollapsed?: boolean };

export function CheckRow({ purpose, label, on: auditVariant, result, entry, isCollapsed }: CheckRowProps) {
  const passedLabel = result?.reused ? 'reused from an earlier run' : 'passed';
  // Shows no pass or fail status for an audit's check in the scratch worktree, where a failure may be expected. The
  // report explains the result.
  const shouldShowStatus = !auditVariant || !result;
  const summary = (
    <>
      <RowSummary
        name={PURPOSE_LABELS[purpose]}
        subject={auditVariant ? `with ${auditVariant} · ${label}` : label}
        isCode
      />
      <span className={`max-w-1/2 truncate text-xs ${result?.failed && shouldShowStatus ? 'text-bad' : 'text-soft'}`}>
        {result && (result.failed ? result.summary : passedLabel)}
      </span>
      {shouldShowStatus && <CheckIcon passed={result && !result.failed} />}
    </>
  );
  return (
    <Disclosure
      summary={summary}
      defaultOpen={!isCollapsed && result?.failed && purpose !== 'baseline' && !auditVariant && result.text !== ''}
    >
      <OutputBlock startsAtEnd>{result?.text ?? 'Still running.'}</OutputBlock>
      {entry !== undefined &&
        result?.artifacts?.map((file) => <ArtifactView key={file.name} entry={entry} {...file} />)}
    </Disclosure>
  );
}
