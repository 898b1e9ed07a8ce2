import { DEFAULT_AGENT, getErrorMessage, type Issue, type StartInput } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { openRun, useScreen } from '../app/screen.ts';
import { setDraft, setUiState, useUiState, useViewStore } from '../app/view-store.ts';
import { api, queries } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { type OutgoingMessage, sendMessage, useMessageDraft } from '../message/draft.ts';
import { splitNonEmptyLines } from '../projects/SetupField.tsx';
import { findGoalInputName, useDraftForm, useDraftKeys } from './form.ts';

const LIST_FIELDS = ['check', 'setup', 'copy'] as const;

type GoalMessage = Partial<Omit<OutgoingMessage, 'typed'>> & { goal?: string; issue?: Issue; typed?: boolean };

/** Loads the workflow, its dry run with only the project's config, and the commands proposed from its files. */
async function loadProjectDefaults(project: string, workflowName: string) {
  const [workflows, proposal] = await Promise.all([
    api.projects.workflows({ project }),
    api.projects.propose({ project }),
  ]);
  const workflow =
    workflows.find(({ name }) => name === workflowName) ?? workflows.find(({ name }) => name === 'build');
  if (!workflow) throw new Error('The built-in workflows are missing. Reinstall Reins.');
  const isLoop = workflow.name === 'loop' && workflow.origin === 'built-in';
  const loopOptions = isLoop ? { goal: 'any', loop: { tasks: proposal.taskFiles[0] } } : {};
  const projectData = { project, workflowName, workflows, workflow, proposal };
  try {
    const defaultDryRun = await api.runs.preview({ project, workflow: workflow.name, ...loopOptions });
    return { ...projectData, error: undefined, defaultDryRun };
  } catch (error) {
    return { ...projectData, error: getErrorMessage(error), defaultDryRun: undefined };
  }
}

