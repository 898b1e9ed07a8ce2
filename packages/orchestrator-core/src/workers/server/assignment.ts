import { existsSync, openAsBlob, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Device, PhaseState, RunState } from '@reins/shared-types';
import { EMPTY_CHANGE, getPhaseLineage, isWithinPhase } from '@reins/shared-types';
import { computeJsonDigest } from '../../common/digest.ts';
import { ReinsError } from '../../common/errors.ts';
import { toGitPath } from '../../common/paths.ts';
import { readGitConfig } from '../../git/git.ts';
import { listShallowCommits } from '../../git/packs.ts';
import { readLocalIgnoreRules } from '../../git/untracked.ts';
import type { Lease } from '../../journal/tables/jobs.ts';
import { isSelfOrAlive } from '../../processes/host.ts';
import { listCopiedFiles } from '../../runs/redactors.ts';
import type { Services } from '../../runs/services.ts';
import { requireRepository } from '../../runs/workspace.ts';
import { listFilesRecursively } from '../../workspace/file-system.ts';
import type { JobAssignment, JobPosting } from '../protocol.ts';

/**
 * Assigns a job to the worker that Temporal selected, unless the job has ended or another worker still holds its lease.
 */
export async function assignJob(
  services: Services,
  device: Device,
  request: { job: string; worker: string },
): Promise<JobAssignment | 'over' | 'held'> {
  const { jobs, workers, journal, transcript, results, settings, version } = services;
  const worker = workers.list().find(({ id, device: deviceId }) => id === request.worker && deviceId === device.id);
  if (worker?.version !== version) throw new ReinsError('This worker has not registered with the server.', 'conflict');
  const postedJob = jobs.find(request.job);
  if (!postedJob || !isSelfOrAlive(services, postedJob.host)) return 'over';
  const { run, path } = postedJob;
  const { spec } = journal.getState(run);
  const repository = await requireRepository(journal.getState(run));
  const [name, email] = await Promise.all([
    readGitConfig(repository, 'user.name'),
    readGitConfig(repository, 'user.email'),
  ]);
  const excludes = await readLocalIgnoreRules(repository);
  const posting: JobPosting = JSON.parse(postedJob.body);

  return services.transaction(() => {
    const currentLease = jobs.findLeaseByJob(request.job);
    if (!jobs.find(request.job) || (currentLease?.ending && !currentLease.ending.failure)) return 'over';
    if (currentLease?.isLive) return 'held';
    const previousLeaseId = jobs.findLastLease(run, path)?.id;
    if (previousLeaseId) transcript.abortUnfinished(run, path);
    const state = journal.append(run, { type: 'job.placed', path, worker: worker.name });
    const rows = transcript
      .listEvidenceWithin(run, path)
      .map((row) => ({ ...row, result: results.read(run, row.position) }));
    const leaseInput = { run, path, device: device.id, worker: worker.id, seq: state.seq };
    return {
      ...posting,
      lease: jobs.createLease(
        request.job,
        leaseInput,
        rows.map(({ position }) => position),
      ),
      previous: previousLeaseId,
      path,
      rows,
      state: toWorkerRunState(state, path),
      askTimeout: settings.read().askTimeout,
      repository: {
        key: computeJsonDigest(spec.repository),
        project: toGitPath(spec.repository, spec.project),
        commits: listItemCommits(state, path),
        shallow: listShallowCommits(repository),
        excludes,
        user: name && email ? { name, email } : undefined,
      },
    };
  });
}

/** Lists the commits that the phases of the item at `path` may read. */
export function listItemCommits({ root, spec }: RunState, path: string): string[] {
  const phaseLineage = getPhaseLineage(root, path);
  const { commit, finished } = phaseLineage.at(-1)?.remote?.saved ?? {};
  const commits = [spec.base, ...phaseLineage.map(({ checkpoint }) => checkpoint?.commit), commit, finished];
  return [...new Set(commits)].filter((commitId) => commitId !== undefined);
}

/**
 * Returns the run state to send to a worker, without other items and phases or this machine's paths. Only the owner
 * enforces the run's budget and timeout.
 */
function toWorkerRunState(run: RunState, path: string): RunState {
  const { id, seq, spec, root, createdAt, updatedAt, workingSince, model, modelAgent, agent, allowedGrants } = run;
  const { title, base, inputs, said, request, origin, plan } = spec;
  const pruneToItem = (phase: PhaseState): PhaseState =>
    phase.path === path
      ? phase
      : { ...phase, children: phase.children.filter((child) => isWithinPhase(path, child.path)).map(pruneToItem) };
  const phases = plan.phases.filter((phase) => isWithinPhase(path, phase.id));
  const emptyPaths = { project: '', repository: '', workdir: '', includesChanges: false };
  return {
    ...{ id, seq, createdAt, updatedAt, workingSince, model, modelAgent, agent, allowedGrants },
    spec: {
      ...emptyPaths,
      title,
      base,
      inputs,
      said,
      request: { project: '', workflow: plan.name, inputs: {}, autoApprove: request.autoApprove },
      origin: { kind: origin.kind },
      plan: { ...plan, phases },
    },
    root: pruneToItem(root),
    status: 'running',
    guidance: run.guidance.filter((guidanceEntry) => isWithinPhase(path, guidanceEntry.path)),
    budget: Number.MAX_SAFE_INTEGER,
    timeoutMs: Number.MAX_SAFE_INTEGER,
    workedMs: 0,
    agentRequests: [],
    denials: [],
    appendedPhaseIds: [],
    rewinds: [],
    preservedWork: [],
    change: EMPTY_CHANGE,
    delivery: { status: 'unmerged' },
    previousMerges: [],
  };
}

/** Collects the attachments of the goal and of the item's guidance, and the copied files if the workflow sends them. */
export async function collectJobFiles(
  services: Pick<Services, 'agents' | 'attachments' | 'jobs' | 'journal'>,
  lease: Lease,
) {
  const { jobs, journal, attachments } = services;
  const { spec, guidance } = journal.getState(lease.run);
  const root = spec.repository;
  const { copy }: Partial<JobPosting> = JSON.parse(jobs.getJobBody(lease) ?? '{}');
  const messages = [spec.said, ...guidance.filter((guidanceEntry) => isWithinPhase(lease.path, guidanceEntry.path))];
  const attachedFiles = messages
    .flatMap((message) => message?.attachments ?? [])
    .filter((file) => existsSync(attachments.getPath(file)));
  const copiedFiles = (copy ? await listCopiedFiles(services, spec) : [])
    .flatMap((file) => (file.endsWith('/') ? listFilesRecursively(root, file.slice(0, -1)) : file))
    .flatMap((file) => {
      const stats = statSync(join(root, file), { throwIfNoEntry: false });
      return stats?.isFile() ? { file, mode: stats.mode } : [];
    });
  return {
    attached: await Promise.all(
      attachedFiles.map(async (file) => ({ name: file.name, content: await openAsBlob(attachments.getPath(file)) })),
    ),
    copied: await Promise.all(
      copiedFiles.map(async (copiedFile) => ({
        ...copiedFile,
        content: await openAsBlob(join(root, copiedFile.file)),
      })),
    ),
  };
}
