import type {
  PromptResponse,
  SessionUpdate,
  ToolCallUpdate,
  Usage,
  UsageUpdate,
} from '@agentclientprotocol/sdk/unstable';
import type { ControlState, ProcessOutcome, Refusal } from '../driver.ts';
import {
  classifyModelFailure,
  classifyResponse,
  getThreadStatus,
  type ModelFailure,
  parseErrorFailure,
  parseUpdateFailure,
} from './outcome.ts';
import type { Profile } from './profiles.ts';
import type { AcpToolCall } from './tool-call.ts';
import type { TranscriptWriter } from './transcript-writer.ts';
import type { UsageReporter } from './usage-reporter.ts';

const CANCEL_GRACE_MS = 2000;

/** The protocol has dropped `usage`, but agents still send it to a client that doesn't advertise `session.tokenUsage`. */
export type TurnResponse = PromptResponse & { usage?: Usage | null };

interface Recorders {
  writer: TranscriptWriter;
  usage: UsageReporter;
  /** Called when the model starts replying to a request that contained the message `messageId`. */
  onDelivered(messageId: string): void;
}

/** The state of one prompt, from request to response: delivered messages, failures and the next action. */
export class Turn {
  /** The reasons for denied tool calls, which ACP can't include in the permission response. */
  readonly refusals: string[] = [];
  readonly abortController = new AbortController();
  readonly #profile: Profile;
  readonly #recorders: Recorders;
  /** The IDs of the messages that count as delivered once the model's next reply starts. */
  #undeliveredIds: string[];
  /** The IDs of guidance messages injected into the turn. The model receives them after the running tool call. */
  #injectedIds: string[] = [];
  #isSteering = false;
  #failure: ModelFailure = {};
  /** Whether Codex has reported its thread as active. Until then it repeats the previous turn's usage. */
  #isActive = false;
  #lastActivityAt: number;
  #cancelledAt?: number;
  /**
   * Counts the model calls since a stop at a safe point was requested. That point may never be reached, so the second
   * call cancels the turn.
   */
  #callCountSinceStop?: number;

  constructor(profile: Profile, recorders: Recorders, messageId?: string) {
    this.#profile = profile;
    this.#recorders = recorders;
    this.#undeliveredIds = messageId ? [messageId] : [];
    this.#lastActivityAt = this.#now;
  }

  get isRunning(): boolean {
    return this.#cancelledAt === undefined && !this.abortController.signal.aborted;
  }

  get hasUndeliveredMessages(): boolean {
    return this.#isSteering || this.#undeliveredIds.length + this.#injectedIds.length > 0;
  }

