import { setUiState } from '../app/view-store.ts';
import { useSelectedProject } from '../home/NewRunPanel.tsx';
import { toProjectOptions, useProjects } from '../projects/list.ts';
import { LoadingState, Page } from '../ui/Layout.tsx';
import { Select } from '../ui/Select.tsx';
import { WorkflowLibrary } from './WorkflowLibrary.tsx';

export default function WorkflowsScreen() {
  const projects = useProjects();
  const project = useSelectedProject(projects ?? []);
  const projectSelect = project && (
    <Select
      aria-label="Project"
      className="picker max-w-48"
      options={toProjectOptions(projects)}
      value={project}
      onChange={(value) => setUiState('project', value)}
    />
  );
  return (
    <Page title="Workflows" actions={projectSelect}>
      {projects ? <WorkflowLibrary project={project} /> : <LoadingState />}
    </Page>
  );
}
