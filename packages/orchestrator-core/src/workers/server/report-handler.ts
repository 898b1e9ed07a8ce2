import type { Device, EntryBody, Failure, NewEvent } from '@reins/shared-types';
import { BLOCK_RULES, findPhase, isFinalStatus, isWithinPhase } from '@reins/shared-types';
import { LRUCache } from 'lru-cache';
import { ReinsError } from '../../common/errors.ts';
import { importPack } from '../../git/packs.ts';
import { setRefs } from '../../git/refs.ts';
import type { Lease } from '../../journal/tables/jobs.ts';
import type { MaskDependencies } from '../../runs/redactors.ts';
import { loadRunMask } from '../../runs/redactors.ts';
import type { Services } from '../../runs/services.ts';
import type { WorkspaceDependencies } from '../../runs/workspace.ts';
import { getRunWorkspace } from '../../runs/workspace.ts';
import type { Mask } from '../../secrets/redactor.ts';
import { redactDeep } from '../../secrets/redactor.ts';
import type { JobReport } from '../protocol.ts';
import { listItemCommits } from './assignment.ts';
import { requireAllowedWorkerEvent, requirePathWithinItem } from './event-validation.ts';
import { isLeaseActive, requireDeviceLease } from './leases.ts';

/** Masks by run id. A worker doesn't know this machine's secrets, which can reach it in a result or an item. */
const maskCache = new LRUCache<string, Mask>({ max: 100, ttl: 60_000 });

/**
 * Writes a worker's `report` to the journal, each event once. Resolves to false, and writes nothing, if its lease has
 * ended.
 */
export async function handleJobReport(
  services: WorkspaceDependencies & MaskDependencies & Pick<Services, 'hostId' | 'jobs' | 'results' | 'transaction'>,
  device: Device,
  report: JobReport,
): Promise<boolean> {
  const initialLease = requireDeviceLease(services, device, report.lease);
  if (report.files && isLeaseActive(services, initialLease)) await storeSnapshot(services, initialLease, report.files);
  const mask =
    maskCache.get(initialLease.run) ?? (await loadRunMask(services, services.journal.getState(initialLease.run)));
  maskCache.set(initialLease.run, mask, { noUpdateTTL: true });

  return services.transaction(() => {
    const lease = requireDeviceLease(services, device, report.lease);
    // The response to the worker's final report may have been lost, so accept a retry of it.
    if (!isLeaseActive(services, lease)) return lease.ending !== undefined && report.ending !== undefined;
    const events = report.events.filter(({ seq }) => seq > lease.seq);
    const positions = services.jobs.getPositionMap(lease.id);
    const rows = report.rows.map((row) => ({ ...row, body: redactDeep(row.body, mask) }));
    writeReport(
      services,
      lease,
      { ...report, rows, newEvents: events.map(({ event }) => redactDeep(event, mask)) },
      positions,
    );
    services.jobs.saveProgress(lease.id, events.at(-1)?.seq ?? 0, positions, redactDeep(report.drafts ?? {}, mask));
    if (report.ending) endLease(services, lease, redactDeep(report.ending, mask), positions);
    return true;
  });
}

async function storeSnapshot(
  services: WorkspaceDependencies & Pick<Services, 'journal'>,
  { id, run, path }: Lease,
  { saved, pack }: NonNullable<JobReport['files']>,
) {
  const state = services.journal.getState(run);
  const { repository, paths } = getRunWorkspace(services, state, path);
  await importPack(repository, pack, [saved.commit, saved.finished], listItemCommits(state, path));
  await setRefs(repository, {
    [`${paths.refs}/saved/${id}`]: saved.commit,
    [`${paths.refs}/saved/${id}-finished`]: saved.finished,
  });
}

function writeReport(
  { journal, transcript, results }: Pick<Services, 'journal' | 'results' | 'transcript'>,
  { run, path: itemPath }: Lease,
  { rows, newEvents, files, drafts = {} }: JobReport & { newEvents: NewEvent[] },
  positions: Map<number, number>,
) {
  for (const path of [...rows.map((row) => row.path), ...Object.keys(drafts)]) requirePathWithinItem(path, itemPath);
  for (const { position, path, body, result } of rows) {
    const existingPosition = positions.get(position);
    const localPosition = existingPosition ?? transcript.append(run, path, withoutArtifacts(body));
    if (existingPosition !== undefined) transcript.replace(run, existingPosition, withoutArtifacts(body));
    if (result) results.save(run, localPosition, result);
    positions.set(position, localPosition);
  }
  for (const event of newEvents) {
    requireAllowedWorkerEvent(journal.getState(run), event, itemPath);
    journal.append(run, toJournalEvent(event, createPositionMapper(positions)));
  }
  if (files) journal.append(run, { type: 'job.saved', path: itemPath, saved: files.saved });
}

function endLease(
  { jobs, journal }: Pick<Services, 'jobs' | 'journal'>,
  lease: Lease,
  { isDone, block, failure }: NonNullable<JobReport['ending']>,
  positions: Map<number, number>,
) {
  const { children = [], remote } = findPhase(journal.getState(lease.run).root, lease.path) ?? {};
  if (isDone && !(remote?.saved && children.length > 0 && children.every(({ status }) => isFinalStatus(status))))
    throw new ReinsError('The job is not done: it has unfinished phases, or no files.');
  // A budget block may reference an ancestor phase of the item.
  if (block && !isWithinPhase(lease.path, block.path)) requirePathWithinItem(block.path, lease.path);
  const isWorkerSpecific =
    block &&
    (block.reason === 'setup' || (BLOCK_RULES[block.reason].blocksAllItems && !block.reason.endsWith('budget')));
  const workerPrefix = `On worker ${remote?.worker}: `;
  jobs.endLease(lease.id, {
    isDone,
    failure: failure && workerPrefix + failure,
    block: block && {
      ...block,
      message: (isWorkerSpecific ? workerPrefix : '') + block.message,
      evidence: createPositionMapper(positions)(block.evidence),
    },
  });
}

const createPositionMapper = (positions: Map<number, number>) => (position?: number) => {
  if (position === undefined) return undefined;
  if (positions.has(position)) return positions.get(position);
  throw new ReinsError(`The report references row ${position}, which does not belong to its job.`);
};

/** Removes artifact references, because a check's artifacts stay on the worker. */
const withoutArtifacts = (body: EntryBody): EntryBody =>
  body.kind === 'check' && body.result
    ? { ...body, result: { ...body.result, artifacts: undefined, pictures: undefined } }
    : body;

/** Translates the worker's row positions in `event` to positions in the local transcript. */
function toJournalEvent(event: NewEvent, mapPosition: (position?: number) => number | undefined): NewEvent {
  const remapFailure = (failure?: Failure) => failure && { ...failure, evidence: mapPosition(failure.evidence) };
  switch (event.type) {
    case 'phase.finished':
      return { ...event, result: mapPosition(event.result) };
    case 'result.edited':
      return { ...event, result: mapPosition(event.result) ?? 0 };
    case 'attempt.answered':
      return { ...event, answer: mapPosition(event.answer) };
    case 'attempt.ended':
      return { ...event, failure: remapFailure(event.failure) };
    case 'iteration.reviewed':
      return { ...event, review: { ...event.review, failure: remapFailure(event.review.failure) } };
    case 'check.started':
      return { ...event, entry: mapPosition(event.entry) ?? 0 };
    case 'check.finished':
      return { ...event, artifacts: undefined };
    case 'session.started':
      // The worker's own account is billed, so the session doesn't count towards this machine's hourly limit.
      return { ...event, counted: false };
    default:
      return event;
  }
}
