import { formatBudget, formatDuration, type WorkflowListing } from '@reins/shared-types';
import { useAction } from '../app/hooks.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { openNewRunForm } from '../new-run/form.ts';
import { AddProjectButton } from '../projects/AddProjectButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice, Section } from '../ui/Layout.tsx';
import { TabGroup } from '../ui/Tabs.tsx';
import { PhaseList } from './PhaseList.tsx';

/** The workflow's YAML, with the line numbers that errors refer to. */
function WorkflowSource({ text }: { text: string }) {
  return (
    <ol className="code-block list-decimal pl-11 marker:text-soft">
      {[...text.trimEnd().split(/\r?\n/).entries()].map(([index, line]) => (
        <li key={index} className="min-h-lh">
          {line}
        </li>
      ))}
    </ol>
  );
}

export function WorkflowDetails({ project, workflow }: { project?: string; workflow: WorkflowListing }) {
  const { name, origin, file, description, inputs, plan, text, hides: overriddenOrigin, error } = workflow;
  const [isPending, runAction] = useAction();
  const canControl = useCanControl();
  const openEditor = () => api.desktop.edit({ project, workflow: name });
  const phasesPanel = plan && (
    <>
      {inputs.length > 0 && (
        <Section title="It asks for">
          {inputs.map((input) => (
            <p key={input.name}>
              {input.name} <span className="text-soft">{input.description}</span>
            </p>
          ))}
        </Section>
      )}
      <Section title="It does" aside={`At most ${formatBudget(plan.budget)} and ${formatDuration(plan.timeoutMs)}`}>
        <PhaseList phases={plan.phases} withPrompts />
      </Section>
    </>
  );
  return (
    <article aria-label={name} className="min-w-0 space-y-5 self-start rounded-lg border p-4">
      <div className="space-y-1">
        <h2 className="text-[15px] font-semibold">{name}</h2>
        {description && <p>{description}</p>}
        {origin !== 'built-in' && <p className="font-mono text-xs text-soft wrap-anywhere">{file}</p>}
        {overriddenOrigin && (
          <p className="text-xs text-soft">
            It takes the place of {overriddenOrigin === 'user' ? 'your own' : 'the built-in'} one of this name.
          </p>
        )}
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {project && canControl && plan && (
          <Button variant="primary" onClick={() => openNewRunForm(project, name)}>
            Start a run
          </Button>
        )}
        {isDesktop && origin !== 'built-in' && (
          <Button disabled={isPending} onClick={() => runAction(openEditor)}>
            Open in the editor
          </Button>
        )}
        {isDesktop && origin !== 'project' && project && (
          <Button
            disabled={isPending}
            onClick={() => runAction(() => api.projects.copyWorkflow({ project, name }).then(openEditor))}
          >
            Copy into the project and edit
          </Button>
        )}
        {!project && <AddProjectButton />}
      </div>
      {error && <Notice error>{error}</Notice>}
      <TabGroup
        stateKey="workflow part"
        panels={{ Phases: phasesPanel, YAML: text && <WorkflowSource text={text} /> }}
      />
    </article>
  );
}
