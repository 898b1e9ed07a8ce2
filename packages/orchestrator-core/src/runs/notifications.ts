import {
  escapeMarkup,
  getErrorMessage,
  getTransitionNotice,
  type Notice,
  type RunEvent,
  type RunSummary,
  summarizeRun,
  toUrlFragment,
} from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { executeCommand } from '../processes/command.ts';
import { redactDeep } from '../secrets/redactor.ts';
import { getProjectMask, getRunMask } from './redactors.ts';
import type { Services } from './services.ts';

const NOTIFICATION_TIMEOUT_MS = 10_000;
const NOTIFIED_EVENT_TYPES: RunEvent['type'][] = ['run.blocked', 'run.ended', 'run.interrupted', 'ask.opened'];

function getNotificationMask(
  services: Pick<Services, 'dataDirectory' | 'env' | 'journal' | 'projects'>,
  run?: RunSummary,
) {
  const { journal, projects } = services;
  return run && journal.has(run.id)
    ? getRunMask(services, journal.getState(run.id))
    : getProjectMask(services, projects.list());
}

/** Runs `notifyCommand` and posts to `notifyUrl`. Throws if either fails. */
export async function sendNotification(
  services: Pick<Services, 'dataDirectory' | 'env' | 'journal' | 'projects' | 'settings'>,
  notification: Notice,
  run?: RunSummary,
) {
  const { settings, env, dataDirectory } = services;
  const { notifyCommand, notifyUrl, remoteUrl } = settings.read();
  if (!notifyCommand && !notifyUrl) return;
  const mask = getNotificationMask(services, run);
  const [title, body] = [mask(notification.title), mask(notification.body)];
  const link =
    remoteUrl && new URL(toUrlFragment(run ? { name: 'run', id: run.id } : { name: 'home' }), remoteUrl).href;
  const runPayload = run && {
    id: run.id,
    status: run.status,
    reason: run.reason,
    project: run.project,
    costUsd: run.costUsd,
    estimatedUsd: run.estimatedUsd,
    unpriced: run.unpriced,
    checked: run.checked,
    report: run.report,
    size: run.size,
    flags: run.flags,
  };
  const json = JSON.stringify({
    title,
    body,
    link,
    text: escapeMarkup([title, body, link].filter(Boolean).join('\n')),
    run: runPayload && redactDeep(runPayload, mask),
  });

  async function runNotifyCommand() {
    const variables = {
      REINS_TITLE: title,
      REINS_BODY: body,
      REINS_LINK: link,
      REINS_RUN_ID: run?.id,
      REINS_STATUS: run?.status,
    };
    const result = await executeCommand(notifyCommand, [], {
      // cmd.exe expands variables before it parses the command line, which would allow command injection from an
      // agent's text.
      shell: process.platform === 'win32' ? 'powershell.exe' : true,
      cwd: dataDirectory,
      env: { ...env, ...variables },
      input: json,
      timeoutMs: NOTIFICATION_TIMEOUT_MS,
      killDescendants: true,
    });
    if (result.exitCode === 0) return;
    throw new Error(
      `The notify command ${result.timedOut ? 'timed out' : `failed (exit ${result.exitCode})`}. ${result.stderr.slice(-300)}`.trim(),
    );
  }

  async function callWebhook() {
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: json,
      signal: AbortSignal.timeout(NOTIFICATION_TIMEOUT_MS),
    };
    const response = await fetch(notifyUrl, request).catch((error: Error) => {
      throw new Error(`The webhook could not be reached: ${getErrorMessage(error.cause ?? error)}.`);
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The webhook answered with status ${response.status}.`);
  }

  const results = await Promise.allSettled([notifyCommand && runNotifyCommand(), notifyUrl && callWebhook()]);
  const failures = results.flatMap((result) => (result.status === 'rejected' ? getErrorMessage(result.reason) : []));
  if (failures.length > 0) throw new ReinsError(mask(failures.join(' ')), 'internal');
}

/** Sends notifications only for the events that this process journals, so that each is sent once. */
export function createNotifier(services: Services) {
  const { journal, transcript, dispatch, afterCommit } = services;
  const pendingSends = new Set<Promise<unknown>>();

  /** A failure is written to the transcript of the run `noteRunId`. */
  function sendInBackground(notification: Notice, runSummary?: RunSummary, noteRunId = runSummary?.id) {
    const pendingSend = sendNotification(services, notification, runSummary)
      .catch(
        (error: unknown) =>
          noteRunId &&
          transcript.append(noteRunId, '', { kind: 'note', tone: 'warning', text: getErrorMessage(error) }),
      )
      .catch(() => {})
      .finally(() => pendingSends.delete(pendingSend));
    pendingSends.add(pendingSend);
  }
  journal.onCommit((event, state, previousState) => {
    const summary = NOTIFIED_EVENT_TYPES.includes(event.type) && summarizeRun(state);
    const notification = summary && getTransitionNotice(previousState && summarizeRun(previousState), summary);
    if (notification) sendInBackground(notification, summary);
  });

  return {
    /**
     * Sends a notification that is not about a run's status change. Call it in the transaction that records the cause.
     * The app reads it from the journal.
     */
    notify(notification: Notice, runs: RunSummary[] = []) {
      const runSummary = runs.length === 1 ? runs[0] : undefined;
      dispatch.addNotice(redactDeep(notification, getNotificationMask(services, runSummary)), runSummary?.id);
      afterCommit(() => sendInBackground(notification, runSummary, runs[0]?.id));
    },
    /** Waits for pending notifications. */
    flush: () => Promise.all(pendingSends),
  };
}
