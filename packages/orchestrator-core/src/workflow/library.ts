import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getErrorMessage, type Settings, type WorkflowListing } from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { formatSuggestion } from '../common/suggest.ts';
import { readTextFile } from '../common/text-file.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { type CatalogDirectories, listWorkflowFiles, loadProjectConfig, loadWorkflow } from './catalog.ts';
import { createPlan } from './plan.ts';

const SCHEMA_FILE_NAME = 'workflow.schema.json';

/** Lists each workflow with its plan for this project, or with the error that prevents it from running. */
export function listWorkflows(directories: CatalogDirectories, userSettings: Partial<Settings>): WorkflowListing[] {
  const { project } = directories;
  return listWorkflowFiles(directories).map((entry) => {
    try {
      const loadedWorkflow = loadWorkflow(directories, entry.name);
      const { description, inputs } = loadedWorkflow.workflow;
      const config = project ? loadProjectConfig(project) : {};
      return {
        ...entry,
        description,
        plan: createPlan({ options: {}, loadedWorkflow, config, userSettings }),
        text: readTextFile(entry.file),
        inputs: Object.entries(inputs).map(([name, input]) => ({ name, ...input })),
      };
    } catch (error) {
      const text = tryOrUndefined(() => readTextFile(entry.file));
      return { ...entry, inputs: [], text, error: getErrorMessage(error) };
    }
  });
}

export interface CopyWorkflowOptions {
  /** `name` is the source workflow, and `as` is the new workflow's name if it differs. */
  name: string;
  as?: string;
  /** Whether to create it for all of the user's projects. */
  forUser?: boolean;
}

/** Copies a workflow, and places the JSON schema next to it for editor completion. Returns the new file's path. */
export async function copyWorkflow(
  directories: CatalogDirectories,
  { name, as: newName = name, forUser }: CopyWorkflowOptions,
): Promise<string> {
  const workflowEntries = listWorkflowFiles(directories);
  const entry = workflowEntries.find((candidate) => candidate.name === name);
  if (!entry) {
    const names = workflowEntries.map((candidate) => candidate.name);
    throw new ReinsError(`There is no workflow "${name}". ${formatSuggestion(name, names)}`);
  }
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u.test(newName))
    throw new ReinsError(`"${newName}" can't be the name of a workflow. Use up to 64 letters, digits, - and _.`);
  const baseDirectory = forUser
    ? directories.dataDirectory
    : directories.project && join(directories.project, '.reins');
  if (!baseDirectory) throw new ReinsError('Name the project that the workflow is for.');
  const origin = forUser ? 'user' : 'project';
  const existingEntry = listWorkflowFiles(forUser ? { ...directories, project: undefined } : directories).find(
    (candidate) => candidate.origin === origin && candidate.name.toLowerCase() === newName.toLowerCase(),
  );
  if (existingEntry)
    throw new ReinsError(
      `${forUser ? 'You already have' : 'The project already has'} ${existingEntry.file}. Edit that.`,
      'conflict',
    );

  const file = join(baseDirectory, 'workflows', `${newName}.yaml`);
  const text = readTextFile(entry.file)
    ?.replace(/^# yaml-language-server:.*\r?\n/, '')
    .replace(/^name:.*/m, (line) => (newName === name ? line : `name: ${newName}`));
  await mkdir(dirname(file), { recursive: true });
  await copyFile(join(directories.resources, SCHEMA_FILE_NAME), join(baseDirectory, SCHEMA_FILE_NAME));
  await writeFile(file, `# yaml-language-server: $schema=../${SCHEMA_FILE_NAME}\n${text}`, { flag: 'wx' });
  return file;
}
