import { flattenPhases, getCheckLabel, getErrorMessage } from '@reins/shared-types';
import { executeCheck } from '../checks/execute.ts';
import { OutputBuffer } from '../checks/output-buffer.ts';
import { isolateEnvironment, writeGitRules } from '../workspace/isolation/git-rules.ts';
import type { WorkspacePaths } from '../workspace/workspace-paths.ts';
import { getCommandEnvironment, getRunVariables } from './command-environment.ts';
import type { MaskDependencies } from './redactors.ts';
import { loadRunMask } from './redactors.ts';
import type { Services } from './services.ts';
import { isScratchWorktree, SCRATCH_SUFFIX } from './workspace.ts';

/** The services needed to run teardown commands and remove worktrees. */
export type TeardownDependencies = MaskDependencies &
  Pick<
    Services,
    'clock' | 'credentialSocket' | 'ledger' | 'shutdownSignal' | 'supervisor' | 'transcript' | 'workDirectory'
  >;

/**
 * Runs the plan's teardown commands in a worktree that is about to be removed. A failure is logged as a warning and
 * aborts nothing.
 */
export async function runTeardown(services: TeardownDependencies, workspacePaths: WorkspacePaths) {
  const { runId, workdir, root, warn } = workspacePaths;
  const { journal, transcript, supervisor, clock, shutdownSignal: signal } = services;
  const run = journal.getState(runId);
  const { teardown } = run.spec.plan;
  const isScratch = isScratchWorktree(runId, root);
  // The scratch worktree of an in-place run had no setup, so it needs no teardown.
  if (teardown.length === 0 || (isScratch && !run.spec.worktree)) return;
  const path = flattenPhases(run.root).find(({ worktree }) => worktree?.path === root)?.path ?? '';
  await writeGitRules(workspacePaths);
  const env = isolateEnvironment(getCommandEnvironment(services, run.spec.plan), workspacePaths);
  const mask = await loadRunMask(services, run);

  for (const command of teardown) {
    const output = new OutputBuffer();
    const verdict = await executeCheck(command, clock, {
      scope: supervisor.createScope(),
      cwd: workdir,
      env: { ...env, ...getRunVariables(services, runId, isScratch ? SCRATCH_SUFFIX : path) },
      signal,
      print: (text) => output.append(text),
    }).catch((error: unknown) => ({ passed: false, summary: getErrorMessage(error) }));
    if (!verdict) throw signal.reason;
    const { passed, summary } = verdict;
    const label = mask(getCheckLabel(command));
    const result = { text: mask(output.getText()), failed: !passed, summary };
    transcript.append(runId, path, { kind: 'check', purpose: 'teardown', label, result });
    if (!passed) warn(`The teardown command \`${label}\` failed (${summary}). The worktree is removed anyway.`);
  }
}
