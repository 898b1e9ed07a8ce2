import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { AgentPlan } from '@reins/shared-types';
import type { PermissionDecision } from '../agents/driver.ts';
import { toGitPath } from '../common/paths.ts';
import type { Context } from '../context/context.ts';
import { listOriginalFiles } from './file-guards.ts';
import { createFileGuard, hasFileGuards } from './file-rules.ts';

/** Returns the function that allows, denies or asks about each edit before an agent makes it. */
export async function createEditGuard(context: Context, agent: AgentPlan) {
  const { workspace, agents, onEdit } = context;
  const getDenialReason = createFileGuard(agent);
  const originalPaths = hasFileGuards(agent) ? await listOriginalFiles(context) : undefined;
  const settingsDirectories = ['.git', '.reins', ...agents.listConfigNames()];

  return (path: string): PermissionDecision => {
    if (agent.readOnly) return { action: 'deny', reason: 'this phase is read-only' };
    const target = resolveRealPath(resolve(workspace.workdir, path));
    const getPathRelativeTo = (directory: string) => toGitPath(resolveRealPath(directory), target);
    const rootRelativePath = getPathRelativeTo(workspace.root);
    if (rootRelativePath.startsWith('../') || isAbsolute(rootRelativePath)) return { action: 'ask' };
    const file = getPathRelativeTo(workspace.workdir);
    const reason = getDenialReason(file, originalPaths?.has(file) ?? false);
    if (reason) return { action: 'deny', reason };
    onEdit(rootRelativePath);
    const isSettingsFile = rootRelativePath.split('/').some((name) => settingsDirectories.includes(name.toLowerCase()));
    return { action: isSettingsFile ? 'ask' : 'allow' };
  };
}

/** Resolves the symbolic links in `path` as a write would, whether or not the target exists. */
export function resolveRealPath(path: string, linkDepth = 0): string {
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path) return path;
  const directory = resolveRealPath(dirname(path), linkDepth);
  const isDanglingLink =
    linkDepth < 40 && existsSync(directory) && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isDanglingLink
    ? resolveRealPath(resolve(directory, readlinkSync(path)), linkDepth + 1)
    : join(directory, basename(path));
}