  get #now(): number {
    return this.#recorders.usage.stopwatch.ms;
  }

  /** Processes a session update. Returns whether `decideNextAction` should be called now. */
  handleUpdate(update: SessionUpdate): boolean {
    const { writer } = this.#recorders;
    this.#isActive ||= getThreadStatus(update) === 'active';
    this.#recordFailure(parseUpdateFailure(update));
    const thought =
      update.sessionUpdate === 'agent_thought_chunk' && update.content.type === 'text' ? update.content.text : '';
    if (this.#profile.retryNotice?.test(thought)) {
      writer.writeNote(thought.trim(), 'warning');
      return false;
    }
    this.#lastActivityAt = this.#now;
    if (update.sessionUpdate === 'usage_update') this.#handleUsageUpdate(update);
    else this.#trackWrite(() => writer.handleUpdate(update));
    return writer.isAtSafePoint || update.sessionUpdate === 'usage_update';
  }

  recordPermissionRequest(call: ToolCallUpdate): AcpToolCall {
    return this.#trackWrite(() => this.#recorders.writer.recordCall(call));
  }

  recordRefusal(call: AcpToolCall, { message, denial }: Refusal) {
    this.refusals.push(message);
    this.#recorders.writer.recordDenial(call, message, denial);
  }

  recordInjectedMessage(messageId: string) {
    if (this.abortController.signal.aborted) return;
    this.#isSteering = false;
    this.#injectedIds.push(messageId);
  }

  /** The caller must perform the returned action now, because the turn's state is already updated for it. */
  decideNextAction(
    { stop, guidance }: ControlState,
    { silenceTimeoutMs, canSteer }: { silenceTimeoutMs: number; canSteer: boolean },
  ) {
    const { isToolRunning, isAtSafePoint } = this.#recorders.writer;
    const now = this.#now;
    if (isToolRunning) this.#lastActivityAt = now;
    if (this.#cancelledAt !== undefined) return now - this.#cancelledAt > CANCEL_GRACE_MS ? 'kill' : undefined;
    if (now - this.#lastActivityAt > silenceTimeoutMs) return 'time out';
    this.#callCountSinceStop = stop && (this.#callCountSinceStop ?? 0);
    if (
      (stop ?? guidance) === 'now' ||
      (this.#callCountSinceStop ?? 0) > 1 ||
      (isAtSafePoint && (stop || (guidance && !canSteer)))
    ) {
      this.#cancelledAt = now;
      return this.#profile.discardsCancelledTurn ? 'kill' : 'cancel';
    }
    if (stop || !guidance || !canSteer || this.#isSteering || !(isToolRunning || isAtSafePoint)) return undefined;
    this.#isSteering = true;
    return 'steer';
  }

  end(turnResult: { response: TurnResponse } | { error: unknown }): ProcessOutcome {
    const { writer, usage } = this.#recorders;
    const { isFatal } = this.#failure;
    this.abortController.abort();
    const endedAtRefusal = this.refusals.length > 0 && writer.isAtSafePoint;
    const text = writer.endTurn(isFatal);
    const tokens = 'response' in turnResult && !isFatal ? turnResult.response.usage : undefined;
    usage.endTurn(tokens, this.#profile.countsWholeTurn);
    // An agent may respond to a cancellation with an error, or as if the turn were complete.
    if (this.#cancelledAt !== undefined) return { kind: 'yielded' };
    if ('error' in turnResult) {
      this.#recordFailure(parseErrorFailure(turnResult.error));
      // codex-acp sends the provider's message as `text`, and only "Codex turn failed." in `turnResult.error`.
      return classifyModelFailure(this.#profile, this.#failure, (isFatal && text) || turnResult.error);
    }
    if (isFatal) return classifyModelFailure(this.#profile, this.#failure, text);
    if (endedAtRefusal) return { kind: 'yielded' };
    for (const id of [...this.#undeliveredIds.splice(0), ...this.#injectedIds.splice(0)])
      this.#recorders.onDelivered(id);
    return classifyResponse(turnResult.response, text);
  }

  #recordFailure(update?: ModelFailure) {
    const { name, status, isFatal } = this.#failure;
    this.#failure = {
      name: update?.name ?? name,
      status: update?.status ?? status,
      isFatal: update?.isFatal ?? isFatal,
    };
  }

  #handleUsageUpdate(update: UsageUpdate) {
    const { usageEndsReply, countsWholeTurn } = this.#profile;
    if (usageEndsReply) {
      if (!this.#isActive) return;
      // Codex reports a call that was too long as a full context window. It is not real usage.
      if (update.used >= update.size) return void this.#recordFailure({ name: 'contextWindowExceeded' });
      this.#trackWrite(() => this.#recorders.writer.endReply());
    }
    this.#recorders.usage.handleUpdate(update, countsWholeTurn);
    if (this.#callCountSinceStop !== undefined) this.#callCountSinceStop++;
  }

  /** Runs `write`, and handles any reply that begins or safe point that is reached during it. */
  #trackWrite<Result>(write: () => Result): Result {
    const { writer, usage, onDelivered } = this.#recorders;
    const { turnCount, isAtSafePoint } = writer;
    const result = write();
    if (writer.turnCount > turnCount && !this.#failure.isFatal) {
      this.#failure = {};
      usage.recordReplies(writer.turnCount - turnCount);
      for (const id of this.#undeliveredIds.splice(0)) onDelivered(id);
    }
    if (writer.isAtSafePoint && !isAtSafePoint) this.#undeliveredIds.push(...this.#injectedIds.splice(0));
    return result;
  }
}
