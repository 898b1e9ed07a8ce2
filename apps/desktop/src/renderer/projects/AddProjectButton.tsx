import { getBaseName } from '@reins/shared-types';
import { FolderPlus } from 'lucide-react';
import { useState } from 'react';
import { api } from '../connection/api.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { openNewRunForm } from '../new-run/form.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { reloadProjects } from './list.ts';

/** Prompts for a directory, asks the user to trust it the first time, and opens the new-run form for it. */
export function AddProjectButton({ variant }: { variant?: 'primary' }) {
  const [pendingProject, setPendingProject] = useState<{ project: string; isGit: boolean }>();

  async function selectProject(project: string) {
    await reloadProjects();
    openNewRunForm(project);
  }

  async function pickProject() {
    const directory = await api.desktop.pickDirectory();
    if (!directory) return;
    const inspection = await api.projects.inspect({ project: directory });
    if (inspection.trusted && inspection.isGit) await selectProject(inspection.project);
    else setPendingProject(inspection);
  }

  if (!isDesktop)
    return (
      <p className="text-soft">
        To add a project, use the app on the computer that runs Reins, or run{' '}
        <code className="font-mono text-xs">reins trust</code> in the project's directory.
      </p>
    );
  return (
    <>
      <ActionButton variant={variant} action={pickProject}>
        <FolderPlus /> Add a project
      </ActionButton>
      {pendingProject && (
        <ConfirmDialog
          title={`Do you trust ${getBaseName(pendingProject.project)}?`}
          confirmLabel={pendingProject.isGit ? 'Trust this project' : 'Trust it and run git init'}
          onClose={() => setPendingProject(undefined)}
          onConfirm={() =>
            api.projects.trust({ ...pendingProject, gitInit: !pendingProject.isGit }).then(selectProject)
          }
        >
          <p className="code-block">{pendingProject.project}</p>
          <p>
            A project's workflows and Claude settings can run commands on this computer, and so can Claude while it
            works there. Add it only if you trust the people who wrote it.
          </p>
          {!pendingProject.isGit && (
            <p>This directory is not a git repository yet. Reins needs one for its branches and checkpoints.</p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
