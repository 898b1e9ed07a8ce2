import { formatTruncatedList, getFollowUpTitle, type PhaseState, type RewindPreview } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { api, queries } from '../connection/api.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { SelectField, TextAreaField } from '../ui/Field.tsx';
import { Notice } from '../ui/Layout.tsx';
import { useRun } from './feed.ts';

function FileList({ title, files = [], isWarning }: { title: string; files?: string[]; isWarning?: boolean }) {
  if (files.length === 0) return null;
  return (
    <div>
      <p className={`font-medium ${isWarning ? 'text-warn' : ''}`}>{title}</p>
      <p className="max-h-24 overflow-y-auto font-mono text-xs text-soft">{formatTruncatedList(files, 200)}</p>
    </div>
  );
}

export const toAttemptOptions = (attempts: unknown[]) =>
  attempts.map((_attempt, index) => ({ value: `${index + 1}`, label: `Attempt ${index + 1}` }));

function RewindEffects({ files, error }: { files?: RewindPreview; error: Error | null }) {
  const run = useRun();
  return (
    <>
      {error && <Notice>{error.message}</Notice>}
      <FileList title="These go back" files={files?.undone} />
      <FileList isWarning title="These go back with your own changes, and a copy is kept" files={files?.contested} />
      <FileList title="These are yours, and stay" files={files?.kept} />
      <FileList
        isWarning
        title="These came later, and are undone too"
        files={files?.dropped.map((id) => getFollowUpTitle(run, id) ?? id)}
      />
    </>
  );
}

export function UndoDialog({ phase, onClose }: { phase: string; onClose(): void }) {
  const { id } = useRun();
  const { data: effects, error } = useQuery(queries.runs.previewRewind.queryOptions({ input: { id, phase } }));
  return (
    <ConfirmDialog
      title="Undo this follow-up?"
      confirmLabel="Undo"
      isDestructive={Boolean(effects?.contested.length)}
      disabled={!effects && !error}
      onClose={onClose}
      onConfirm={() => api.runs.undo({ id, phase, overwrite: effects?.contested })}
    >
      <p>
        The files go back to how they were before it, and the agent forgets it. What is undone stays reachable in git,
        and what it cost stays spent. Files that git ignores stay as they are.
      </p>
      <RewindEffects files={effects} error={error} />
    </ConfirmDialog>
  );
}

function RewindDialog({ phase: { path, attempts }, onClose }: { phase: PhaseState; onClose(): void }) {
  const { id } = useRun();
  const [attempt, setAttempt] = useState(1);
  const [guidance, setGuidance] = useState('');
  const target = { id, phase: path, attempt };
  const { data: effects, error } = useQuery(queries.runs.previewRewind.queryOptions({ input: target }));
  return (
    <ConfirmDialog
      title={`Rewind to before ${path}?`}
      confirmLabel="Rewind and resume"
      isDestructive={Boolean(effects?.contested.length)}
      disabled={!effects && !error}
      onClose={onClose}
      onConfirm={() =>
        api.runs.rewind({
          ...target,
          guidance: guidance.trim() || undefined,
          typed: true,
          overwrite: effects?.contested,
        })
      }
    >
      <p>
        The files go back to how they were, and the run resumes from there in a fresh session. What is undone stays
        reachable in git.
      </p>
      {attempts.length > 1 && (
        <SelectField
          label="Go back to before"
          options={toAttemptOptions(attempts)}
          value={attempt}
          onChange={(value) => setAttempt(Number(value))}
        />
      )}
      <RewindEffects files={effects} error={error} />
      <TextAreaField
        label="What should be different"
        hint="Optional"
        className="field block min-h-16 resize-none"
        value={guidance}
        onChange={setGuidance}
      />
    </ConfirmDialog>
  );
}

export function RewindButton({ phase }: { phase: PhaseState }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" onClick={() => setOpen(true)}>
        <Undo2 /> <span className="max-md:sr-only">Rewind</span>
      </Button>
      {isOpen && <RewindDialog phase={phase} onClose={() => setOpen(false)} />}
    </>
  );
}
