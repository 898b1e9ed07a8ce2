import { getFirstAgentName, pluralize } from '@reins/shared-types';
import { isDesktop } from '../connection/is-desktop.ts';
import { AgentField } from '../projects/AgentField.tsx';
import { openProject } from '../projects/list.ts';
import { ModelField } from '../projects/ModelField.tsx';
import { SetupField } from '../projects/SetupField.tsx';
import { Button } from '../ui/Button.tsx';
import { Field, SelectField, TextField } from '../ui/Field.tsx';
import { AdvancedOptions } from './AdvancedOptions.tsx';
import { LoopFields } from './LoopFields.tsx';
import { RunPlanSummary } from './RunPlanSummary.tsx';
import type { NewRunFormState } from './use-new-run-form.ts';

/** The option fields of a run, next to the plan summary that results from them. */
export default function RunOptionsPanel({ onOpenAdvice, ...state }: NewRunFormState & { onOpenAdvice(): void }) {
  const { project, workflow, defaultDryRun, proposal, dryRun, form } = state;
  const { bindField, visibleLists, getProposedText } = form;
  if (!defaultDryRun || !proposal) return null;
  const { length: uncommittedCount } = defaultDryRun.uncommitted;
  const workspaceOptions = [
    { value: 'branch', label: 'A new branch', hint: 'From the last commit' },
    ...(uncommittedCount > 0
      ? [{ value: 'with changes', label: `A new branch, with my ${pluralize(uncommittedCount, 'uncommitted change')}` }]
      : []),
    { value: 'in place', label: 'My own files, in place', hint: 'Nothing is committed' },
  ];
  const [agentField, modelField] = [bindField('agent'), bindField('model')];
  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-4 border-b pt-2 pb-6 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <div className="space-y-4">
        {defaultDryRun.loop && <LoopFields taskFiles={proposal.taskFiles} {...form} />}
        {visibleLists.map((key) => (
          <SetupField key={key} part={key} isProposed={getProposedText(key) !== ''} {...bindField(key)} />
        ))}
        <div className="grid grid-cols-2 gap-3">
          <Field label="Agent">
            <AgentField
              emptyLabel="As the workflow says"
              value={agentField.value}
              onChange={(value) => {
                agentField.onChange(value);
                modelField.onChange('');
              }}
            />
          </Field>
          <Field label="Model">
            <ModelField
              project={project}
              agent={agentField.value || getFirstAgentName(defaultDryRun.plan)}
              emptyLabel="As the workflow says"
              {...modelField}
            />
          </Field>
          <TextField label="Budget" hint="dollars" inputMode="decimal" {...bindField('budget')} />
          <SelectField label="Work on" options={workspaceOptions} {...bindField('where')} />
        </div>
        <AdvancedOptions project={project} form={form} />
        {isDesktop && <Button onClick={() => openProject(project, 'Config')}>Set up the project</Button>}
        <Button className="md:hidden" onClick={onOpenAdvice}>
          Help me choose a workflow
        </Button>
      </div>
      {dryRun && <RunPlanSummary project={project} description={workflow?.description} dryRun={dryRun} />}
    </div>
  );
}
