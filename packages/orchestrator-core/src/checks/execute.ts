import { addAbortListener } from 'node:events';
import { type Check, formatDuration } from '@reins/shared-types';
import { type Clock, sleep, startTimeout } from '../common/clock.ts';
import { deferAsync } from '../common/disposable.ts';
import { executeCommand } from '../processes/command.ts';
import { findFreePort } from '../processes/free-port.ts';
import { checkPages } from './screenshots.ts';
import type { CheckOutcome, ExecuteOptions } from './types.ts';

const createFailedOutcome = (summary: string): CheckOutcome => ({ passed: false, summary });

/**
 * Runs a check, or a setup or teardown command, within its `timeoutMs`, and then ends `options.scope`. Resolves to
 * undefined if `options.signal` aborts first.
 */
export async function executeCheck(check: Check, clock: Clock, options: ExecuteOptions) {
  const { run = '', serve, url, timeoutMs } = check;
  await using _scope = deferAsync(options.scope.end);
  using timeout = startTimeout(clock, timeoutMs);
  const finished = new AbortController();
  const signal = AbortSignal.any([options.signal, timeout.signal, finished.signal]);
  const aborted = Promise.withResolvers<undefined>();
  addAbortListener(signal, () => aborted.resolve(undefined));
  const runOptions = { ...options, signal };
  const execution =
    serve && url ? executeWithServer({ ...check, serve, url }, runOptions) : runShellCommand(run, runOptions);
  const outcome = await Promise.race([aborted.promise, execution]).finally(() => finished.abort());
  const result =
    outcome ??
    (timeout.signal.aborted ? createFailedOutcome(`timed out after ${formatDuration(timeoutMs)}`) : undefined);
  return result && { ...result, ms: timeout.elapsed.ms };
}

async function runShellCommand(command: string, { print, ...options }: ExecuteOptions): Promise<CheckOutcome> {
  const { exitCode, signal, shortMessage } = await executeCommand(command, [], {
    ...options,
    shell: true,
    onOutput: print,
  });
  if (exitCode === undefined && !signal) throw new Error(shortMessage);
  return { passed: exitCode === 0, summary: signal ? `killed by ${signal}` : `exit ${exitCode}` };
}

type ServerSpec = Pick<Check, 'isPreview'> & { serve: string; url: string };

/** Starts a server, and resolves once it responds. `exitPromise` resolves when it exits. */
export async function startServer({ serve, url: urlTemplate, isPreview }: ServerSpec, options: ExecuteOptions) {
  const port = String(await findFreePort());
  const previewEnv = isPreview && { PORT: port, BROWSER: 'none' };
  const env: NodeJS.ProcessEnv = { ...options.env, REINS_PORT: port, ...previewEnv };
  const url = urlTemplate.replace(/\$\{(\w+)\}|\$(\w+)/g, (match, braced, bare) => env[braced ?? bare] ?? match);
  const serverOptions = { ...options, env: { ...env, REINS_URL: url } };
  if (!URL.canParse(url)) return createFailedOutcome(`${url} is not a valid address`);
  // Otherwise a different server's response would pass the check.
  if ((await fetchHttpStatus(url)) !== undefined)
    return createFailedOutcome(`something else already answers at ${url}`);

  let exitOutcome: CheckOutcome | undefined;
  // `wait` keeps the shell, and so its process group, alive while the server runs in the background.
  const command = process.platform === 'win32' ? serve : `${serve}\nstatus=$?; wait; exit $status`;
  const exitPromise = runShellCommand(command, serverOptions)
    .catch(() => createFailedOutcome('could not start'))
    .then((outcome) => {
      exitOutcome = outcome;
      return outcome;
    });

  for (let previousStatus: number | undefined; ; await sleep(100)) {
    const status = await fetchHttpStatus(url);
    if (status !== undefined && status < 500)
      return { url, serverOptions, exitPromise, getExitOutcome: () => exitOutcome };
    if (exitOutcome || serverOptions.signal.aborted)
      return createFailedOutcome(`the server ended (${exitOutcome?.summary}) before ${url} answered`);
    if (status !== previousStatus && status !== undefined)
      serverOptions.print(`${url} answers with status ${status}\n`);
    previousStatus = status;
  }
}

async function executeWithServer(check: Check & ServerSpec, options: ExecuteOptions): Promise<CheckOutcome> {
  const server = await startServer(check, options);
  if ('passed' in server) return server;
  const { url, serverOptions } = server;
  const { run, screenshots = [] } = check;
  const outcome = run ? await runShellCommand(run, serverOptions) : { passed: true, summary: 'answered' };
  // Also runs after a failed command, because a screenshot may show the cause.
  const pagesOutcome =
    screenshots.length > 0 && !serverOptions.signal.aborted
      ? await checkPages(url, screenshots, serverOptions)
      : outcome;
  const exitOutcome = server.getExitOutcome();
  if (!outcome.passed) return { ...outcome, failedScreenshots: pagesOutcome.failedScreenshots };
  return pagesOutcome.passed && exitOutcome && !exitOutcome.passed
    ? createFailedOutcome(`the server crashed (${exitOutcome.summary})`)
    : pagesOutcome;
}

async function fetchHttpStatus(url: string): Promise<number | undefined> {
  try {
    const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(5000) });
    await response.body?.cancel();
    return response.status;
  } catch {
    return undefined;
  }
}
