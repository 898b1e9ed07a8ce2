import { Suspense } from 'react';
import { createLazyComponent } from '../app/lazy-component.ts';
import { setUiState, useUiState } from '../app/view-store.ts';
import { useCanControl } from '../connection/about.ts';
import { openNewRunForm } from '../new-run/form.ts';
import { AddProjectButton } from '../projects/AddProjectButton.tsx';

const NewRunForm = createLazyComponent(() => import('../new-run/NewRunForm.tsx'));

/** Returns the project to start a run in: `requestedProject` from a link, or else the most recently used one. */
export function useSelectedProject(projects: string[], requestedProject?: string): string | undefined {
  const candidates = [requestedProject, useUiState('project')];
  return candidates.find((project) => project && projects.includes(project)) ?? projects[0];
}

export function NewRunPanel({ projects, requestedProject }: { projects: string[]; requestedProject?: string }) {
  const project = useSelectedProject(projects, requestedProject);
  if (!useCanControl()) return null;
  if (!project) return <AddProjectButton variant="primary" />;
  const selectProject = (nextProject: string) =>
    requestedProject ? openNewRunForm(nextProject) : setUiState('project', nextProject);
  return (
    <div className="min-h-42">
      <Suspense>
        <NewRunForm project={project} projects={projects} onProjectChange={selectProject} />
      </Suspense>
    </div>
  );
}
