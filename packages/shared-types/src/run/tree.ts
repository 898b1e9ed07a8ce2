import type { PhaseState } from './phase.ts';
import { addUsage, type PhaseOutline, ZERO_USAGE } from './schemas.ts';
import type { RunState } from './state.ts';
import { isActiveStatus, isFinalStatus } from './status.ts';

export const joinPhasePath = (parentPath: string, id: string) => (parentPath ? `${parentPath}/${id}` : id);
const splitPhasePath = (path: string) => (path ? path.split('/') : []);

export const isWithinPhase = (path: string, ancestor: string) =>
  ancestor === '' || path === ancestor || path.startsWith(`${ancestor}/`);

export function createPhaseState(
  parentPath: string,
  { id, kind, title, item, dependsOn, worktree }: PhaseOutline,
): PhaseState {
  return {
    id,
    ...(kind === 'branch' ? { kind, title, item, dependsOn, worktree } : { kind }),
    path: joinPhasePath(parentPath, id),
    status: 'pending',
    usage: ZERO_USAGE,
    attempts: [],
    checks: [],
    round: { attempts: 0, costUsd: 0 },
    outageCount: 0,
    children: [],
  };
}

/** Returns whether the phase is a parallel item or a candidate. */
export const isParallelItem = ({ kind }: PhaseState) => kind === 'branch';

/** Returns the usage of the attempts and child phases that a rewind or rejection removed from this phase. */
export const getUndoneUsage = ({ usage, attempts, children }: PhaseState) =>
  [...attempts, ...children].reduce((remainder, part) => addUsage(remainder, part.usage, -1), usage);

const MAX_INDEX_CACHE_SIZE = 10_000;
/** The last index of each child id: a hint that avoids a linear search of the siblings for every waiting item. */
const indexCache = new Map<string, number>();

function findChildIndex({ children }: PhaseState, id: string): number {
  const cachedIndex = indexCache.get(id) ?? 0;
  if (children[cachedIndex]?.id === id) return cachedIndex;
  if (indexCache.size >= MAX_INDEX_CACHE_SIZE) indexCache.clear();
  // Searches from the end, because in a long loop the target is the last child.
  const index = children.findLastIndex((child) => child.id === id);
  indexCache.set(id, index);
  return index;
}

/** Returns the existing nodes from `root` down to `path`. */
export function getPhaseLineage(root: PhaseState, path: string): PhaseState[] {
  const nodes = [root];
  let node: PhaseState | undefined = root;
  for (const id of splitPhasePath(path)) {
    node = node.children[findChildIndex(node, id)];
    if (!node) break;
    nodes.push(node);
  }
  return nodes;
}

export const findPhase = (root: PhaseState, path: string) =>
  getPhaseLineage(root, path).find((node) => node.path === path);

/** Returns the parallel item or candidate that contains `path`. */
export const findEnclosingItem = (root: PhaseState, path: string) => getPhaseLineage(root, path).find(isParallelItem);

export const getParentPath = (path: string) => splitPhasePath(path).slice(0, -1).join('/');

export function flattenPhases(root: PhaseState): PhaseState[] {
  const nodes: PhaseState[] = [];
  const visit = (node: PhaseState) => {
    nodes.push(node);
    node.children.forEach(visit);
  };
  visit(root);
  return nodes;
}

/** Only a loop's last iteration can be unfinished, so this takes constant time for a loop. */
export const listUnfinishedChildren = ({ kind, children }: PhaseState) =>
  (kind === 'loop' ? children.slice(-1) : children).filter(({ status }) => !isFinalStatus(status));

/** Like `flattenPhases`, but only for phases that are running, queued or waiting. */
export const listActivePhases = (phase: PhaseState): PhaseState[] =>
  isActiveStatus(phase.status) ? [phase, ...listUnfinishedChildren(phase).flatMap(listActivePhases)] : [];

type PhaseUpdater = (node: PhaseState) => PhaseState;

/** Applies `updateTarget` to the node at `path`, and then `updateAncestor` to each ancestor, bottom-up. */
export function updatePhase(
  root: PhaseState,
  path: string,
  updateTarget: PhaseUpdater,
  updateAncestor: PhaseUpdater,
): PhaseState {
  const descend = (node: PhaseState, [id, ...remainingIds]: string[]): PhaseState => {
    if (id === undefined) return updateTarget(node);
    const index = findChildIndex(node, id);
    const child = node.children[index];
    return child
      ? updateAncestor({ ...node, children: node.children.with(index, descend(child, remainingIds)) })
      : node;
  };
  return descend(root, splitPhasePath(path));
}

/** Whether elapsed time counts as working time. It does not while every running phase waits for an answer. */
export function isAccruingWorkTime({ status, root, agentRequests }: RunState): boolean {
  if (status !== 'running' || agentRequests.length === 0) return status === 'running';
  const isRunning = (phase: PhaseState) => phase.status === 'running';
  const runningLeaves = flattenPhases(root).filter((phase) => isRunning(phase) && !phase.children.some(isRunning));
  return runningLeaves.some(({ path }) => !agentRequests.some((request) => request.path === path));
}
