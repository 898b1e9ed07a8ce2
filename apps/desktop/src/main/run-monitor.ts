import {
  type Api,
  escapeMarkup,
  getTransitionNotice,
  isActiveStatus,
  type ListRunsInput,
  type Notice,
  parseUrlFragment,
  type QueueStatus,
  type RunSummary,
  type Screen,
  UNFINISHED_STATUSES,
} from '@reins/shared-types';
import { BrowserWindow, Notification, powerSaveBlocker } from 'electron';
import { sendToRenderer } from './commands.ts';
import { updateTray } from './tray.ts';

const RECENT_ENDED_RUN_LIMIT = 20;
const NOTIFICATION_CLICK_TIMEOUT_MS = 3_600_000;

function isRunFocused(id: string): boolean {
  const url = BrowserWindow.getFocusedWindow()?.webContents.getURL();
  const screen = url ? parseUrlFragment(new URL(url).hash) : undefined;
  return screen?.name === 'run' && screen.id === id;
}

/** Watches every run in any process, to show notifications, update the tray and prevent system sleep. */
export class RunMonitor {
  readonly #api: Api;
  readonly #onMergedOrDiscarded: (id: string) => void;
  readonly #abortController = new AbortController();
  readonly #runsById = new Map<string, RunSummary>();
  /** References are kept, because a notification that has been garbage-collected ignores clicks. */
  readonly #activeNotifications = new Map<string, { notification: Notification; shownAt: number }>();
  #openRuns: RunSummary[] = [];
  #powerSaveBlockerId?: number;
  #queueStatus?: QueueStatus;

  constructor(api: Api, onMergedOrDiscarded: (id: string) => void) {
    this.#api = api;
    this.#onMergedOrDiscarded = onMergedOrDiscarded;
  }

  /** Whether a recent notification is still shown. The app must keep running for a click on it to work. */
  get hasClickableNotification(): boolean {
    return this.#activeNotifications
      .values()
      .some(({ shownAt }) => Date.now() - shownAt < NOTIFICATION_CLICK_TIMEOUT_MS);
  }

  /** Whether a queue entry, a schedule or a followed pull request requires a running host process. */
  get hasQueuedWork(): boolean {
    return this.#queueStatus?.hasWork === true;
  }

  start() {
    const startedAt = Date.now();
    const { signal } = this.#abortController;
    const watchRuns = async (listOptions: ListRunsInput) => {
      for await (const runs of await this.#api.runs.watchList(listOptions, { signal })) {
        for (const run of runs) await this.#handleRunUpdate(run, run.updatedAt > startedAt);
        if (listOptions.ended) {
          this.#evictRunsEndedBefore(runs.at(RECENT_ENDED_RUN_LIMIT - 1)?.endedAt ?? 0);
          continue;
        }
        this.#openRuns = runs;
        await this.refresh();
      }
    };
    const watchQueue = async () => {
      for await (const { status } of await this.#api.queue.watch({ statusOnly: true }, { signal })) {
        const lastNoticeId = this.#queueStatus?.notices[0]?.id ?? 0;
        this.#queueStatus = status;
        for (const { id, at: createdAt, title, body, run } of status.notices.toReversed())
          if (id > lastNoticeId && createdAt >= startedAt)
            await this.#showNotification(
              run ?? `notice ${id}`,
              { title, body },
              run ? { name: 'run', id: run } : { name: 'queue' },
            );
      }
    };
    for (const subscription of [
      watchRuns({ status: UNFINISHED_STATUSES }),
      watchRuns({ ended: true, limit: RECENT_ENDED_RUN_LIMIT }),
      watchQueue(),
    ])
      subscription.catch((error: unknown) => signal.aborted || console.error(error));
  }

  async refresh() {
    updateTray(this.#openRuns);
    const shouldPreventSleep =
      (await this.#api.settings.get()).keepAwake && this.#openRuns.some(({ status }) => isActiveStatus(status));
    if (shouldPreventSleep) this.#powerSaveBlockerId ??= powerSaveBlocker.start('prevent-app-suspension');
    else if (this.#powerSaveBlockerId !== undefined) {
      powerSaveBlocker.stop(this.#powerSaveBlockerId);
      this.#powerSaveBlockerId = undefined;
    }
  }

  close() {
    this.#abortController.abort();
  }

  #evictRunsEndedBefore(cutoffTime: number) {
    for (const { id, endedAt } of this.#runsById.values())
      if (endedAt !== null && endedAt < cutoffTime) this.#runsById.delete(id);
  }

  async #handleRunUpdate(run: RunSummary, isUpdatedSinceStart: boolean) {
    const { id } = run;
    const previous = this.#runsById.get(id);
    // The lists of open and ended runs are read at different times, so `run` may be older than `previous`.
    if (previous && previous.updatedAt > run.updatedAt) return;
    this.#runsById.set(id, run);
    if (run.outcome && isUpdatedSinceStart) this.#onMergedOrDiscarded(id);
    if (previous?.status !== run.status) this.#activeNotifications.get(id)?.notification.close();

    const notice = isUpdatedSinceStart && (previous || !run.outcome) && getTransitionNotice(previous, run);
    if (notice) await this.#showNotification(id, notice, { name: 'run', id });
  }

  async #showNotification(id: string, notice: Notice, screen: Screen) {
    if (isRunFocused(id) || !(await this.#api.settings.get()).notifications) return;
    // Linux parses a notification's body as markup.
    const notification = new Notification({
      ...notice,
      body: process.platform === 'linux' ? escapeMarkup(notice.body) : notice.body,
    });
    const untrackNotification = () =>
      this.#activeNotifications.get(id)?.notification === notification && this.#activeNotifications.delete(id);
    this.#activeNotifications.set(id, { notification, shownAt: Date.now() });
    notification
      .on('close', untrackNotification)
      .on('failed', untrackNotification)
      .on('click', () => {
        untrackNotification();
        sendToRenderer({ screen });
      });
    notification.show();
  }
}
