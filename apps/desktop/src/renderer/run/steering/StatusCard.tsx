import type { PhaseStatus } from '@reins/shared-types';
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCanControl } from '../../connection/about.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ScrollArea } from '../../ui/Layout.tsx';
import { StatusIcon } from '../../ui/Status.tsx';

interface Props {
  label: string;
  status: PhaseStatus;
  hasWarnings?: boolean;
  title: string;
  actions?: ReactNode;
  /** Part of the buttons' React key. Change it with their meaning, so that they remount and briefly ignore clicks. */
  mode?: string;
  children?: ReactNode;
}

/**
 * Focuses `card` if nothing or only the navigation has the focus. The buttons are not focused, because an accidental
 * keystroke would activate them.
 */
function focusCardIfIdle(card: HTMLElement | null) {
  const { activeElement, body } = document;
  if (activeElement === body || activeElement?.closest('nav[aria-label=Main]')) card?.focus();
}

/** Shows a run's status and the available `actions`. The command palette also lists those actions. */
export function StatusCard({ label, status, hasWarnings, title, actions, mode, children }: Props) {
  const [isEnlarged, setEnlarged] = useState(false);
  const canControl = useCanControl();
  const isUrgent = status === 'blocked' || status === 'interrupted';
  return (
    <section
      ref={focusCardIfIdle}
      tabIndex={-1}
      aria-label={label}
      className={`flex flex-wrap items-center gap-2 rounded-lg border px-3 outline-none ${children ? 'py-3 short:gap-1 short:py-1.5' : 'py-2'} ${isUrgent ? 'border-warn/50 bg-warn/6' : 'bg-panel'}`}
    >
      <h2 className="flex min-w-0 grow items-center gap-1.5 font-semibold wrap-anywhere short:basis-2/3">
        <StatusIcon status={status} hasWarnings={hasWarnings} /> {title}
      </h2>
      {children && (
        <>
          <IconButton
            icon={isEnlarged ? ChevronsDownUp : ChevronsUpDown}
            label={isEnlarged ? 'Show less' : 'Show more'}
            className="-my-2 not-short:hidden"
            onClick={() => setEnlarged(!isEnlarged)}
          />
          <ScrollArea
            className={`max-h-(--card-height) w-full space-y-2 wrap-anywhere ${isEnlarged ? 'short:max-h-[38vh]' : 'short:max-h-[14vh]'}`}
          >
            {children}
          </ScrollArea>
        </>
      )}
      {actions && canControl && (
        <div
          key={`${title} ${mode}`}
          data-actions
          className="flex min-w-0 flex-wrap items-center gap-2 *:animate-arm max-md:w-full max-md:*:grow short:flex-nowrap short:overflow-x-auto short:*:shrink-0"
        >
          {actions}
        </div>
      )}
    </section>
  );
}
