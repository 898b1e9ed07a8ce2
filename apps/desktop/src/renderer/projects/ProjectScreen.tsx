import { getBaseName } from '@reins/shared-types';
import { Suspense, useState } from 'react';
import { createLazyComponent } from '../app/lazy-component.ts';
import { navigateTo } from '../app/screen.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { PaginatedRunList } from '../history/PaginatedRunList.tsx';
import NewRunForm from '../new-run/NewRunForm.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { Page } from '../ui/Layout.tsx';
import { Menu } from '../ui/Menu.tsx';
import { TabGroup } from '../ui/Tabs.tsx';
import { WorkflowLibrary } from '../workflows/WorkflowLibrary.tsx';
import { reloadProjects } from './list.ts';

const ProjectSetupPanel = createLazyComponent(() => import('./ProjectSetupPanel.tsx'));

export default function ProjectScreen({ project }: { project: string }) {
  const [isRemoveDialogOpen, setRemoveDialogOpen] = useState(false);
  const runsPanel = (
    <>
      {useCanControl() && <NewRunForm project={project} />}
      <PaginatedRunList filter={{ project }} emptyState={<p className="text-soft">This project has no runs yet.</p>} />
    </>
  );
  const removeProject = () =>
    api.projects
      .distrust({ project })
      .then(reloadProjects)
      .then(() => navigateTo({ name: 'projects' }));
  const actions = (
    <>
      <span className="max-w-1/2 truncate text-xs text-soft max-md:hidden">{project}</span>
      <Menu
        label="More"
        items={[{ label: 'Remove from Reins…', onSelect: isDesktop && (() => setRemoveDialogOpen(true)) }]}
      />
    </>
  );
  return (
    <Page title={getBaseName(project)} actions={actions}>
      <TabGroup
        stateKey="project part"
        panels={{
          Runs: runsPanel,
          Config: isDesktop && (
            <Suspense>
              <ProjectSetupPanel project={project} />
            </Suspense>
          ),
          Workflows: <WorkflowLibrary project={project} />,
        }}
      />
      {isRemoveDialogOpen && (
        <ConfirmDialog
          title={`Remove ${getBaseName(project)}?`}
          confirmLabel="Remove"
          onClose={() => setRemoveDialogOpen(false)}
          onConfirm={removeProject}
        >
          <p>Reins no longer trusts the directory, and starts no run in it. Its files and its runs stay.</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