/** The state and actions of the form that starts a run. `isExpanded` is whether its options are expanded. */
export function useNewRunForm(project: string, isExpanded: boolean) {
  const draftKeys = useDraftKeys(project);
  const isQueueScreen = useScreen().name === 'queue';
  const drafts = useViewStore((view) => view.drafts);
  const workflowName = useUiState(draftKeys.workflow) || 'build';
  const draftKey = draftKeys.getInputKey('goal');
  const { text, isEmpty } = useMessageDraft(draftKey);
  const issue: Issue | undefined = JSON.parse(drafts[draftKeys.getInputKey('goal issue')] ?? 'null') ?? undefined;
  const defaultsQuery = useLatestResult({
    queryKey: ['survey', project, workflowName],
    queryFn: () => loadProjectDefaults(project, workflowName),
    refetchOnWindowFocus: true,
  });
  const { workflows = [], workflow, proposal, defaultDryRun } = defaultsQuery.data ?? {};
  const isCurrent = defaultsQuery.data?.project === project && defaultsQuery.data.workflowName === workflowName;
  const { plan, loop } = defaultDryRun ?? {};

  // A rerun uses its original proposals and ignores newer ones.
  const proposals: StartInput['proposed'] = draftKeys.isRerun
    ? JSON.parse(drafts[draftKeys.getFieldKey('proposed')] ?? '{}')
    : proposal;
  const getProposedText = (key: (typeof LIST_FIELDS)[number]) => proposals?.[key]?.join('\n') ?? '';
  /** The defaults of the fields that are reset after each submission. */
  const perRunDefaults = {
    budget: String(plan?.budget ?? ''),
    where: loop && !isQueueScreen ? 'in place' : 'branch',
    tasks: proposal?.taskFiles[0] ?? '',
    session: '',
    agent: '',
    model: '',
    base: '',
    branch: '',
    protect: '',
    gates: '',
    on: '',
    after: '',
    at: '',
  };
  const { getValue, bindField, reset, isEdited } = useDraftForm(project, {
    ...perRunDefaults,
    check: getProposedText('check'),
    setup: getProposedText('setup'),
    copy: getProposedText('copy'),
    loopOptions: '{}',
    untyped: '',
    finished: '',
    afterwards: '',
  });
  // Lists that the workflow or the project's config already defines get no field.
  const configuredLists = { check: !defaultDryRun?.takesChecks, setup: plan?.setup.length, copy: plan?.copy.length };
  const [rerunLists] = useState(() => LIST_FIELDS.filter((key) => draftKeys.isRerun && isEdited(key)));
  const visibleLists = LIST_FIELDS.filter(
    (list) =>
      (rerunLists.includes(list) || !configuredLists[list]) && (list === 'check' || getValue('where') !== 'in place'),
  );
  const parseLists = (lists: typeof visibleLists) =>
    Object.fromEntries(lists.map((key) => [key, splitNonEmptyLines(getValue(key))]));
  const options = {
    project,
    workflow: workflow?.name ?? workflowName,
    // Only an edited list overrides the config, which may change before a queued task starts.
    ...parseLists(visibleLists.filter(isEdited)),
    proposed: parseLists(visibleLists.filter((key) => !isEdited(key) && getValue(key))),
    budget: isEdited('budget') ? getValue('budget') : undefined,
    loop: loop && {
      ...JSON.parse(getValue('loopOptions')),
      tasks: (isEdited('tasks') || proposal?.taskFiles.length !== 1 ? getValue('tasks') : '') || undefined,
      removeDone: getValue('finished') === 'removed' || undefined,
      ...(getValue('session') && { continueSession: getValue('session') === 'continue' }),
    },
    includeChanges: getValue('where') === 'with changes',
    inPlace: getValue('where') === 'in place',
    agent: getValue('agent') || undefined,
    model: getValue('model').trim() || undefined,
    base: getValue('base').trim() || undefined,
    branch: getValue('branch').trim() || undefined,
    protect: getValue('protect').trim() ? splitNonEmptyLines(getValue('protect')) : undefined,
    autoApprove: getValue('gates') === 'pass',
    after: getValue('after') || undefined,
    startAt: getValue('at') ? new Date(getValue('at')).getTime() : undefined,
  };
  const hasGoal = text.trim() !== '' || issue !== undefined;
  // Only a loop's dry run depends on the goal, and only on whether it is set.
  const dryRunInput = { ...options, goal: loop && hasGoal ? 'any' : undefined };
  const dryRunQuery = useLatestResult(
    queries.runs.preview.queryOptions({
      input: dryRunInput,
      enabled: isCurrent && defaultDryRun !== undefined,
      refetchOnWindowFocus: true,
    }),
  );

  const declaredInputs = workflow?.inputs ?? [];
  const goalInputName = findGoalInputName(declaredInputs.map(({ name }) => name));
  const goalInput = declaredInputs.find(({ name }) => name === goalInputName);
  const additionalInputs = declaredInputs.filter((input) => input !== goalInput);
  const inputs = Object.fromEntries(
    additionalInputs.map(({ name }) => [name, drafts[draftKeys.getInputKey(name)] ?? '']),
  );
  const hasRequiredInputs = declaredInputs.every(
    (input) => input.default !== undefined || (input === goalInput ? hasGoal : inputs[input.name]?.trim()),
  );
  // The credential lookup starts Claude Code, so it is deferred until the user starts filling in the form.
  const usesClaude = dryRunQuery.data?.agents.some(({ name }) => name === DEFAULT_AGENT) ?? false;
  const credentialQuery = useQuery(
    queries.projects.credential.queryOptions({
      input: { project },
      enabled: usesClaude && (isExpanded || !isEmpty || (isCurrent && hasRequiredInputs)),
    }),
  );
  const activeCredentialQuery = usesClaude ? credentialQuery : undefined;

  const startInput = { ...options, inputs, credential: activeCredentialQuery?.data };
  const pullRequest = (['open', 'follow'] as const).find((mode) => mode === getValue('afterwards'));
  // A queued task always has its own branch, so `inPlace` is omitted.
  const { inPlace: _inPlace, ...queueOptions } = { ...startInput, pullRequest };

  /** Passes the goal to `send`, then resets the form. */
  async function submitGoal<Result>(send: (message: GoalMessage) => Promise<Result>) {
    const generatedGoal = getValue('untyped');
    const result = goalInput
      ? await sendMessage(draftKey, ({ text: goal, ...rest }) =>
          send({ ...rest, goal, issue, typed: !generatedGoal || !goal.includes(generatedGoal) }),
        )
      : await send({});
    for (const inputName of [...Object.keys(inputs), ...(goalInput ? ['goal issue'] : [])])
      setDraft(draftKeys.getInputKey(inputName), '');
    reset(Object.keys(perRunDefaults));
    setUiState('project', project);
    return result;
  }
  const startRun = async () => openRun(await submitGoal((message) => api.runs.start({ ...startInput, ...message })));
  const enqueueRun = () =>
    submitGoal((message) => api.queue.add({ ...queueOptions, ...message, on: getValue('on') || undefined }));
  const isQueueable = getValue('where') === 'branch';
  const isReady = isCurrent && hasRequiredInputs && defaultDryRun && dryRunQuery.data;

  return {
    project,
    draftKeys,
    draftKey,
    issue,
    workflows,
    workflow,
    /** The selected workflow's name, if the project has no workflow with that name. */
    missingWorkflowName: isCurrent && workflow?.name !== workflowName ? workflowName : undefined,
    proposal,
    defaultDryRun,
    goalInput,
    additionalInputs,
    form: { getValue, bindField, visibleLists, getProposedText },
    dryRun: defaultDryRun && dryRunQuery.data,
    credential: activeCredentialQuery?.data,
    errorMessages: [
      defaultsQuery.error?.message ?? defaultsQuery.data?.error ?? dryRunQuery.error?.message,
      activeCredentialQuery?.error?.message,
      isQueueScreen && !isQueueable
        ? 'A queued task needs a new branch, without your uncommitted changes. Choose that under Options.'
        : undefined,
    ].filter((message) => message !== undefined),
    queueOptions,
    /** Undefined for a stacked task, which can only be queued. */
    startRun: isReady && !getValue('on') ? startRun : undefined,
    enqueueRun: isReady && isQueueable ? enqueueRun : undefined,
  };
}

export type NewRunFormState = ReturnType<typeof useNewRunForm>;
