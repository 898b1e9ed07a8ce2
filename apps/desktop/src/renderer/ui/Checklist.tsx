import type { Task } from '@reins/shared-types';
import { Square, SquareCheck, SquareMinus, SquareX } from 'lucide-react';
import { InlineCodeText } from './InlineCodeText.tsx';
import { Tag } from './Status.tsx';

const STATE_ICONS = {
  open: [Square, 'text-soft'],
  done: [SquareCheck, 'text-good'],
  skipped: [SquareMinus, 'text-warn'],
  vanished: [SquareX, 'text-bad'],
} as const;

export function Checklist({ tasks }: { tasks: Task[] }) {
  return (
    <ul className="space-y-1.5">
      {[...tasks.entries()].map(([index, { title, status, optional, depth, vanished: isRemoved }]) => {
        const state = isRemoved ? 'vanished' : status;
        const [Icon, className] = STATE_ICONS[state];
        return (
          <li key={index} className="flex items-start gap-2" style={{ paddingLeft: depth * 16 }}>
            <Icon role="img" aria-label={state} className={`mt-0.5 ${className}`} />
            <span className={`min-w-0 wrap-anywhere ${status === 'open' ? '' : 'text-soft'}`}>
              <InlineCodeText>{title}</InlineCodeText>
            </span>
            {state === 'vanished' || state === 'skipped' ? (
              <Tag isWarning>{state}</Tag>
            ) : (
              optional && <Tag>optional</Tag>
            )}
          </li>
        );
      })}
    </ul>
  );
}
