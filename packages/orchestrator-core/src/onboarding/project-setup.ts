import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  getCheckLabel,
  isActiveStatus,
  isFinalStatus,
  type OriginalSetup,
  type ProjectSetup,
  type RunState,
  type SetupDraft,
  type SetupTrial,
} from '@reins/shared-types';
import { getCheckOutput } from '../checks/output-buffer.ts';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { ReinsError } from '../common/errors.ts';
import { toGitPath } from '../common/paths.ts';
import { deleteRun } from '../delivery/delete.ts';
import { findRepository } from '../git/repository.ts';
import { listUntrackedMatches } from '../git/untracked.ts';
import { proposeProjectSetup } from '../projects/propose.ts';
import { getCaller } from '../runs/callers.ts';
import type { ControllerDependencies } from '../runs/control/run-controller.ts';
import { createRunController } from '../runs/control/run-controller.ts';
import type { Owner } from '../runs/execution/owner.ts';
import type { Services } from '../runs/services.ts';
import { dryRunStart } from '../runs/start/dry-run.ts';
import type { StartDependencies } from '../runs/start/start.ts';
import { startRun } from '../runs/start/start.ts';
import type { TeardownDependencies } from '../runs/teardown.ts';
import { getProjectConfigPath, loadProjectConfig } from '../workflow/catalog.ts';
import { buildEditedConfig, getConfiguredSetup, selectKeysToSave } from '../workflow/config-edit.ts';

/** Initial project setup: drafts a config, runs a trial of it, and saves it. */

export async function draftSetup(project: string): Promise<SetupDraft> {
  if (!(await findRepository(project)))
    throw new ReinsError(`${project} is not a git repository. Run \`git init\` there first.`);
  const [savedSetup, proposal] = [getConfiguredSetup(loadProjectConfig(project)), await proposeProjectSetup(project)];
  const {
    setup = proposal.setup,
    check = proposal.check,
    copy = proposal.copy,
    preview: serveCommand = proposal.preview,
  } = savedSetup;
  const keys = ['copy', 'setup', 'check', 'preview'] as const;
  const file = getProjectConfigPath(project);
  return {
    setup: { setup, check, copy, preview: serveCommand },
    proposed: keys.filter((key) => savedSetup[key] === undefined && proposal[key].length > 0),
    file: toGitPath(project, file),
    exists: existsSync(file),
  };
}

/** Synchronous, so that two saves can't interleave between reading the file and writing it. */
export function saveSetup(project: string, setup: ProjectSetup, originalSetup: OriginalSetup): string {
  const { file, text } = buildEditedConfig(project, selectKeysToSave(project, setup, originalSetup));
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic(file, text);
  return file;
}

function getTrialSteps(
  { transcript }: Pick<Services, 'transcript'>,
  { id, root, spec }: RunState,
): SetupTrial['steps'] {
  const previewCheck = spec.plan.baseline.find(({ isPreview }) => isPreview);
  return root.checks.map(({ purpose, label, entry, passed, summary, ms }) => {
    const result = { passed, summary, ms, output: getCheckOutput(transcript.getBody(id, entry)) };
    if (previewCheck && label === getCheckLabel(previewCheck))
      return { kind: 'preview', label: previewCheck.serve ?? '', ...result };
    return { kind: purpose === 'setup' ? 'setup' : 'check', label, ...result };
  });
}

async function deleteTrialRun(
  services: TeardownDependencies & ControllerDependencies & Pick<Services, 'attachments' | 'queueEntries'>,
  owner: Owner,
  id: string,
) {
  const run = services.journal.getState(id);
  if (!isFinalStatus(run.status)) await createRunController(services, owner).stopAndWait(run, getCaller(services));
  await services.changes.waitUntil([`run ${id}`], () => !services.owners.isOwned(id));
  await deleteRun(services, owner, id, true);
}

/** Deletes the trial runs that were left by a crash or by quitting the app. */
async function deleteInterruptedTrials(
  services: TeardownDependencies & ControllerDependencies & Pick<Services, 'attachments' | 'queueEntries'>,
  owner: Owner,
  project: string,
) {
  await owner.recover();
  for (const { id, phases } of services.journal.list({ project, status: ['interrupted', 'paused'] }))
    if (phases.length === 0) await deleteTrialRun(services, owner, id);
}

/**
 * Starts a run with no phases, so that the commands get the same environment as in a real run. The run is deleted
 * afterwards.
 */
export async function* runSetupTrial(
  services: StartDependencies & TeardownDependencies & ControllerDependencies,
  owner: Owner,
  project: string,
  setup: ProjectSetup,
  signal?: AbortSignal,
): AsyncGenerator<SetupTrial> {
  const { journal, changes, shutdownSignal } = services;
  const { config } = buildEditedConfig(project, setup);
  const startInput = { project, workflow: 'build', inputs: {}, goal: "Trial of the project's setup" };
  const { warnings } = (await dryRunStart(services, startInput, { trial: config })).shown;
  for (const pattern of setup.copy)
    if ((await listUntrackedMatches(project, [pattern])).length === 0)
      warnings.push(`No untracked file matches ${pattern}, so nothing is copied for it.`);
  const origin = getCaller(services);
  await deleteInterruptedTrials(services, owner, project);
  const id = await startRun(services, owner, startInput, { origin, trial: config });
  const toTrial = (run: RunState): SetupTrial => ({
    copied: run.change.copied,
    steps: getTrialSteps(services, run),
    warnings,
  });

  let run = journal.getState(id);
  let result: SetupTrial;
  try {
    for (; isActiveStatus(run.status) && !signal?.aborted; run = journal.getState(id)) {
      yield toTrial(run);
      const { seq } = run;
      await changes.waitUntil([`run ${id}`], () => signal?.aborted || journal.getState(id).seq !== seq, 200);
    }
    const { block } = run.root;
    if (block && block.reason !== 'setup') throw new ReinsError(block.message, 'internal');
    result = { ...toTrial(run), passed: run.status === 'succeeded' };
  } finally {
    if (!shutdownSignal.aborted) await deleteTrialRun(services, owner, id);
  }
  yield result;
}
