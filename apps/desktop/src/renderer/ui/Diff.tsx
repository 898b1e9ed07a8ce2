import { useState } from 'react';
import { Button } from './Button.tsx';

const LINES_PER_PAGE = 1000;
const LINE_CLASS_NAMES: Record<string, string> = { '+': 'bg-good/12', '-': 'bg-bad/12', '@': 'text-soft' };

export function DiffLines({ lines }: { lines: string[] }) {
  const [visibleLineCount, setVisibleLineCount] = useState(LINES_PER_PAGE);
  return (
    <div className="code-block px-0">
      {lines.slice(0, visibleLineCount).map((line, index) => (
        <div key={index} className={`min-h-lh px-3 ${LINE_CLASS_NAMES[line.charAt(0)] ?? ''}`}>
          {line}
        </div>
      ))}
      {lines.length > visibleLineCount && (
        <Button
          variant="quiet"
          className="mx-2 font-sans"
          onClick={() => setVisibleLineCount(visibleLineCount + LINES_PER_PAGE)}
        >
          Show more ({lines.length - visibleLineCount} lines left)
        </Button>
      )}
    </div>
  );
}

export function LineCounts({ added, removed }: { added: number; removed: number }) {
  return (
    <span className="shrink-0 text-xs tabular-nums">
      <span className="text-good">+{added}</span> <span className="text-bad">−{removed}</span>
    </span>
  );
}
