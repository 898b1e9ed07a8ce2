import {
  type Api,
  allowsBlockAction,
  type Block,
  type ControlResult,
  isFinalStatus,
  listOpenAgentRequests,
  type RunState,
  type RunUpdate,
  reduceRunState,
} from '@reins/shared-types';
import { isDetached } from './detach.ts';
import { isInteractiveTerminal, quitProcess } from './engine.ts';
import { EXIT_CODES, getExitCodeForStatus, SIGNAL_EXIT_CODES } from './exit-codes.ts';
import { createEntryFormatter } from './terminal/entries.ts';
import { listArtifactPaths } from './terminal/evidence.ts';
import { Monitor } from './terminal/monitor.ts';
import { formatEventLine, formatStatusLine, ProgressWriter } from './terminal/progress.ts';
import { promptForBlockAction, promptForReply } from './terminal/prompts.ts';
import { formatRunReport } from './terminal/report.ts';
import {
  applyStyle,
  getLastLines,
  indentText,
  printStdout,
  printWarning,
  sanitizeForTerminal,
} from './terminal/text.ts';
import { WaitBudget } from './wait-budget.ts';

const BELL = '\x07';

export interface ForegroundOptions {
  json?: boolean;
  wait?: boolean;
  /** The maximum total idle time, in milliseconds. */
  maxWait?: number;
  verbose?: boolean;
  monitor?: boolean;
  notify?: boolean;
  requireChecks?: boolean;
}

/**
 * Follows a run that this process owns until it ends, needs input while no user is present, exceeds `maxWait`, or
 * receives a signal.
 */
