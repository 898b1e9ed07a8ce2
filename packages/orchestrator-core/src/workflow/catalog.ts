import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import {
  type ProjectConfig,
  projectConfigSchema,
  type Role,
  roleSchema,
  type WorkflowListing,
  workflowSchema,
} from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { formatSuggestion } from '../common/suggest.ts';
import { readTextFile } from '../common/text-file.ts';
import { type MeasuredWorkflow, validateWorkflow } from './validate.ts';
import { parseYaml } from './yaml-file.ts';

export interface CatalogDirectories {
  project?: string;
  dataDirectory: string;
  resources: string;
}

interface CatalogEntry {
  name: string;
  origin: WorkflowListing['origin'];
  file: string;
  hides?: WorkflowListing['hides'];
}

export interface LoadedWorkflow extends CatalogEntry, MeasuredWorkflow {
  roles: Map<string, () => Role>;
  /** The workflows that its phases use, by name. */
  usedWorkflows: Map<string, LoadedWorkflow>;
  warnings: string[];
}

const YAML_EXTENSION_PATTERN = /\.ya?ml$/i;
/** Matches the files of a project that this module reads. */
export const CATALOG_PATTERNS = ['.reins/config.{yaml,yml}', '.reins/{workflows,hats}/*'];
export const isWorkflowFilePath = (workflow: string) => YAML_EXTENSION_PATTERN.test(workflow) || /[\\/]/.test(workflow);

const getFileStem = (file: string) => basename(file, extname(file));

/** Lists the files of `kind` by name. The project's files shadow the user's, which shadow the built-in ones. */
function listCatalogEntries(
  { project, dataDirectory, resources }: CatalogDirectories,
  kind: string,
  extensionPattern: RegExp,
  builtInOnly = false,
): Map<string, CatalogEntry> {
  const searchRoots = [
    ['built-in', resources],
    ['user', dataDirectory],
    ['project', project && join(project, '.reins')],
  ] as const;
  const entriesByName = new Map<string, CatalogEntry>();
  for (const [origin, searchRoot] of searchRoots.slice(0, builtInOnly ? 1 : undefined)) {
    const directory = searchRoot && join(searchRoot, kind);
    if (!directory || !existsSync(directory)) continue;
    for (const fileName of readdirSync(directory)) {
      if (!extensionPattern.test(fileName) || fileName.startsWith('.')) continue;
      const name = getFileStem(fileName);
      const shadowedOrigin = entriesByName.get(name)?.origin;
      const hides = shadowedOrigin === 'project' ? undefined : shadowedOrigin;
      entriesByName.set(name, { name, origin, file: join(directory, fileName), hides });
    }
  }
  return entriesByName;
}

export const listWorkflowFiles = (directories: CatalogDirectories) => [
  ...listCatalogEntries(directories, 'workflows', YAML_EXTENSION_PATTERN).values(),
];

export const loadWorkflow = (directories: CatalogDirectories, nameOrFile: string, builtInOnly = false) =>
  loadWorkflowRecursively({ directories, builtInOnly, workflowCache: new Map() }, nameOrFile, []);

interface LoadContext {
  directories: CatalogDirectories;
  builtInOnly: boolean;
  workflowCache: Map<string, LoadedWorkflow>;
}

/** `ancestors` is the chain of workflows that led to this one through `use`. */
function loadWorkflowRecursively(context: LoadContext, nameOrFile: string, ancestors: CatalogEntry[]): LoadedWorkflow {
  const { directories, builtInOnly, workflowCache } = context;
  const workflowEntries = listCatalogEntries(directories, 'workflows', YAML_EXTENSION_PATTERN, builtInOnly);
  const entry: CatalogEntry | undefined = isWorkflowFilePath(nameOrFile)
    ? { name: getFileStem(nameOrFile), origin: 'project', file: resolve(directories.project ?? '', nameOrFile) }
    : workflowEntries.get(nameOrFile);
  if (!entry)
    throw new ReinsError(
      `There is no workflow "${nameOrFile}". ${formatSuggestion(nameOrFile, [...workflowEntries.keys()])}`,
    );
  const lineage = [...ancestors, entry];
  const cycleIndex = ancestors.findIndex(({ file }) => file === entry.file);
  if (cycleIndex !== -1) {
    const cycleNames = lineage.slice(cycleIndex).map(({ name }) => name);
    throw new ReinsError(`Workflows can't use each other in a cycle: ${cycleNames.join(' → ')}.`);
  }
  const text = readTextFile(entry.file);
  if (text === undefined) throw new ReinsError(`There is no workflow file ${entry.file}. Check the path.`);

  const yaml = parseYaml(entry.file, text, workflowSchema);
  const builtInRoleEntries = listCatalogEntries(directories, 'hats', /\.md$/i, true);
  const roles = new Map<string, () => Role>();
  for (const [name, roleEntry] of listCatalogEntries(directories, 'hats', /\.md$/i))
    roles.set(name, () => loadRole(roleEntry, builtInRoleEntries.get(name)));
  const usedWorkflows = new Map<string, LoadedWorkflow>();
  function loadUsedWorkflow(name: string): LoadedWorkflow {
    if (isWorkflowFilePath(name)) throw new ReinsError('"use" takes the name of a workflow, and not a file.');
    const usedWorkflow = workflowCache.get(name) ?? loadWorkflowRecursively(context, name, lineage);
    workflowCache.set(name, usedWorkflow);
    usedWorkflows.set(name, usedWorkflow);
    return usedWorkflow;
  }
  const { errors, warnings, metrics } = validateWorkflow(yaml.value, roles, loadUsedWorkflow);
  if (errors.length > 0) throw yaml.createError(errors);
  const inheritedWarnings = [...usedWorkflows.values()].flatMap((workflow) => workflow.warnings);
  return {
    ...entry,
    workflow: yaml.value,
    roles,
    usedWorkflows,
    metrics,
    warnings: [...new Set([...warnings.map(yaml.formatIssue), ...inheritedWarnings])],
  };
}

/** A role that overrides a built-in one inherits the defaults that it omits, such as `readOnly` or the prompt. */
function loadRole(entry: CatalogEntry, builtInEntry?: CatalogEntry): Role {
  const [builtInRole, customRole] = [builtInEntry && readRoleFile(builtInEntry), readRoleFile(entry)];
  return { ...builtInRole, ...customRole, prompt: customRole.prompt || (builtInRole?.prompt ?? '') };
}

/** Reads a Markdown prompt, with its defaults as YAML front matter. */
function readRoleFile({ name, file }: CatalogEntry): Role {
  const text = (readTextFile(file) ?? '').replaceAll('\r\n', '\n');
  const [, frontMatter = '', prompt = text] = /^(\s*---[ \t]*\n(?:.*?\n)??)---[ \t]*(?:\n|$)(.*)$/s.exec(text) ?? [];
  return { ...parseYaml(file, frontMatter, roleSchema).value, name, prompt: prompt.trim() };
}

export function getProjectConfigPath(project: string): string {
  const [yamlPath, ymlPath] = [join(project, '.reins', 'config.yaml'), join(project, '.reins', 'config.yml')];
  return existsSync(ymlPath) && !existsSync(yamlPath) ? ymlPath : yamlPath;
}

export function loadProjectConfig(project: string): ProjectConfig {
  const file = getProjectConfigPath(project);
  return parseYaml(file, readTextFile(file) ?? '', projectConfigSchema).value;
}
