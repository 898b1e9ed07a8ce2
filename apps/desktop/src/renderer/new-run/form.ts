import type { RunSpec } from '@reins/shared-types';
import { navigateTo, useScreen } from '../app/screen.ts';
import { setDraft, setUiState, useViewStore } from '../app/view-store.ts';
import { setDraftAttachments } from '../message/draft.ts';

/**
 * Returns the form's draft keys. The goal is shared between projects; the other fields are per `project`. With
 * `isRerun` the keys are separate, so a rerun's drafts never mix with a new run's.
 */
function getDraftKeys(project: string, isRerun = false) {
  const scope = isRerun ? 'again' : project;
  return {
    isRerun,
    getInputKey: (name: string) => `input ${name}${isRerun ? ' again' : ''}`,
    getFieldKey: (name: string) => `form ${name} ${scope}`,
    workflow: `workflow ${scope}`,
  };
}

export function useDraftKeys(project = '') {
  const screen = useScreen();
  return getDraftKeys(project, screen.name === 'new' && screen.again !== undefined);
}

/** Opens the new-run form on Home with `project` and `workflow` selected. */
export function openNewRunForm(project: string, workflow?: string) {
  setUiState('project', project);
  if (workflow) setUiState(getDraftKeys(project).workflow, workflow);
  navigateTo({ name: 'new' });
}

/** The workflow input that the goal field fills: `goal`, or else the first one. */
export const findGoalInputName = (names: string[]) => (names.includes('goal') ? 'goal' : names[0]);

/** The draft-backed fields of the form for `project`. A field without a draft has its value from `defaults`. */
export function useDraftForm<Key extends string>(project: string, defaults: Record<Key, string>) {
  const { getFieldKey } = useDraftKeys(project);
  const drafts = useViewStore((view) => view.drafts);
  const getValue = (key: Key) => drafts[getFieldKey(key)] ?? defaults[key];
  return {
    getValue,
    isEdited: (key: Key) => drafts[getFieldKey(key)] !== undefined,
    bindField: (key: Key) => ({
      value: getValue(key),
      onChange: (text: string) => setDraft(getFieldKey(key), text, defaults[key]),
    }),
    reset: (keys: string[]) => keys.map((key) => setDraft(getFieldKey(key), '')),
  };
}

/** Opens the form prefilled with the start input of run `id`, to be edited or started unchanged. */
export function openRerunForm(id: string, spec: RunSpec) {
  const { project, plan, inputs, worktree, request: startInput } = spec;
  const keys = getDraftKeys(project, true);
  const goal = (startInput.issue ? startInput.goal : inputs[findGoalInputName(Object.keys(inputs)) ?? '']) ?? '';
  const fields = {
    check: startInput.check?.join('\n'),
    setup: startInput.setup?.join('\n'),
    copy: startInput.copy?.join('\n'),
    proposed: JSON.stringify(startInput.proposed),
    budget: startInput.budget?.toString(),
    agent: startInput.agent,
    model: startInput.model,
    base: startInput.base,
    protect: startInput.protect?.join('\n'),
    finished: startInput.loop?.removeDone ? 'removed' : '',
    gates: startInput.autoApprove ? 'pass' : '',
    where: worktree ? 'branch' : 'in place',
    tasks: startInput.loop?.tasks,
    loopOptions: JSON.stringify(startInput.loop ?? {}),
    // Records a goal that the user did not type, so that its @ mentions and / commands are not expanded on a rerun.
    untyped: startInput.typed ? '' : goal,
  };
  for (const [name, text = ''] of Object.entries(fields)) setDraft(keys.getFieldKey(name), text);
  for (const [name, text] of Object.entries(inputs)) setDraft(keys.getInputKey(name), text);
  setDraft(keys.getInputKey('goal'), goal);
  setDraft(keys.getInputKey('goal issue'), JSON.stringify(startInput.issue) ?? '');
  setDraftAttachments(keys.getInputKey('goal'), spec.said?.attachments ?? []);
  setUiState(keys.workflow, plan.name);
  navigateTo({ name: 'new', project, again: id });
}
