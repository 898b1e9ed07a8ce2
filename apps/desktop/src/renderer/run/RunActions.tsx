import { getOutcome, isFinalStatus } from '@reins/shared-types';
import { Square } from 'lucide-react';
import { useState } from 'react';
import { navigateTo, openRun } from '../app/screen.ts';
import { showError } from '../app/view-store.ts';
import { formatShortcut, runCommand, useCommand } from '../commands/registry.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { openRerunForm } from '../new-run/form.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { Menu, type MenuItem } from '../ui/Menu.tsx';
import { useRun } from './feed.ts';
import type { RunControls } from './steering/use-controls.ts';

async function exportRun(id: string, format: 'markdown' | 'json') {
  if (isDesktop) return void (await api.desktop.saveExport({ id, format }));
  const href = URL.createObjectURL(new Blob([(await api.runs.export({ id, format })).text]));
  Object.assign(document.createElement('a'), { href, download: `${id}.${format === 'json' ? 'json' : 'md'}` }).click();
  URL.revokeObjectURL(href);
}

/** The actions that apply to the whole run. */
export function RunActions({ controls, onAttach }: { controls: RunControls; onAttach: MenuItem['onSelect'] }) {
  const { phase, send, item } = controls;
  const run = useRun();
  const { id, status, spec, attachedSession } = run;
  const [openDialog, setOpenDialog] = useState<'stop' | 'delete'>();
  const canControl = useCanControl();
  const target = { id, item: item || undefined };
  // Only an unmerged run is deleted with `discard`. Without it, Reins refuses to delete work that is stored nowhere else.
  const isUnmerged = spec.worktree !== undefined && !getOutcome(run);
  const hasDirectory = isDesktop && !getOutcome(run);

  const openEditor = hasDirectory && (() => api.desktop.edit(target).catch(showError));
  const rerun = canControl && (() => (spec.demo ? api.runs.demo().then(openRun, showError) : openRerunForm(id, spec)));
  const confirmStop = canControl && !isFinalStatus(status) && (() => setOpenDialog('stop'));
  const canPause = canControl && !attachedSession && phase !== 'ended' && phase !== 'blocked';
  useCommand('edit', openEditor);
  useCommand('again', rerun);
  useCommand('stop', confirmStop);
  useCommand('export', () => exportRun(id, 'markdown').catch(showError));
  useCommand(
    'pause',
    canPause &&
      (() => send(phase === 'paused' ? { type: 'resume' } : { type: 'pause', isImmediate: phase === 'pausing' })),
  );

  return (
    <>
      {confirmStop && (
        <Button className="max-md:hidden" onClick={confirmStop}>
          <Square /> Stop
        </Button>
      )}
      <Menu
        label="More"
        items={[
          { label: 'Continue in Claude Code', onSelect: onAttach },
          { label: 'Open in the editor', hint: formatShortcut('edit'), onSelect: openEditor },
          {
            label: 'Show its directory',
            onSelect: hasDirectory && (() => api.desktop.showWorkdir(target).catch(showError)),
          },
          { label: 'Find in the transcript', hint: formatShortcut('find'), onSelect: () => runCommand('find') },
          { label: 'Run again', onSelect: rerun },
          { label: 'Export as Markdown', onSelect: () => exportRun(id, 'markdown').catch(showError) },
          { label: 'Export as JSON', onSelect: () => exportRun(id, 'json').catch(showError) },
          { label: 'Stop…', onSelect: matchMedia('(width < 48rem)').matches && confirmStop },
          { label: 'Delete…', onSelect: canControl && isFinalStatus(status) && (() => setOpenDialog('delete')) },
        ]}
      />
      {openDialog === 'stop' && (
        <ConfirmDialog
          title="Stop this run?"
          confirmLabel="Stop the run"
          isDestructive
          onClose={() => setOpenDialog(undefined)}
          onConfirm={() => api.runs.stop({ id })}
        >
          <p>
            The agent and everything it started are ended, and the work so far is kept. To resume later, pause instead.
          </p>
        </ConfirmDialog>
      )}
      {openDialog === 'delete' && (
        <ConfirmDialog
          title="Delete this run?"
          confirmLabel="Delete the run"
          isDestructive
          onClose={() => setOpenDialog(undefined)}
          onConfirm={() => api.runs.delete({ id, discard: isUnmerged }).then(() => navigateTo({ name: 'history' }))}
        >
          <p>
            Its transcript, checkpoints and sessions are deleted, which can't be undone. What it cost stays in the
            totals.
          </p>
          {isUnmerged && <p className="font-medium text-warn">Its work is not merged, and is deleted with it.</p>}
        </ConfirmDialog>
      )}
    </>
  );
}
