import { type PhaseStatus, STATUS_LABELS } from '@reins/shared-types';
import {
  Circle,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CircleStop,
  CircleX,
  Clock,
  LoaderCircle,
  TriangleAlert,
  Unplug,
} from 'lucide-react';
import type { ReactNode } from 'react';

const STATUS_ICONS = {
  pending: [Circle, 'text-edge'],
  queued: [CircleDashed, 'text-soft'],
  running: [LoaderCircle, 'text-accent motion-safe:animate-tick'],
  waiting: [Clock, 'text-warn'],
  paused: [CirclePause, 'text-soft'],
  blocked: [CircleAlert, 'text-warn'],
  interrupted: [Unplug, 'text-warn'],
  succeeded: [CircleCheck, 'text-good'],
  failed: [CircleX, 'text-bad'],
  stopped: [CircleStop, 'text-soft'],
  skipped: [CircleMinus, 'text-soft'],
} as const;

interface Props {
  status: PhaseStatus;
  /** Shows a success as a warning, for a run that has a flag or is unchecked. */
  hasWarnings?: boolean;
}

const getStatusIcon = ({ status, hasWarnings }: Props) =>
  hasWarnings && status === 'succeeded' ? ([TriangleAlert, 'text-warn'] as const) : STATUS_ICONS[status];

/** Each status has a distinct shape, so colour is never the only indicator. */
export function StatusIcon({ status, hasWarnings }: Props) {
  const [Icon, className] = getStatusIcon({ status, hasWarnings });
  return <Icon role="img" aria-label={STATUS_LABELS[status]} className={className} />;
}

/** `passed` is undefined while the check is running. */
export function CheckIcon({ passed }: { passed?: boolean }) {
  if (passed === undefined) return <StatusIcon status="running" />;
  return <StatusIcon status={passed ? 'succeeded' : 'failed'} />;
}

export function StatusLabel({ status, hasWarnings, label = STATUS_LABELS[status] }: Props & { label?: ReactNode }) {
  const [Icon, className] = getStatusIcon({ status, hasWarnings });
  return (
    <span className="flex items-center gap-1.5 whitespace-nowrap">
      <Icon className={className} /> {label}
    </span>
  );
}

/** The first column of a list row. On a phone only the icon is visible. */
export function StatusColumn({ status, hasWarnings, label = STATUS_LABELS[status] }: Props & { label?: string }) {
  return (
    <span className="shrink-0 text-soft md:w-24">
      <StatusLabel status={status} hasWarnings={hasWarnings} label={<span className="max-md:sr-only">{label}</span>} />
    </span>
  );
}

interface TagProps {
  children: string;
  isWarning?: boolean;
  isSuccess?: boolean;
  title?: string;
}

export function Tag({ children, isWarning, isSuccess, title }: TagProps) {
  const toneClassName = isSuccess ? 'border-good/40 text-good' : 'border-edge text-soft';
  return (
    <span
      title={title}
      className={`shrink-0 rounded-full border px-1.5 text-xs leading-4 font-normal whitespace-nowrap ${isWarning ? 'border-warn/40 text-warn' : toneClassName}`}
    >
      {children}
    </span>
  );
}
