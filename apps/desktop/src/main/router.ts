import { writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { implement, ORPCError } from '@orpc/server';
import { type Engine, ReinsError } from '@reins/orchestrator-core';
import { type DesktopApi, desktopContract } from '@reins/shared-types';
import { dialog, shell } from 'electron';
import { commandPublisher } from './commands.ts';
import { openInEditor } from './editor.ts';
import type { TerminalManager } from './terminal-manager.ts';
import { loadWindowState, updateWindowState } from './window-state.ts';

/** Creates the router for desktop-only procedures. Like the engine's router, it validates every input. */
export function createDesktopRouter(
  { api, getWorkingDirectory }: Engine,
  terminals: TerminalManager,
  applySettings: () => ReturnType<DesktopApi['applySettings']>,
) {
  const implementer = implement(desktopContract).use(async ({ next }) => {
    try {
      return await next();
    } catch (error) {
      throw error instanceof Error && !(error instanceof ORPCError) ? new ReinsError(error.message, 'internal') : error;
    }
  });

  /** `file` is relative to the repository root, as in a diff. The project may be a subdirectory of the repository. */
  async function resolveRunPath({ id, item, file }: { id: string; item?: string; file?: string }) {
    const directory = await getWorkingDirectory(id, item);
    if (!file) return directory;
    const { project, repository } = (await api.runs.open({ id })).state.spec;
    return join(directory, relative(project, repository), file);
  }

  async function getWorkflowPath({ project, workflow }: { project?: string; workflow: string }) {
    const listing = (await api.projects.workflows({ project })).find(({ name }) => name === workflow);
    if (listing) return listing.file;
    throw new ReinsError(`There is no workflow "${workflow}".`);
  }

  return implementer.router({
    pickDirectory: implementer.pickDirectory.handler(async () => {
      const { filePaths } = await dialog.showOpenDialog({
        title: 'Add a project',
        properties: ['openDirectory', 'createDirectory'],
      });
      return filePaths[0] ?? null;
    }),
    saveExport: implementer.saveExport.handler(async ({ input }) => {
      const { filePath } = await dialog.showSaveDialog({
        defaultPath: `${input.id}.${input.format === 'json' ? 'json' : 'md'}`,
      });
      if (filePath) await writeFile(filePath, (await api.runs.export(input)).text);
    }),
    showWorkdir: implementer.showWorkdir.handler(async ({ input }) =>
      shell.showItemInFolder(await resolveRunPath(input)),
    ),
    edit: implementer.edit.handler(async ({ input }) =>
      openInEditor(
        (await api.settings.get()).editor,
        await ('workflow' in input ? getWorkflowPath(input) : resolveRunPath(input)),
      ),
    ),
    applySettings: implementer.applySettings.handler(applySettings),
    orders: implementer.orders.handler(async function* ({ signal }) {
      yield* commandPublisher.subscribe('order', { signal });
    }),
    view: {
      load: implementer.view.load.handler(() => loadWindowState().view ?? null),
      save: implementer.view.save.handler(({ input }) => updateWindowState({ view: input })),
    },
    terminal: {
      open: implementer.terminal.open.handler(({ input }) => terminals.open(input)),
      read: implementer.terminal.read.handler(
        async ({ input, signal }) =>
          (await terminals.get(input))?.read(input.from, signal) ?? { data: '', next: input.from, ended: true },
      ),
      write: implementer.terminal.write.handler(async ({ input }) =>
        (await terminals.get(input))?.write(input.data, input.size),
      ),
      close: implementer.terminal.close.handler(({ input }) => terminals.close(input)),
    },
  });
}
