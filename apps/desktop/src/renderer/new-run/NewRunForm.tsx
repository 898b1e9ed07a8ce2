import { ChevronRight, CircleDot } from 'lucide-react';
import { Suspense, useEffect, useRef, useState } from 'react';
import { isSubmitShortcut, isTouchDevice, useAction } from '../app/hooks.ts';
import { createLazyComponent } from '../app/lazy-component.ts';
import { openRun, useScreen } from '../app/screen.ts';
import { setDraft, setUiState, useDraftField } from '../app/view-store.ts';
import { useCommand } from '../commands/registry.ts';
import { useServerInfo } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { Chip } from '../message/Attachments.tsx';
import { useMessageDraft } from '../message/draft.ts';
import { MessageInput } from '../message/MessageInput.tsx';
import { toProjectOptions } from '../projects/list.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { TextAreaField } from '../ui/Field.tsx';
import { InlineCodeText } from '../ui/InlineCodeText.tsx';
import { Notice, Notices } from '../ui/Layout.tsx';
import { Select } from '../ui/Select.tsx';
import { summarizeQueueOptions, summarizeRunOptions } from './option-summary.ts';
import { type NewRunFormState, useNewRunForm } from './use-new-run-form.ts';

const WorkflowAdviceDialog = createLazyComponent(() => import('./WorkflowAdviceDialog.tsx'));
const RunOptionsPanel = createLazyComponent(() => import('./RunOptionsPanel.tsx'));
const IssuePicker = createLazyComponent(() => import('./IssuePicker.tsx'));

type WorkflowInputProps = NewRunFormState['additionalInputs'][number] & { draftKey: string };

function WorkflowInputField({ draftKey, name, description, default: defaultValue }: WorkflowInputProps) {
  return (
    <TextAreaField
      label={name.charAt(0).toUpperCase() + name.slice(1)}
      hint={description}
      className="field block max-h-40 resize-none field-sizing-content"
      placeholder={defaultValue}
      {...useDraftField(draftKey)}
    />
  );
}

/** Suggests resuming an unfinished loop, or starting one for a detected task file. */
function LoopHint({ proposal, defaultDryRun, draftKeys }: NewRunFormState) {
  const { unfinishedLoop: loop, taskFiles = [] } = proposal ?? {};
  const isResumable = loop?.status === 'paused' || loop?.status === 'interrupted';
  const taskFile = taskFiles.find((name) => name !== 'TODO.md' && !name.startsWith('docs/'));
  if (defaultDryRun?.loop && loop) {
    return (
      <Notice>
        A loop in this project is unfinished.{' '}
        <ActionButton action={async () => openRun(isResumable ? await api.runs.resume({ id: loop.id }) : loop)}>
          {isResumable ? 'Resume it' : 'Open it'}
        </ActionButton>
      </Notice>
    );
  }
  if (!taskFile || defaultDryRun?.loop) return null;
  return (
    <button
      type="button"
      className="text-xs text-accent underline"
      onClick={() => setUiState(draftKeys.workflow, 'loop')}
    >
      Work through the tasks in {taskFile}
    </button>
  );
}

interface Props {
  project: string;
  /** The selectable projects. Omitted when the form is on a project's own page. */
  projects?: string[];
  onProjectChange?(project: string): void;
}

