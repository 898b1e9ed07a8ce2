import { type ReactNode, use, useCallback, useState } from 'react';
import { ForceOpenContext } from './Disclosure.tsx';

const MAX_COLLAPSED_HEIGHT_PX = 160;

/** Truncates content taller than `MAX_COLLAPSED_HEIGHT_PX`, with a button that expands it. */
export function ClampedText({ children }: { children: ReactNode }) {
  const [openOverride, setOpenOverride] = useState<boolean>();
  const isForcedOpen = use(ForceOpenContext);
  const isOpen = openOverride ?? isForcedOpen;
  const [isOverflowing, setOverflowing] = useState(false);
  const observeOverflow = useCallback((container: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setOverflowing(container.scrollHeight > MAX_COLLAPSED_HEIGHT_PX));
    for (const element of [container, ...container.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div
        ref={observeOverflow}
        className="overflow-hidden"
        style={{ maxHeight: isOpen ? undefined : MAX_COLLAPSED_HEIGHT_PX }}
      >
        {children}
      </div>
      {isOverflowing && (
        <button type="button" className="mt-1 text-xs text-accent underline" onClick={() => setOpenOverride(!isOpen)}>
          {isOpen ? 'Show less' : 'Show all'}
        </button>
      )}
    </>
  );
}
