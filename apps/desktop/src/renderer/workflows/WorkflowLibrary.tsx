import { CircleAlert, Plus } from 'lucide-react';
import { useState } from 'react';
import { setUiState, useUiState } from '../app/view-store.ts';
import { queries } from '../connection/api.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { useLatestResult } from '../connection/queries.ts';
import { Button } from '../ui/Button.tsx';
import { LoadingState, Section } from '../ui/Layout.tsx';
import { NewWorkflowDialog } from './NewWorkflowDialog.tsx';
import { WorkflowDetails } from './WorkflowDetails.tsx';

const ORIGIN_LABELS = { project: 'In this project', user: 'Yours', 'built-in': 'Built in' };

/** Lists the workflows available to `project`, with the details of the selected one. */
export function WorkflowLibrary({ project }: { project?: string }) {
  const selectedName = useUiState('workflows name', 'feature');
  const [template, setTemplate] = useState<string>();
  // Polls every second, so that an error appears as soon as its file is saved, with any editor and on any file system.
  const { data: workflows, error } = useLatestResult(
    queries.projects.workflows.queryOptions({ input: { project }, refetchInterval: 1000 }),
  );
  const selectedWorkflow = workflows?.find(({ name }) => name === selectedName) ?? workflows?.[0];
  if (!workflows || !selectedWorkflow) return <LoadingState error={error} />;
  const groups = Object.entries(ORIGIN_LABELS).map(([origin, title]) => ({
    title,
    listings: workflows.filter((workflow) => workflow.origin === origin),
  }));
  return (
    <div className="grid grid-cols-1 gap-5 md:grid-cols-[10rem_minmax(0,1fr)]">
      <div className="space-y-4">
        {isDesktop && (
          <Button className="w-full" onClick={() => setTemplate(selectedWorkflow.name)}>
            <Plus />
            New workflow
          </Button>
        )}
        {groups
          .filter(({ listings }) => listings.length > 0)
          .map(({ title, listings }) => (
            <Section key={title} title={title}>
              <div className="flex flex-wrap md:flex-col">
                {listings.map(({ name, error: workflowError }) => (
                  <button
                    key={name}
                    type="button"
                    aria-current={name === selectedWorkflow.name}
                    className="flex h-7 max-w-full items-center justify-between gap-2 rounded-md px-2 hover:bg-hover aria-[current=true]:bg-hover max-md:h-11"
                    onClick={() => setUiState('workflows name', name)}
                  >
                    <span className="truncate">{name}</span>
                    {workflowError && <CircleAlert role="img" aria-label="has an error" className="text-bad" />}
                  </button>
                ))}
              </div>
            </Section>
          ))}
      </div>
      <WorkflowDetails project={project} workflow={selectedWorkflow} />
      {template && (
        <NewWorkflowDialog
          project={project}
          workflows={workflows}
          template={template}
          onClose={() => setTemplate(undefined)}
        />
      )}
    </div>
  );
}
