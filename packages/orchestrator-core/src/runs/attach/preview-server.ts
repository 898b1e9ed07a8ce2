import { once } from 'node:events';
import { join, relative } from 'node:path';
import { getOutcome, type RunState } from '@reins/shared-types';
import { resolveEnvVariable } from '../../checks/env.ts';
import { startServer } from '../../checks/execute.ts';
import { OutputBuffer } from '../../checks/output-buffer.ts';
import { startTimeout } from '../../common/clock.ts';
import { ReinsError } from '../../common/errors.ts';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import { getDemoToolsEnv } from '../../demo/project.ts';
import { proposeProjectSetup } from '../../projects/propose.ts';
import { loadProjectConfig } from '../../workflow/catalog.ts';
import { listChecksByPhase } from '../../workflow/checks.ts';
import { getConfiguredSetup } from '../../workflow/config-edit.ts';
import { isolateEnvironment, writeGitRules } from '../../workspace/isolation/git-rules.ts';
import { openWorktreeMirror } from '../../workspace/worktree-mirror.ts';
import { getCommandEnvironment, getRunVariables } from '../command-environment.ts';
import type { MaskDependencies } from '../redactors.ts';
import { loadRunMask } from '../redactors.ts';
import type { Services } from '../services.ts';
import type { WorkspaceDependencies } from '../workspace.ts';
import { getRunWorkspace } from '../workspace.ts';
import { getRunWorkdir } from './terminal.ts';

const START_TIMEOUT_MS = 120_000;

/**
 * Returns the project's `preview`, or else the server of the run's last check with `serve`, or else a command detected
 * from the project's files.
 */
async function resolveServerConfig(run: RunState, workdir: string, hostEnv: NodeJS.ProcessEnv) {
  const { id, spec } = run;
  const toPreviewConfig = (serveCommand?: string) =>
    serveCommand ? { serve: serveCommand, url: 'http://localhost:$PORT/', isPreview: true } : undefined;
  const {
    serve,
    url,
    screenshots = [],
    env: templates = {},
  } = listChecksByPhase(spec.plan.phases)
    .flat()
    .findLast((check) => check.serve) ?? {};
  const renderVariable = (name: string, template: string) =>
    tryOrUndefined(() => resolveEnvVariable(name, template, { inputs: spec.inputs, run: { id } }, hostEnv));
  const env = Object.fromEntries(
    Object.entries(templates).map(([name, template]) => [name, renderVariable(name, template)]),
  );
  const serverConfig =
    toPreviewConfig(getConfiguredSetup(loadProjectConfig(spec.project)).preview) ??
    (serve && url
      ? { serve, url, env, page: screenshots[0] }
      : toPreviewConfig((await proposeProjectSetup(workdir)).preview));
  if (serverConfig) return { page: undefined, env: {}, ...serverConfig };
  throw new ReinsError(
    "Reins doesn't know how to start this project. Give `preview` in .reins/config.yaml a command that serves it on the port in PORT.",
    'conflict',
  );
}

/**
 * Serves the project from a mirror of the run's worktree until the client disconnects, the run is merged or discarded,
 * or Reins quits.
 */
export async function* serveRun(
  services: WorkspaceDependencies &
    MaskDependencies &
    Pick<
      Services,
      'changes' | 'clock' | 'credentialSocket' | 'ledger' | 'resources' | 'shutdownSignal' | 'workDirectory'
    >,
  run: RunState,
  clientSignal?: AbortSignal,
) {
  const { journal, changes, supervisor, clock, shutdownSignal } = services;
  const { id, spec } = run;
  const workdir = getRunWorkdir(run);
  const server = await resolveServerConfig(run, workdir, services.env);
  const [mask, output, scope, abortController] = [
    await loadRunMask(services, run),
    new OutputBuffer(),
    supervisor.createScope(),
    new AbortController(),
  ];
  const { paths } = getRunWorkspace(services, run);
  await writeGitRules(paths);
  const mirror = paths.worktree && (await openWorktreeMirror(paths));
  const cwd = mirror ? join(mirror.root, relative(paths.root, workdir)) : workdir;
  const signal = AbortSignal.any([abortController.signal, shutdownSignal, ...(clientSignal ? [clientSignal] : [])]);
  const subscription = changes.subscribe([`run ${id}`], () => {
    if (!journal.has(id) || getOutcome(journal.getState(id))) abortController.abort();
  });
  // Clean up on abort, because a disconnected client may never request the next value.
  const cleanup = (signal.aborted ? Promise.resolve() : once(signal, 'abort'))
    .then(subscription[Symbol.dispose])
    .then(scope.end)
    .then(() => mirror?.close());
  const createServerError = (reason: string) =>
    new ReinsError(mask(`\`${server.serve}\` ${reason}.\n${output.getLatestText()}`).trim(), 'internal');
  try {
    const env = {
      ...isolateEnvironment(getCommandEnvironment(services, spec.plan), paths),
      ...(spec.demo && getDemoToolsEnv(services.resources, services.env)),
      ...getRunVariables(services, id),
      ...server.env,
    };
    using startup = startTimeout(clock, START_TIMEOUT_MS);
    const startSignal = AbortSignal.any([signal, startup.signal]);
    const startResult = signal.aborted
      ? undefined
      : await startServer(server, { scope, cwd, env, signal: startSignal, print: (text) => output.append(text) });
    // Otherwise the timeout would end a server that has started.
    startup[Symbol.dispose]();
    if (!startResult || signal.aborted) return;
    if ('passed' in startResult)
      throw createServerError(
        startSignal.aborted ? 'did not answer in 2 minutes' : `did not start: ${startResult.summary}`,
      );
    yield { command: mask(server.serve), url: new URL(server.page ?? '', startResult.url).href };
    const exit = await Promise.race([startResult.exitPromise, cleanup]);
    if (exit && !signal.aborted) throw createServerError(`has ended (${exit.summary})`);
  } finally {
    abortController.abort();
    await cleanup;
    await scope.end();
  }
}
