import type { NewEvent, PhaseOutline, RunState } from '@reins/shared-types';
import { isWithinPhase } from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import { isReportedEvent, objectIdSchema } from '../protocol.ts';
/** Throws unless `path` is within `itemPath`: a worker may write only inside its own item. */

export function requirePathWithinItem(path: string, itemPath: string) {
  if (!isWithinPhase(path, itemPath)) throw new ReinsError(`${path} is not a part of this job.`);
}

/** The events that a worker may send for the item itself. Only the owner starts, ends and merges the item. */
const ITEM_LEVEL_EVENTS: NewEvent['type'][] = [
  'phases.added',
  'check.started',
  'check.finished',
  'wait.started',
  'wait.ended',
  'work.kept',
];
const NESTED_PHASE_KINDS: PhaseOutline['kind'][] = ['prompt', 'run', 'approve', 'loop', 'iteration'];

export function requireAllowedWorkerEvent(run: RunState, event: NewEvent, itemPath: string) {
  requirePathWithinItem(event.path, itemPath);
  const isAllowed =
    isReportedEvent(event) && !event.by && (event.path !== itemPath || ITEM_LEVEL_EVENTS.includes(event.type));
  if (!isAllowed || !hasValidPayload(run, event, itemPath))
    throw new ReinsError(`A worker may not send this ${event.type}.`);
}

/** Validates `ids`, because they are passed to git commands. */
const areValidObjectIds = (...ids: (string | undefined)[]) =>
  ids.every((id) => id === undefined || objectIdSchema.safeParse(id).success);

function hasValidPayload({ agentRequests }: RunState, event: NewEvent, itemPath: string): boolean {
  switch (event.type) {
    case 'phases.added':
      return (
        event.items === undefined &&
        event.phases.every(({ id, kind }) => NESTED_PHASE_KINDS.includes(kind) && !id.includes('/'))
      );
    case 'phase.started':
    case 'attempt.started':
      return areValidObjectIds(...Object.values(event.checkpoint ?? {}));
    case 'phase.finished':
      return areValidObjectIds(event.commit);
    case 'guard.set':
      return areValidObjectIds(event.tree);
    case 'work.kept':
      return areValidObjectIds(event.ref);
    case 'session.started':
      return /^[\w-]+$/.test(event.session.id);
    case 'session.spent':
      return event.usage.costUsd >= 0;
    case 'ask.opened':
      return event.ask.path === event.path;
    case 'ask.closed':
      return agentRequests.every(({ id, path }) => id !== event.id || isWithinPhase(path, itemPath));
    default:
      return true;
  }
}
