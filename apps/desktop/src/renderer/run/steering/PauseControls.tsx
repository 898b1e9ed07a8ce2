import { Pause, Play } from 'lucide-react';
import { useCanControl } from '../../connection/about.ts';
import { Button } from '../../ui/Button.tsx';
import { useFeedState } from '../feed.ts';
import type { RunControls } from './use-controls.ts';

export function PauseControls({ controls: { phase, send, item } }: { controls: RunControls }) {
  const labelSuffix = item && ' item';
  const isAttached = useFeedState(({ state }) => state.attachedSession !== undefined);
  if (!useCanControl() || isAttached) return null;
  if (phase === 'paused' || phase === 'resuming')
    return (
      <Button
        key="resume"
        className="animate-arm"
        variant="primary"
        disabled={phase === 'resuming'}
        onClick={() => send({ type: 'resume' })}
      >
        <Play /> Resume{labelSuffix}
      </Button>
    );
  if (phase !== 'running' && phase !== 'waiting' && phase !== 'pausing') return null;
  const isImmediate = phase === 'pausing';
  return (
    <Button
      key={isImmediate ? 'now' : 'pause'}
      className="animate-arm"
      title={
        isImmediate ? 'Interrupt the running reply or command' : 'Pause when the running reply or command has finished'
      }
      onClick={() => send({ type: 'pause', isImmediate })}
    >
      <Pause /> Pause{isImmediate ? ' now' : labelSuffix}
    </Button>
  );
}
