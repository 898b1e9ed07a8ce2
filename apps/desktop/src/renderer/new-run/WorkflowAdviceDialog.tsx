import { JOB_TRAITS, recommendMode } from '@reins/shared-types';
import { useState } from 'react';
import { useDraft } from '../app/view-store.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { toggleItem } from '../ui/toggle-item.ts';

interface Props {
  /** The key under which the goal's draft is stored. */
  draftKey: string;
  onSelect(workflow: string): void;
  onClose(): void;
}

export default function WorkflowAdviceDialog({ draftKey, onSelect, onClose }: Props) {
  const [selectedTraits, setSelectedTraits] = useState<string[]>([]);
  const { headline, command, reasons, workflow, fit } = recommendMode(selectedTraits, useDraft(draftKey));
  const scoreReasons = reasons.filter((reason) => reason !== fit);
  return (
    <ConfirmDialog
      title="What kind of job is it?"
      confirmLabel={`Use ${workflow}`}
      onClose={onClose}
      onConfirm={async () => onSelect(workflow)}
    >
      <div className="space-y-1">
        {JOB_TRAITS.map(({ key, label }) => (
          <label key={key} className="flex items-center gap-2">
            <input type="checkbox" onChange={() => setSelectedTraits(toggleItem(selectedTraits, key))} />
            {label}
          </label>
        ))}
      </div>
      <div aria-live="polite" className="space-y-1.5 border-t pt-3">
        <p className="font-semibold">{fit}</p>
        <Disclosure summary={<span className="truncate text-soft">How to run it: {headline}</span>}>
          {command && <p className="code-block max-h-24 select-all">{command}</p>}
          {scoreReasons.map((reason) => (
            <p key={reason} className="text-xs text-soft">
              {reason}
            </p>
          ))}
        </Disclosure>
      </div>
    </ConfirmDialog>
  );
}
