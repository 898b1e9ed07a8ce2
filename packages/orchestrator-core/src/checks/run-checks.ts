import {
  type Check,
  type CheckPurpose,
  type Failure,
  getCheckLabel,
  isFinalStatus,
  markEntryAborted,
} from '@reins/shared-types';
import { defer } from '../common/disposable.ts';
import type { Context } from '../context/context.ts';
import { HaltError } from '../context/halt.ts';
import { withSlot } from '../context/waits.ts';
import { watchToolCall } from '../guards/checkout-watcher.ts';
import { getCheckContexts, getCheckDigest } from './env.ts';
import { executeCheck } from './execute.ts';
import { OutputBuffer } from './output-buffer.ts';
import { getScreenshotName } from './screenshots.ts';
import type { CheckOutcome } from './types.ts';

/** The fields of a check's transcript row that depend on its worktree. Every command in the scratch worktree is an audit. */
const getRowFields = ({ workspaceMode: mode }: Context, purpose: CheckPurpose) =>
  mode.kind === 'scratch' ? { purpose: 'audit' as const, on: mode.description } : { purpose };

/** Runs `checks` in order, and stops at the first failure. */
export async function runChecks(
  context: Context,
  checks: Check[],
  requestedPurpose: CheckPurpose,
): Promise<Failure | undefined> {
  if (checks.length === 0) return undefined;
  const { purpose } = getRowFields(context, requestedPurpose);
  const runAllChecks = async () => {
    let tree = purpose === 'check' ? await context.workspace.writeTree() : undefined;
    for (const check of checks) {
      for (const checkContext of getCheckContexts(context, check)) {
        const { failure, resultTree } = await runCheck(checkContext, check, purpose, tree);
        if (failure) return failure;
        tree = resultTree ?? tree;
      }
    }
    return undefined;
  };
  // Checks wait for a concurrency slot, with two exceptions. A `run` phase's command may take an hour, and would block
  // the checks of every other run. An ended run can't wait.
  return purpose === 'command' || isFinalStatus(context.run.status)
    ? runAllChecks()
    : withSlot(context, 'check', runAllChecks);
}

async function runCheck(context: Context, check: Check, purpose: CheckPurpose, tree?: string) {
  const { log, artifacts } = context;
  context.throwIfInterrupted();
  const label = log.mask(getCheckLabel(check));
  const body = { kind: 'check', ...getRowFields(context, purpose), label } as const;
  const entry = context.write(body);
  context.record({ type: 'check.started', purpose, label, entry, tree, definition: getCheckDigest(context, check) });

  const output = new OutputBuffer();
  const env = { ...context.env, REINS_ARTIFACTS: await artifacts.createStagingDirectory(entry) };
  const command = [check.serve, check.run].filter(Boolean).join('\n');
  const stopWatching = await watchToolCall(context, purpose === 'command' ? 'agent' : 'check', { command });
  const outcome = await executeUntilInterrupted(context.with({ env }), check, output).catch((error: unknown) => ({
    error,
  }));
  await stopWatching();
  const { savedArtifacts, note } = await artifacts.save(entry, log.mask, purpose === 'baseline');
  if (!outcome || 'error' in outcome) {
    log.rewrite(entry, markEntryAborted(body));
    throw outcome?.error ?? new HaltError();
  }

  const { passed, summary, failedScreenshots: pictures, ms } = outcome;
  const text = output.getText();
  const treeAfterCheck = tree && (await context.workspace.writeTree());
  const pagesByScreenshot = new Map(
    check.screenshots?.map((page, index) => [getScreenshotName(page, index), log.mask(page)]),
  );
  const artifactFiles =
    savedArtifacts.length > 0
      ? savedArtifacts.map((file) => ({ ...file, page: pagesByScreenshot.get(file.name) }))
      : undefined;
  const resultTree = treeAfterCheck === tree ? undefined : treeAfterCheck;
  log.transaction(() => {
    log.rewrite(entry, { ...body, result: { text, failed: !passed, summary, artifacts: artifactFiles, pictures } });
    if (purpose === 'command' && passed) log.saveResultAt(entry, { text: text.trim() });
    context.record({
      type: 'check.finished',
      label,
      passed,
      summary: log.mask(summary),
      ms,
      left: resultTree,
      artifacts: artifactFiles,
    });
    if (note) context.writeNote(note, 'warning');
  });
  const failure: Failure = { reason: 'check', message: `\`${label}\` failed (${log.mask(summary)}).`, evidence: entry };
  return { resultTree, failure: passed ? undefined : failure };
}

/** Resolves to undefined if the check was interrupted. */
async function executeUntilInterrupted(context: Context, check: Check, output: OutputBuffer) {
  const { log, path, clock, workspace, env } = context;
  const controller = new AbortController();
  const { signal } = controller;
  using _draft = defer(() => {
    controller.abort();
    log.setDraft(path, undefined);
  });
  const print = (text: string) => {
    output.append(text);
    if (!signal.aborted) log.setDraft(path, () => output.getLatestText());
  };
  const scope = context.createScope();
  const outcome = executeCheck(check, clock, { scope, cwd: workspace.workdir, env, signal, print });
  const interrupted = log.waitUntil(() => signal.aborted || context.getInterruption() === 'now');
  await Promise.race([outcome, interrupted]).finally(() => controller.abort());
  return await outcome;
}

/** Records `outcomes` from an earlier run as the results of `checks`, marked as reused. */
export function recordCachedResults(
  context: Context,
  checks: Check[],
  requestedPurpose: CheckPurpose,
  outcomes: (CheckOutcome & { text: string })[],
) {
  const fields = getRowFields(context, requestedPurpose);
  context.log.transaction(() => {
    for (const [index, check] of checks.entries()) {
      const { passed = false, text = '', summary: cachedSummary } = outcomes[index] ?? {};
      const [label, summary] = [context.log.mask(getCheckLabel(check)), `${cachedSummary}, reused from an earlier run`];
      const result = { text, failed: !passed, summary, reused: true };
      const entry = context.write({ kind: 'check', ...fields, label, result });
      context.record({ type: 'check.started', purpose: fields.purpose, label, entry });
      context.record({ type: 'check.finished', label, passed, summary, ms: 0 });
    }
  });
}
