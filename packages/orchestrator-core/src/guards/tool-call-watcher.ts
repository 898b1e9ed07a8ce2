import type { EntryBody } from '@reins/shared-types';
import type { ToolCall } from '../agents/driver.ts';
import { getSystemTime } from '../common/clock.ts';
import type { Context } from '../context/context.ts';
import { beginActivity } from '../workspace/recovery/activity-log.ts';
import { CheckoutBackup, type WatchedCommand } from './checkout-backup.ts';
import { analyzeToolCall, watchToolCall } from './checkout-watcher.ts';

/** How long a call may have been running when an agent without hooks reports it. */
const REPORT_DELAY_MS = 500;
/** Lower than for a single command, because this backup is made for every agent process. */
const INITIAL_BACKUP_OPTIONS = { maxCopiedBytes: 50_000_000, useHardLinks: false };

/** Watches what the tool calls of one agent process do to the user's checkout. */
export class ToolCallWatcher {
  readonly #context: Context;
  readonly #hookedCalls = new Map<string, Promise<() => Promise<void>>>();
  readonly #reportedCalls = new Map<number, { startedAt: number; endActivity(): void; command: WatchedCommand }>();
  #sharedBackup?: CheckoutBackup;
  /** The operations on `#sharedBackup`, in order. */
  #queue = Promise.resolve();

  constructor(context: Context) {
    this.#context = context;
  }

  /**
   * Calls `runProcess`, which runs the agent process. An agent with hooks waits for `beginCall`. An agent without hooks
   * reports calls that may have started already, so the checkout is backed up beforehand.
   */
  async watchProcess<Result>(hasHooks: boolean, runProcess: () => Promise<Result>): Promise<Result> {
    const { log, workspace, path } = this.#context;
    const backup = hasHooks ? undefined : new CheckoutBackup(log, workspace.paths, path);
    await backup?.saveFiles([{ path: '', isCertain: false }], undefined, INITIAL_BACKUP_OPTIONS);
    if (!workspace.worktree) await backup?.saveRefs();
    this.#sharedBackup = backup;
    try {
      return await runProcess();
    } finally {
      for (const id of [...this.#hookedCalls.keys()]) await this.endCall(id);
      for (const entryIndex of [...this.#reportedCalls.keys()]) this.#endReportedCall(entryIndex);
      await this.#queue;
      await backup?.reportChanges();
      await backup?.delete();
    }
  }

  readonly beginCall = async (id: string, call: ToolCall) => {
    const watchPromise = watchToolCall(this.#context, 'agent', call);
    this.#hookedCalls.set(id, watchPromise);
    await watchPromise;
  };

  readonly endCall = async (id: string) => {
    const watchPromise = this.#hookedCalls.get(id);
    this.#hookedCalls.delete(id);
    // A failed backup has already made the hook deny the call.
    await (await watchPromise?.catch(() => undefined))?.();
  };

  /** Processes a transcript entry of an agent without hooks. */
  observeEntry(entryIndex: number, body: EntryBody) {
    const [backup, { paths }] = [this.#sharedBackup, this.#context.workspace];
    if (!backup || body.kind !== 'tool' || (body.action !== 'execute' && body.action !== 'edit')) return;
    const call = body.action === 'execute' ? { command: body.subject } : { file: body.subject };
    const command = analyzeToolCall(this.#context, 'agent', call);
    // An edit outside the worktree happens only if the user allows it.
    if (paths.worktree && body.action === 'edit') command.targets = [];
    const existingCall = this.#reportedCalls.get(entryIndex);
    const startedAt = existingCall?.startedAt ?? getSystemTime() - REPORT_DELAY_MS;
    const endActivity = existingCall?.endActivity ?? beginActivity(paths, 'agent', startedAt);
    this.#reportedCalls.set(entryIndex, { startedAt, endActivity, command });
    if (command.targets.length > 0 && command.label !== existingCall?.command.label)
      this.#enqueue(() => backup.saveFiles(command.targets, command, { notAfter: startedAt }));
    if (body.result) this.#endReportedCall(entryIndex);
  }

  #endReportedCall(entryIndex: number) {
    const [backup, call] = [this.#sharedBackup, this.#reportedCalls.get(entryIndex)];
    if (!backup || !call) return;
    const { command, startedAt, endActivity } = call;
    this.#reportedCalls.delete(entryIndex);
    endActivity();
    const isInPlace = !this.#context.workspace.worktree;
    this.#enqueue(async () => {
      // A concurrent call may have replaced the backup's command.
      if (command.targets.length > 0) await backup.saveFiles(command.targets, command, { notAfter: startedAt });
      await backup.reportChanges();
      if (command.targets.length > 0) await backup.saveFiles(command.targets);
      if (isInPlace) await backup.saveRefs();
    });
  }

  #enqueue(operation: () => Promise<void>) {
    this.#queue = this.#queue.then(operation);
    // `watchProcess` throws the error when the process has ended.
    this.#queue.catch(() => {});
  }
}
