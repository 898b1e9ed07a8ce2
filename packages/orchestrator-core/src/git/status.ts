import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, readGitFields } from './git.ts';
import { findCheckoutAt } from './git-directory.ts';
import { listSubmodules } from './submodules.ts';

export interface GitStatus {
  /** Absent before the first commit. */
  head?: string;
  /** Absent on a detached HEAD. */
  branch?: string;
  /** The files in which the index differs from HEAD. */
  staged: string[];
  /** Paths that differ from the index or are untracked. A nested repository has a trailing slash. */
  changed: string[];
  /** The subset of `changed` that git tracks. */
  tracked: string[];
  /** Untracked files under `node_modules`, which `changed` excludes. */
  nodeModulesFiles: string[];
  /** The subset of `changed` that no longer exists as files. */
  deleted: string[];
  unmerged: string[];
  /** Ignored files and directories (with a trailing slash). Empty unless the `ignored` option is set. */
  ignored: string[];
}

/** The field indexes of the path and the working-tree mode, for each porcelain v2 line type of a tracked file. */
const FIELD_LAYOUTS = new Map([
  ['1', { nameIndex: 8, modeIndex: 5 }],
  ['u', { nameIndex: 10, modeIndex: 6 }],
]);

/** Returns the outermost `node_modules` directory that contains `file`. */
export const findNodeModulesDirectory = (file: string) => /^(.*?\/)??node_modules(?=\/|$)/s.exec(file)?.[0];

export const declaresSubmodules = ({ root }: Checkout) => existsSync(join(root, '.gitmodules'));

/** Reads the status of `checkout` with one read-only git command. A submodule yields at most one entry. */
export async function readGitStatus(
  checkout: Checkout,
  { ignored = false, ignoreSubmodules = 'dirty' } = {},
): Promise<GitStatus> {
  const lines = await readGitFields(checkout, [
    ...['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames', '--untracked-files=all'],
    `--ignore-submodules=${ignoreSubmodules}`,
    `--ignored=${ignored ? 'matching' : 'no'}`,
  ]);
  const status: GitStatus = {
    staged: [],
    changed: [],
    tracked: [],
    nodeModulesFiles: [],
    deleted: [],
    unmerged: [],
    ignored: [],
  };
  for (const line of lines) {
    const fields = line.split(' ');
    const [kind = '', key = '', value] = fields;
    if (kind === '?')
      (findNodeModulesDirectory(line.slice(2)) ? status.nodeModulesFiles : status.changed).push(line.slice(2));
    if (kind === '!') status.ignored.push(line.slice(2));
    if (kind === '#' && key === 'branch.oid' && value !== '(initial)') status.head = value;
    if (kind === '#' && key === 'branch.head' && value !== '(detached)') status.branch = value;
    const layout = FIELD_LAYOUTS.get(kind);
    if (!layout) continue;
    const file = fields.slice(layout.nameIndex).join(' ');
    if (kind === 'u') status.unmerged.push(file);
    if (!key.startsWith('.')) status.staged.push(file);
    if (key.endsWith('.')) continue;
    status.changed.push(file);
    status.tracked.push(file);
    if (fields[layout.modeIndex] === '000000') status.deleted.push(file);
  }
  return status;
}

/** Returns the uncommitted and ignored files of `checkout`, recursing into submodules. */
export async function getRecursiveStatus(checkout: Checkout) {
  const { head, branch, staged, changed, ignored } = await readGitStatus(checkout, { ignored: true });
  const status = { head, branch, uncommitted: [...new Set([...staged, ...changed])], ignored };
  for (const { path } of declaresSubmodules(checkout) ? await listSubmodules(checkout) : []) {
    const submodule = findCheckoutAt(join(checkout.root, path));
    if (!submodule) continue;
    const submoduleStatus = await getRecursiveStatus(submodule);
    status.uncommitted = status.uncommitted.concat(submoduleStatus.uncommitted.map((file) => `${path}/${file}`));
    status.ignored = status.ignored.concat(submoduleStatus.ignored.map((file) => `${path}/${file}`));
  }
  return status;
}
