import { withEventMeta } from '@orpc/server';
import { buildRunReport, flattenPhases, type NewEvent, type RunState } from '@reins/shared-types';
import { buildChangeDescription } from '../../history/description.ts';
import { exportRun } from '../../history/export.ts';
import { adoptPullRequest } from '../../pull-requests/adopt.ts';
import { decideFollow } from '../../pull-requests/follow.ts';
import { prepareDeferral } from '../../queue/deferred-runs.ts';
import { serveRun } from '../../runs/attach/preview-server.ts';
import { getCaller } from '../../runs/callers.ts';
import { getRunDiff, readFileVersion } from '../../runs/changes.ts';
import { describeCheckout } from '../../runs/checkout.ts';
import { decideRecheck } from '../../runs/control/append-phase.ts';
import * as commands from '../../runs/control/commands.ts';
import * as gates from '../../runs/control/gates.ts';
import type { ControllerDependencies } from '../../runs/control/run-controller.ts';
import { createRunController } from '../../runs/control/run-controller.ts';
import { listRunsWithEdits, refreshRunForUser } from '../../runs/edits.ts';
import { previewRewind } from '../../runs/execution/rewind.ts';
import type { HostServices } from '../../runs/host-services.ts';
import { loadRunMask } from '../../runs/redactors.ts';
import { getConfigChanges } from '../../runs/start/correction.ts';
import { dryRunStart } from '../../runs/start/dry-run.ts';
import type { StartDependencies } from '../../runs/start/start.ts';
import { redactDeep } from '../../secrets/redactor.ts';
import { ArtifactStore } from '../../workspace/artifacts.ts';
import { type CallContext, procedures } from './procedures.ts';
import type { RunActions } from './run-actions.ts';
import { watchList, watchRun } from './watch.ts';

