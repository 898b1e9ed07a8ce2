import {
  formatDuration,
  formatTruncatedList,
  SETUP_FIELDS,
  type SetupDraft,
  type SetupTrial,
} from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Fragment, useEffect, useRef, useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { api, queries } from '../connection/api.ts';
import { CheckRow } from '../run/transcript/TranscriptRow.tsx';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Button } from '../ui/Button.tsx';
import { LoadingState, Notice, Notices, Section } from '../ui/Layout.tsx';
import { SetupField } from './SetupField.tsx';
import { useSetupForm } from './use-setup-form.ts';

/** Edits a project's setup: shows the proposed commands, tests them in a new worktree and saves them for all runs. */
export default function ProjectSetupPanel({ project }: { project: string }) {
  const { data, error, refetch } = useQuery(
    queries.projects.draft.queryOptions({ input: { project }, refetchOnWindowFocus: true }),
  );
  return data ? <SetupForm project={project} draft={data} reloadDraft={refetch} /> : <LoadingState error={error} />;
}

interface SetupFormProps {
  project: string;
  draft: SetupDraft;
  reloadDraft(): Promise<{ data?: SetupDraft }>;
}

function SetupForm({ project, draft, reloadDraft }: SetupFormProps) {
  const form = useSetupForm(project, draft);
  const { setup, original } = form;
  const [lastTrial, setLastTrial] = useState<{ setup: string; trial?: SetupTrial }>();
  const [savedSetupJson, setSavedSetupJson] = useState<string>();
  const [isTrialRunning, runTrialAction] = useAction();
  const abortControllerRef = useRef<AbortController>(undefined);
  useEffect(() => () => abortControllerRef.current?.abort(), []);

  const currentSetupJson = JSON.stringify(SETUP_FIELDS.map(({ key }) => setup[key]));
  const trial = lastTrial?.trial;
  const hasPassed = lastTrial?.setup === currentSetupJson && trial?.passed;

  async function runTrial() {
    abortControllerRef.current = new AbortController();
    const { signal } = abortControllerRef.current;
    setLastTrial({ setup: currentSetupJson });
    try {
      for await (const trialUpdate of await api.projects.trial({ project, setup }, { signal }))
        setLastTrial({ setup: currentSetupJson, trial: trialUpdate });
    } catch (error) {
      setLastTrial(undefined);
      if (!signal.aborted) throw error;
    }
    if (signal.aborted) setLastTrial(undefined);
  }

  async function saveSetup() {
    try {
      await api.projects.save({ project, setup, original });
    } catch (error) {
      const { data: latestDraft } = await reloadDraft();
      // A conflict is shown beside its field.
      if (SETUP_FIELDS.some(({ key }) => form.hasConflict(key, latestDraft))) return;
      throw error;
    }
    const { data } = await reloadDraft();
    form.discardEdits('copy', 'setup', 'check', 'preview');
    setSavedSetupJson(JSON.stringify(SETUP_FIELDS.map(({ key }) => data?.setup[key])));
  }

  return (
    <div className="grid grid-cols-1 gap-6 md:grid-cols-2">
      <div className="space-y-4">
        <p className="text-soft">
          Every run in this project uses these. They are {draft.exists ? 'kept in' : 'to be saved as'}{' '}
          <code className="font-mono text-xs">{draft.file}</code>.
        </p>
        {SETUP_FIELDS.map(({ key }) => (
          <Fragment key={key}>
            <SetupField
              part={key}
              isProposed={draft.proposed.includes(key)}
              disabled={isTrialRunning}
              {...form.bindField(key)}
            />
            {form.hasConflict(key) && (
              <Notice error>
                <p>Your edit is not saved, because this was also changed in the file. It now has:</p>
                <p className="my-2 font-mono text-xs">
                  {(!draft.proposed.includes(key) && form.loadedValues[key]) || 'None'}
                </p>
                <div className="flex gap-2">
                  <Button onClick={() => form.discardEdits(key)}>Use the file's</Button>
                  <Button onClick={() => form.rebaseField(key)}>Keep mine</Button>
                </div>
              </Notice>
            )}
          </Fragment>
        ))}
        <div className="flex items-center gap-2">
          <Button
            variant={hasPassed ? 'plain' : 'primary'}
            disabled={isTrialRunning}
            onClick={() => runTrialAction(runTrial)}
          >
            Try them
          </Button>
          <ActionButton
            variant={hasPassed && savedSetupJson !== currentSetupJson ? 'primary' : 'plain'}
            disabled={isTrialRunning}
            action={saveSetup}
          >
            Save
          </ActionButton>
          <span role="status" className="flex-1 text-soft">
            {savedSetupJson === currentSetupJson && 'Saved.'}
          </span>
          {isTrialRunning && <Button onClick={() => abortControllerRef.current?.abort()}>Stop the trial</Button>}
        </div>
      </div>
      <Section title="Trial" aside={lastTrial && lastTrial.setup !== currentSetupJson && 'Before your last change'}>
        {!lastTrial && (
          <p className="text-soft">
            A trial runs these in a fresh worktree, as a run would. It calls no model, and costs nothing.
          </p>
        )}
        {lastTrial && <TrialSteps trial={trial} />}
      </Section>
    </div>
  );
}

function TrialSteps({ trial }: { trial?: SetupTrial }) {
  const { warnings = [], copied: copiedFiles = [], steps = [], passed } = trial ?? {};
  const duration = formatDuration(steps.reduce((total, { ms = 0 }) => total + ms, 0));
  return (
    <div className="space-y-1.5">
      <Notices messages={warnings} />
      {steps.length === 0 && passed === undefined && <p className="text-soft">Making a worktree…</p>}
      {copiedFiles.length > 0 && <p className="text-soft">Copied {formatTruncatedList(copiedFiles)}.</p>}
      {[...steps.entries()].map(([index, { kind, label, passed: isPassed, summary = '', output }]) => (
        <CheckRow
          key={index}
          kind="check"
          purpose={kind === 'setup' ? kind : 'check'}
          label={label}
          result={isPassed === undefined ? undefined : { text: output, failed: !isPassed, summary }}
        />
      ))}
      {passed && (
        <p className="font-medium">
          {steps.length > 0 ? `Everything worked, in ${duration}.` : 'There was nothing to run.'}
        </p>
      )}
      {passed === false && <Notice error>This would fail in a run too. Change the command, and try again.</Notice>}
    </div>
  );
}
