import { getBaseName, pluralize } from '@reins/shared-types';
import { Folder } from 'lucide-react';
import { useConnection } from '../connection/connection.ts';
import { EmptyState, LoadingState, Page } from '../ui/Layout.tsx';
import { AddProjectButton } from './AddProjectButton.tsx';
import { openProject, useProjects } from './list.ts';

export default function ProjectsScreen() {
  const projects = useProjects();
  const { open = [], toReview = [] } = useConnection();
  if (!projects) return <LoadingState />;
  const formatRunCounts = (project: string) =>
    Object.entries({ open, 'to review': toReview }).flatMap(([label, runs]) => {
      const { length } = runs.filter((run) => run.project === project);
      return length > 0 ? `${pluralize(length, 'run')} ${label}` : [];
    });
  return (
    <Page title="Projects">
      {projects.length === 0 ? (
        <EmptyState title="No projects yet">
          Choose the directory that Claude should work on.
          <AddProjectButton variant="primary" />
        </EmptyState>
      ) : (
        <>
          <ul className="rows">
            {projects.map((project) => (
              <li key={project}>
                <button
                  type="button"
                  className="flex w-full items-center gap-3 px-3 py-2 text-left hover:bg-panel max-md:py-3"
                  onClick={() => openProject(project)}
                >
                  <Folder className="text-soft" />
                  <span className="min-w-0 flex-1">
                    <span className="block truncate font-medium">{getBaseName(project)}</span>
                    <span className="block text-xs text-soft wrap-anywhere">{project}</span>
                  </span>
                  <span className="max-w-1/3 text-right text-xs text-soft">{formatRunCounts(project).join(', ')}</span>
                </button>
              </li>
            ))}
          </ul>
          <AddProjectButton />
        </>
      )}
    </Page>
  );
}