export async function executeInForeground(
  api: Api,
  run: ControlResult,
  options: ForegroundOptions,
  initialSnapshot?: { state: RunState; revision: number },
) {
  const { id } = run;
  if (isDetached) process.send?.(run);
  const progress = new ProgressWriter(options.json ? process.stderr : process.stdout);
  const monitor = options.monitor ? new Monitor(api, () => process.emit('SIGINT', 'SIGINT')) : undefined;
  const output = monitor ?? progress;
  const formatEntry = createEntryFormatter(options.verbose ?? false);
  const watchController = new AbortController();
  const waitBudget = new WaitBudget(options.maxWait);
  let state = initialSnapshot?.state;
  let drafts = {};
  /** The exit code to use, set once this command has paused the run. */
  let pauseExitCode: number | undefined;
  /** The exit code to use, set once a signal has told this command to exit without pausing the run. */
  let quitExitCode: number | undefined;
  let activePrompt: { key: string; abortController: AbortController } | undefined;

  function pauseAndExit(exitCode: number) {
    pauseExitCode ??= exitCode;
    api.runs.pause({ id, now: true }).then(handleStateChange, () => watchController.abort());
  }

  function cancelPrompt() {
    activePrompt?.abortController.abort();
    activePrompt = undefined;
  }

  /**
   * Prompts without blocking, because the stream may deliver an answer from another client. Prompts again if the answer
   * is rejected.
   */
  function startPrompt(promptKey: string, runPrompt: (signal: AbortSignal) => Promise<unknown>) {
    if (activePrompt?.key === promptKey) return;
    cancelPrompt();
    activePrompt = { key: promptKey, abortController: new AbortController() };
    const { signal } = activePrompt.abortController;
    progress.setStatus('');
    runPrompt(signal).catch((error: Error) => {
      if (signal.aborted) return;
      progress.writeLine(sanitizeForTerminal(error.message));
      activePrompt = undefined;
      handleStateChange();
    });
  }

  /** Renders the dashboard, a prompt or the status line. */
  function renderState(currentState: RunState, block?: Block) {
    const [pendingAsk] = listOpenAgentRequests(currentState);
    if (monitor) monitor.update(currentState);
    else if (isInteractiveTerminal && block) {
      startPrompt('block', async (signal) => {
        await printReport(api, id, progress, false);
        if (await promptForBlockAction(api, id, block, signal)) watchController.abort();
      });
    } else if (isInteractiveTerminal && pendingAsk) {
      startPrompt(pendingAsk.id, async (signal) =>
        api.runs.answer({ id, ask: pendingAsk.id, reply: await promptForReply(pendingAsk, signal) }),
      );
    } else {
      cancelPrompt();
      progress.setStatus(formatStatusLine(currentState, drafts));
    }
  }

  function shouldExit(currentState: RunState): boolean {
    if (currentState.status === 'paused') return pauseExitCode !== undefined;
    if (getActiveBlock(currentState)) return pauseExitCode !== undefined || !(isInteractiveTerminal || options.wait);
    return isFinalStatus(currentState.status);
  }

  /** Decides whether to keep following the run. Called after each update, and once per second. */
  function handleStateChange() {
    if (!state) return;
    // While a stop or a rewind is in progress, the run's status is about to change.
    if (state.endRequest || state.rewindRequest) renderState(state);
    else if (shouldExit(state)) watchController.abort();
    else if (!pauseExitCode && waitBudget.isExhausted(state, Date.now())) {
      cancelPrompt();
      output.writeLine(applyStyle('yellow', '  The run would wait for longer than --max-wait allows.'));
      pauseAndExit(EXIT_CODES.userActionRequired);
    } else renderState(state, getActiveBlock(state));
  }

  /** Applies the events of `update`, and prints them and its transcript rows in chronological order. */
  function applyUpdate(update: RunUpdate) {
    const lines = update.entries.map((entry) => ({ timestamp: entry.at, text: formatEntry(entry) }));
    for (const event of update.events) {
      state = reduceRunState(state, event);
      if (event.type === 'run.resumed') cancelPrompt();
      const isNotifiable = event.type === 'run.blocked' || (event.type === 'run.ended' && !state.isQuiet);
      if (options.notify && isNotifiable) process.stderr.write(BELL);
      if (options.json) printStdout(JSON.stringify(event));
      lines.push({ timestamp: event.at, text: formatEventLine(event, state) });
    }
    for (const { text } of lines.sort((left, right) => left.timestamp - right.timestamp)) output.writeLine(text);
    drafts = update.drafts;
  }

  for (const [signal, exitCode] of Object.entries(SIGNAL_EXIT_CODES)) {
    // On SIGTERM or SIGHUP, a run that waits for `--at` or `--after` is not paused, so that it still starts after a
    // reboot. Ctrl-C comes from the user, and always pauses.
    process.on(signal, () => {
      if (signal === 'SIGINT' || !state?.deferral) return pauseAndExit(exitCode);
      quitExitCode ??= exitCode;
      watchController.abort();
    });
  }
  const pollTimer = setInterval(handleStateChange, 1000);
  const cursor = { id, seq: state?.seq ?? 0, revision: initialSnapshot?.revision ?? 0 };
  for await (const update of await api.runs.watch(cursor, { signal: watchController.signal })) {
    applyUpdate(update);
    handleStateChange();
  }
  clearInterval(pollTimer);
  cancelPrompt();
  progress.setStatus('');
  monitor?.close();
  if (quitExitCode) await quitProcess(quitExitCode);

  const { status, checked } = await printReport(api, id, progress, true);
  const lacksChecks =
    status === 'succeeded' && !checked && (options.requireChecks || state?.spec.request.requireChecks);
  if (lacksChecks) printWarning('This command fails, because the run is not checked.');
  process.exitCode =
    pauseExitCode && !isFinalStatus(status) ? pauseExitCode : getExitCodeForStatus(lacksChecks ? 'failed' : status);
}

const getActiveBlock = ({ status, root }: RunState) => (status === 'blocked' ? root.block : undefined);

/** Prints any output that awaits approval, then the run's report. */
async function printReport(api: Api, id: string, progress: ProgressWriter, includeNextSteps: boolean) {
  const report = await api.runs.show({ id });
  const { block } = report;
  if (block && allowsBlockAction(block, 'approve') && block.evidence !== undefined) {
    const [entry] = await api.runs.entries({ id, from: block.evidence, limit: 1 });
    if (entry?.body.kind === 'result' && entry.path === block.path)
      progress.writeLine(sanitizeForTerminal(entry.body.text));
    if (entry?.body.kind === 'check')
      progress.writeLine(`\n${indentText(getLastLines(entry.body.result?.text ?? '', 20), '    ')}`);
  }
  progress.writeLine(`\n${formatRunReport(report, includeNextSteps, await listArtifactPaths(api.runs, report))}`);
  return report;
}
