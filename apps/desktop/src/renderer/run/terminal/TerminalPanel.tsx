import { findEnclosingItem, getErrorMessage, isFinalStatus, type TerminalId } from '@reins/shared-types';
import { useEffect, useRef, useState } from 'react';
import { isMac } from '../../commands/registry.ts';
import { Button } from '../../ui/Button.tsx';
import { useRun } from '../feed.ts';
import { AttachButton } from '../steering/AttachButton.tsx';
import { attachTerminal } from './attach.ts';

function TerminalView({ id, item, kind, onEnd }: TerminalId & { onEnd(exitMessage: string): void }) {
  const containerRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!containerRef.current) return undefined;
    const abortController = new AbortController();
    onEnd('');
    attachTerminal({ id, item, kind }, containerRef.current, abortController.signal)
      .then(() => (kind === 'shell' ? 'The shell has ended.' : ''), getErrorMessage)
      .then((exitMessage) => abortController.signal.aborted || onEnd(exitMessage));
    return () => abortController.abort();
  }, [id, item, kind, onEnd]);
  return (
    <div ref={containerRef} className="mt-2 mr-1 ml-5 min-h-0 flex-1 overflow-hidden bg-page font-mono text-ink" />
  );
}

/** A shell in the run's directory, or Claude Code while a session is attached. */
export default function TerminalPanel({ item }: { item: string }) {
  const run = useRun();
  const { id, root, attachedSession } = run;
  const [exitMessage, setExitMessage] = useState('');
  const [restartCount, setRestartCount] = useState(0);
  const terminalId: TerminalId = attachedSession
    ? { id, item: findEnclosingItem(root, attachedSession.path)?.path, kind: 'claude' }
    : { id, item, kind: 'shell' };
  return (
    <>
      <div className="flex h-10 shrink-0 items-center gap-3 border-b px-5">
        <p role={exitMessage ? 'alert' : undefined} className="min-w-0 flex-1 truncate text-xs text-soft">
          {exitMessage ||
            `${attachedSession ? 'Claude Code' : "A shell in the run's directory"} · ${isMac ? '' : 'Ctrl+Shift+C and V copy and paste · '}Shift+Esc leaves it`}
        </p>
        {exitMessage && <Button onClick={() => setRestartCount(restartCount + 1)}>Start a shell</Button>}
        {!isFinalStatus(run.status) && run.status !== 'blocked' && <AttachButton />}
      </div>
      <TerminalView key={restartCount} {...terminalId} onEnd={setExitMessage} />
    </>
  );
}
