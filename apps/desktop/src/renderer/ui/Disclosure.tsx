import { ChevronRight } from 'lucide-react';
import { createContext, type ReactNode, use, useState } from 'react';

/** When true, opens every descendant disclosure, such as in the row of a search match. */
export const ForceOpenContext = createContext(false);

interface Props {
  summary: ReactNode;
  /** Applies until the user toggles the disclosure. */
  defaultOpen?: boolean;
  /** Rendered only while open. */
  children: ReactNode;
}

export function Disclosure({ summary, defaultOpen = false, children }: Props) {
  const [openOverride, setOpenOverride] = useState<boolean>();
  const isForcedOpen = use(ForceOpenContext);
  const isOpen = openOverride ?? (defaultOpen || isForcedOpen);
  return (
    <div>
      <button
        type="button"
        aria-expanded={isOpen}
        className="-mx-1.5 flex h-6.5 w-[calc(100%+0.75rem)] items-center gap-1.5 rounded-md px-1.5 text-left hover:bg-hover max-md:h-10"
        onClick={() => setOpenOverride(!isOpen)}
      >
        <ChevronRight className={`text-soft ${isOpen ? 'rotate-90' : ''}`} />
        {summary}
      </button>
      {isOpen && <div className="mt-1 mb-1.5 ml-5 space-y-1.5">{children}</div>}
    </div>
  );
}