/** The form that starts a run: its goal, project and workflow, and an expandable summary of the other options. */
export default function NewRunForm({ project, projects, onProjectChange }: Props) {
  const screen = useScreen();
  const [isExpanded, setExpanded] = useState(screen.name === 'new' && screen.again !== undefined);
  const [dialog, setDialog] = useState<'advice' | 'issue'>();
  const state = useNewRunForm(project, isExpanded);
  const { draftKeys, draftKey, issue, workflows, workflow, goalInput, dryRun, startRun, enqueueRun } = state;
  const isQueueScreen = screen.name === 'queue';
  const { isEmpty, progressLabel } = useMessageDraft(draftKey);
  const [isPending, runAction] = useAction();
  const textareaRef = useRef<HTMLTextAreaElement>(null);
  const hasGitHubCli = useServerInfo()?.hasGh;
  const handleStart = () => startRun && runAction(startRun);
  const handleEnqueue = () => enqueueRun && runAction(enqueueRun);
  const submitForm = isQueueScreen || !startRun ? handleEnqueue : handleStart;
  const selectWorkflow = (name: string) => setUiState(draftKeys.workflow, name);
  const setIssue = (text: string) => setDraft(draftKeys.getInputKey('goal issue'), text);

  useCommand('guide', () => textareaRef.current?.focus());
  useEffect(() => {
    // Focuses the goal for "New run". Otherwise it does so only if nothing has the focus, and not on a phone, where the
    // keyboard would cover the page.
    if (screen.name === 'new' || (!isTouchDevice() && document.activeElement === document.body))
      textareaRef.current?.focus();
  }, [screen]);

  const optionsSummary = dryRun
    ? [...summarizeRunOptions(state, dryRun), ...summarizeQueueOptions(state)].join(' · ')
    : '';
  const workflowOptions = workflows.map(({ name, description, error }) => ({
    value: name,
    hint: error ? 'Its file has an error' : description,
  }));
  const issueChip = issue && (
    <Chip name={`issue ${issue.number}`} onRemove={() => setIssue('')}>
      <CircleDot className="text-good" />
      <span className="truncate" title={issue.body}>
        #{issue.number} {issue.title}
      </span>
    </Chip>
  );
  return (
    <form
      aria-label="New run"
      className="space-y-2"
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={(event) =>
        isSubmitShortcut(event) &&
        !event.defaultPrevented &&
        event.target instanceof Node &&
        event.currentTarget.contains(event.target) &&
        submitForm()
      }
    >
      <div className="flex flex-wrap items-center gap-x-2 text-[15px] font-semibold">
        What should be done{projects ? ' in' : '?'}
        {projects && (
          <Select
            aria-label="Project"
            className="picker max-w-56"
            options={toProjectOptions(projects)}
            value={project}
            onChange={(value) => onProjectChange?.(value)}
          />
        )}
      </div>
      <MessageInput
        isLarge
        textareaRef={textareaRef}
        label="Goal"
        placeholder={
          workflow && !goalInput
            ? `${workflow.name} takes no goal`
            : goalInput?.default ||
              `${goalInput?.description?.replace(/\.$/, '') ?? 'The goal'}. Type @ for a file, or / for one of your commands`
        }
        draftKey={draftKey}
        source={{ project }}
        disabled={workflow && !goalInput}
        chips={issueChip}
        onEnter={submitForm}
      >
        {hasGitHubCli && goalInput && (
          <IconButton icon={CircleDot} label="From an issue" onClick={() => setDialog('issue')} />
        )}
        <span aria-live="polite" className="min-w-0 flex-1 truncate text-xs text-soft">
          {!isPending && progressLabel}
        </span>
        <Button variant="quiet" className="font-normal max-md:hidden" onClick={() => setDialog('advice')}>
          Help me choose
        </Button>
        <Select
          aria-label="Workflow"
          className="picker max-w-44 min-w-0"
          options={workflow ? workflowOptions : ['build']}
          value={workflow?.name}
          onChange={selectWorkflow}
        />
        <Button
          variant={isQueueScreen ? 'primary' : 'plain'}
          title="Add it to the queue, where it gets a branch of its own"
          disabled={isPending || !enqueueRun}
          onClick={handleEnqueue}
        >
          Queue
        </Button>
        {!isQueueScreen && (
          <Button variant="primary" className="px-4" disabled={isPending || !startRun} onClick={handleStart}>
            {isPending ? 'Starting…' : 'Start'}
          </Button>
        )}
      </MessageInput>
      {state.additionalInputs.map((input) => (
        <WorkflowInputField key={input.name} draftKey={draftKeys.getInputKey(input.name)} {...input} />
      ))}
      <button
        type="button"
        aria-expanded={isExpanded}
        className="flex min-h-5 gap-1 text-left text-xs leading-5 text-soft hover:text-ink max-md:min-h-11"
        onClick={() => setExpanded(!isExpanded)}
      >
        <ChevronRight className={`mt-0.5 ${isExpanded ? 'rotate-90' : ''}`} />
        <span className="wrap-anywhere">
          <span className="font-medium text-ink">Options</span>{' '}
          <InlineCodeText>{optionsSummary && `· ${optionsSummary}`}</InlineCodeText>
        </span>
      </button>
      {state.missingWorkflowName && (
        <Notice>
          This project has no workflow named {state.missingWorkflowName}, so {workflow?.name} is chosen.
        </Notice>
      )}
      <Notices error messages={state.errorMessages} />
      {(isExpanded || !isEmpty || startRun) && <Notices messages={dryRun?.warnings} />}
      <LoopHint {...state} />
      <Suspense>
        {isExpanded && <RunOptionsPanel {...state} onOpenAdvice={() => setDialog('advice')} />}
        {dialog === 'advice' && (
          <WorkflowAdviceDialog draftKey={draftKey} onSelect={selectWorkflow} onClose={() => setDialog(undefined)} />
        )}
        {dialog === 'issue' && (
          <IssuePicker
            project={project}
            onSelect={(selectedIssue) => setIssue(JSON.stringify(selectedIssue))}
            onClose={() => setDialog(undefined)}
          />
        )}
      </Suspense>
    </form>
  );
}
