import { canFollowUp, type RunState } from '@reins/shared-types';
import { SquareTerminal } from 'lucide-react';
import { runCommand } from '../../commands/registry.ts';
import { isDesktop } from '../../connection/is-desktop.ts';
import { Button } from '../../ui/Button.tsx';
import { useFeedState } from '../feed.ts';

export const canAttachSession = (run: RunState) => isDesktop && !run.attachedSession && canFollowUp(run);

export function AttachButton() {
  if (!useFeedState(({ state }) => canAttachSession(state))) return null;
  return (
    <Button
      variant="quiet"
      title="Continue this run's session yourself, in the terminal"
      onClick={() => runCommand('takeOver')}
    >
      <SquareTerminal />
      Continue in Claude Code
    </Button>
  );
}