export function createRunsRouter(
  services: StartDependencies &
    ControllerDependencies &
    Pick<
      HostServices,
      'credentialSocket' | 'dispatch' | 'getGitHubClient' | 'owner' | 'readTransaction' | 'reader' | 'shutdownSignal'
    >,
  actions: RunActions,
) {
  const { owner, readTransaction, journal, transcript, reader } = services;
  const { findRun, findRunWithRepository, applyCommand, getCommandResult, stopAndWait } = createRunController(
    services,
    owner,
  );
  const { runs } = procedures;
  const findRefreshedRun = async (idPrefix: string) => refreshRunForUser(services, await findRun(idPrefix));
  const getContextCaller = (context: CallContext) => getCaller(services, context);

  /** Redacts the user's text for a commit or a pull request. */
  const redactInput = async <Input extends { id: string }>(input: Input) =>
    redactDeep(input, await loadRunMask(services, journal.getState(journal.resolveRunId(input.id))));

  const createCommandHandler =
    <Input>(decideEvents: (run: RunState, input: Input) => NewEvent[], resolveRun = findRunWithRepository) =>
    async ({ input, context }: { input: Input & { id: string }; context: CallContext }) =>
      applyCommand(await resolveRun(input.id), getContextCaller(context), (run) => decideEvents(run, input));

  return {
    preview: runs.preview.handler(async ({ input }) => (await dryRunStart(services, input)).shown),
    start: runs.start.handler(({ input, context }) =>
      actions.start(input, getContextCaller(context), prepareDeferral(services, input, getContextCaller(context))),
    ),
    demo: runs.demo.handler(({ context }) => actions.startDemo(getContextCaller(context))),

    list: runs.list.handler(async ({ input }) => {
      await owner.recover();
      return listRunsWithEdits(services, input);
    }),
    watchList: runs.watchList.handler(({ input, signal }) => watchList(services, owner, input, signal)),
    show: runs.show.handler(async ({ input }) => {
      const run = await findRefreshedRun(input.id);
      return redactDeep(buildRunReport(run), await loadRunMask(services, run));
    }),
    open: runs.open.handler(async ({ input }) => {
      const { id } = await findRefreshedRun(input.id);
      return readTransaction(() => {
        const state = journal.getState(id);
        const paths = flattenPhases(state.root).map(({ path }) => path);
        return { state, revision: transcript.getRevision(id), ...transcript.getRowCounts(id, paths) };
      });
    }),
    watch: runs.watch.handler(({ input, signal, lastEventId }) => {
      const id = journal.resolveRunId(input.id);
      // An event's id is the cursor after that event. A server-sent events client sends it as `lastEventId` on
      // reconnect.
      const [, seq = input.seq, revision = input.revision] = /^(\d+)\.(\d+)$/.exec(lastEventId ?? '') ?? [];
      const updates = watchRun(services, owner, { id, seq: Number(seq), revision: Number(revision) }, signal);
      return (async function* () {
        for await (const { update, cursor } of updates) yield withEventMeta(update, { id: cursor });
      })();
    }),
    entries: runs.entries.handler(({ input }) => transcript.getPage(journal.resolveRunId(input.id), input)),
    find: runs.find.handler(({ input, signal }) =>
      reader.query('findRows', { ...input, id: journal.resolveRunId(input.id) }, signal),
    ),
    timeline: runs.timeline.handler(({ input, signal }) =>
      reader.query('getTimeline', { id: journal.resolveRunId(input.id) }, signal),
    ),
    diff: runs.diff.handler(async ({ input }) => ({
      patch: await getRunDiff(services, await findRefreshedRun(input.id), input.phase, input.attempt),
    })),
    fileVersion: runs.fileVersion.handler(async ({ input }) => ({
      text: await readFileVersion(await findRun(input.id), input.object),
    })),
    checkout: runs.checkout.handler(async ({ input }) => describeCheckout(await findRefreshedRun(input.id))),
    artifact: runs.artifact.handler(({ input }) =>
      new ArtifactStore(services.dataDirectory, journal.resolveRunId(input.id)).read(input.entry, input.name),
    ),
    describe: runs.describe.handler(async ({ input }) => {
      const run = await findRefreshedRun(input.id);
      return buildChangeDescription(run, await loadRunMask(services, run));
    }),
    serve: runs.serve.handler(async ({ input, signal }) => serveRun(services, await findRun(input.id), signal)),
    configChanges: runs.configChanges.handler(async ({ input }) => getConfigChanges(services, await findRun(input.id))),
    previewRewind: runs.previewRewind.handler(async ({ input }) =>
      previewRewind(services, await findRun(input.id), { ...input, path: input.phase }),
    ),
    export: runs.export.handler(async ({ input }) => {
      const run = await findRefreshedRun(input.id);
      return { text: await exportRun(transcript, await loadRunMask(services, run), run, input.format) };
    }),

    pause: runs.pause.handler(createCommandHandler(commands.decidePause, findRun)),
    guide: runs.guide.handler(({ input, context }) => actions.guide(input.id, input, getContextCaller(context))),
    resume: runs.resume.handler(({ input, context }) => actions.resume(input.id, input, getContextCaller(context))),
    skip: runs.skip.handler(createCommandHandler(commands.decideSkip)),
    answer: runs.answer.handler(createCommandHandler(commands.decideAnswer, findRun)),
    rewind: runs.rewind.handler(({ input, context }) => actions.rewind(input.id, input, getContextCaller(context))),
    approve: runs.approve.handler(createCommandHandler(gates.decideApproval)),
    reject: runs.reject.handler(createCommandHandler(gates.decideRejection)),
    followUp: runs.followUp.handler(({ input, context }) =>
      actions.sendFollowUp(input.id, input, getContextCaller(context)),
    ),
    undo: runs.undo.handler(({ input, context }) => actions.undo(input.id, input, getContextCaller(context))),
    recheck: runs.recheck.handler(createCommandHandler(decideRecheck)),
    update: runs.update.handler(({ input, context }) => actions.update(input.id, getContextCaller(context))),
    stop: runs.stop.handler(async ({ input, context }) =>
      stopAndWait(await findRun(input.id), getContextCaller(context)),
    ),

    merge: runs.merge.handler(async ({ input }) => actions.merge(input.id, await redactInput(input))),
    pullRequest: runs.pullRequest.handler(async ({ input, context }) => {
      const url = await actions.openPullRequest(input.id, await redactInput(input));
      if (input.follow)
        await applyCommand(await findRun(input.id), getContextCaller(context), (run) =>
          decideFollow(run, { mode: 'follow' }),
        );
      return { url };
    }),
    follow: runs.follow.handler(createCommandHandler(decideFollow, findRun)),
    adopt: runs.adopt.handler(async ({ input, context }) =>
      getCommandResult(await adoptPullRequest(services, input, getContextCaller(context))),
    ),
    discard: runs.discard.handler(({ input, context }) => actions.discard(input.id, getContextCaller(context))),
    delete: runs.delete.handler(({ input }) => actions.delete(input.id, input.discard)),
  };
}
