import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';

/** Arrow keys move the focus between a page's search field and rows. Enter in the field opens the first row. */
function handleRowNavigation(event: KeyboardEvent<HTMLElement>) {
  const { key, target, currentTarget, nativeEvent } = event;
  const focusTargets = [...currentTarget.querySelectorAll<HTMLElement>('[type=search], .rows > li > button')];
  const currentIndex = target instanceof HTMLElement ? focusTargets.indexOf(target) : -1;
  if (currentIndex === -1 || nativeEvent.isComposing) return;
  if (key === 'Enter' && target instanceof HTMLInputElement) focusTargets[currentIndex + 1]?.click();
  if (key !== 'ArrowDown' && key !== 'ArrowUp') return;
  event.preventDefault();
  focusTargets[currentIndex + (key === 'ArrowDown' ? 1 : -1)]?.focus();
}

export function Page({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <>
      <header className="flex h-13 shrink-0 items-center gap-2 border-b px-5 max-md:px-3">
        <h1 className="flex-1 text-[15px] truncate font-semibold max-md:text-lg">{title}</h1>
        {actions}
      </header>
      <ScrollArea className="min-h-0 flex-1" onKeyDown={handleRowNavigation}>
        <div className="mx-auto max-w-5xl space-y-6 p-5 max-md:p-3">{children}</div>
      </ScrollArea>
    </>
  );
}

export function ScrollArea({ className = '', ...props }: ComponentProps<'div'>) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be keyboard-focusable
  return <div tabIndex={0} className={`relative overflow-y-auto ${className}`} {...props} />;
}

export function Section({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section aria-label={title} className="min-w-0">
      <div className="mb-2 flex items-center justify-between gap-3 text-xs text-soft tabular-nums">
        <h2 className="font-medium">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A loading placeholder, or the error if loading failed. */
export const LoadingState = ({ error, message = 'Loading…' }: { error?: Error | null; message?: string }) =>
  error ? (
    <Notice error>{error.message}</Notice>
  ) : (
    <p className="animate-late px-6 py-16 text-center text-soft">{message}</p>
  );

export function EmptyState({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="flex flex-col items-center gap-2 px-6 py-16 text-center text-soft">
      <p className="font-medium text-ink">{title}</p>
      {children}
    </div>
  );
}

export function Notice({ error, children }: { error?: boolean; children: ReactNode }) {
  const [Icon, className] = error ? [CircleAlert, 'text-bad'] : [TriangleAlert, 'text-warn'];
  return (
    <div role={error ? 'alert' : undefined} className="flex gap-2 rounded-md border bg-panel px-3 py-2">
      <Icon className={`mt-0.5 ${className}`} />
      <div className="min-w-0 flex-1 whitespace-pre-wrap wrap-anywhere">{children}</div>
    </div>
  );
}

export const Notices = ({ messages = [], error }: { messages?: string[]; error?: boolean }) =>
  messages.map((message) => (
    <Notice key={message} error={error}>
      {message}
    </Notice>
  ));
