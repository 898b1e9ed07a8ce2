import type { HookCallback, SDKMessage, SlashCommand } from '@anthropic-ai/claude-agent-sdk';
import { formatDollars, getErrorMessage, joinParagraphs, parseDuration } from '@reins/shared-types';
import { z } from 'zod';
import type { AgentDelegate, AgentMessage, LaunchOptions, ProcessOutcome, ProcessRequest } from '../driver.ts';
import { describeAccount } from './account.ts';
import { readExternalInstructions } from './instructions.ts';
import { type ClaudeChildProcess, type Sdk, spawnClaude } from './launch.ts';
import { buildSessionEnvironment, buildSessionOptions } from './options.ts';
import {
  type ApiErrorDetails,
  classifyApiError,
  classifyTurnResult,
  readOverage,
  updateApiErrorDetails,
} from './outcome.ts';
import { createPermissionHandlers } from './permissions.ts';
import { AnswerCollector } from './transcript/answer-collector.ts';
import {
  createSubagentInstructionHooks,
  createWorktreeHooks,
  DENY_SUBAGENT_OUTPUT,
  withoutIsolation,
} from './transcript/subagents.ts';
import { TranscriptWriter } from './transcript/transcript-writer.ts';
import {
  createInitialProcessState,
  getProcessOutcome,
  type ProcessEffect,
  type ProcessInput,
  type ProcessState,
  transitionProcess,
} from './transition.ts';
import { UsageReporter } from './usage-reporter.ts';
import { parseUserInput, toSdkUserMessage } from './user-message.ts';

/** Ends the turn. The model reads `stopReason` after the resume message, so it must not read as an instruction. */
const STOP_HOOK_OUTPUT = { continue: false, stopReason: 'The session was suspended here.' };

/**
 * The executables that report no running total. For those, Claude Code's own cap enforces the budget. Others get no
 * cap, because it discards the reply that exceeds it: Reins enforces their budget at safe points.
 */
const unmeteredExecutables = new Set<string>();

/** Missing from the SDK's message type. */
const lifecycleSchema = z.object({ type: z.literal('command_lifecycle'), command_uuid: z.string(), state: z.string() });

/** Manages one Claude Code process, from spawn to exit, by executing the effects of `transitionProcess`. */
export class ClaudeProcess {
  readonly #request: ProcessRequest;
  readonly #delegate: AgentDelegate;
  readonly #child: ClaudeChildProcess;
  readonly #writer: TranscriptWriter;
  readonly #answerCollector = new AnswerCollector();
  readonly #usage: UsageReporter;
  readonly #executable: string;
  readonly #isMetered: boolean;
  readonly #queuedCallbacks = new Map<string, () => void>();
  /** Errors such as journal write failures. They stop the process, because Claude must not continue unrecorded. */
  readonly #internalErrors: unknown[] = [];
  #state: ProcessState;
  #apiErrorDetails: ApiErrorDetails = {};
  #commands: SlashCommand[] = [];
  /** Whether this turn was started by one of the user's slash commands. */
  #isRunningCommand = false;

  constructor(sdk: Sdk, launch: LaunchOptions, request: ProcessRequest, delegate: AgentDelegate) {
    const { cwd, settings } = launch;
    this.#request = request;
    this.#delegate = delegate;
    this.#state = createInitialProcessState(parseDuration(settings.silenceTimeout));
    this.#writer = new TranscriptWriter(delegate, cwd, request.steps);
    this.#usage = new UsageReporter(request, this.#writer, delegate);
    this.#executable = settings.claudePath;
    this.#isMetered = !unmeteredExecutables.has(this.#executable);
    const instructions = request.checkout ? readExternalInstructions(request.checkout, cwd) : '';
    const { canUseTool, preToolHooks, postToolHooks } = createPermissionHandlers(
      delegate,
      request.agent,
      launch,
      () => this.#child.query.mcpServerStatus(),
      (callId, { denial }) => this.#writer.denials.set(callId, denial),
    );
    this.#child = spawnClaude(
      sdk,
      { ...launch, env: buildSessionEnvironment(launch) },
      {
        ...buildSessionOptions(request, instructions, launch),
        maxBudgetUsd: this.#isMetered ? undefined : request.shareUsd,
        canUseTool,
        hooks: {
          PreToolUse: [...preToolHooks, { matcher: 'Agent', hooks: [this.#handleSubagentStart], onFailure: 'block' }],
          PostToolUse: postToolHooks,
          PostToolUseFailure: postToolHooks,
          PostToolBatch: [...postToolHooks, { hooks: [this.#handleToolBatchEnd] }],
          ...createWorktreeHooks(cwd),
          ...(instructions && createSubagentInstructionHooks(instructions)),
        },
      },
    );
  }

  async run(): Promise<ProcessOutcome> {
    let isFinished = false;
    this.#delegate.waitUntil(() => isFinished || this.#dispatchTick()).catch(this.#abort);
    try {
      if (await this.#openSession()) await this.#readMessages();
    } finally {
      isFinished = true;
      await this.#child.close();
      this.#usage.close();
    }
    if (this.#internalErrors.length > 0) throw this.#internalErrors[0];
    this.#writer.close();
    return getProcessOutcome(this.#state);
  }

  /** Resolves to whether there will be messages to read. */
  async #openSession(): Promise<boolean> {
    const account = await this.#child.query.accountInfo().catch(() => undefined);
    // If startup fails, the reason arrives as a message.
    if (!account) return true;
    this.#commands = await this.#child.query.supportedCommands();
    const credential = describeAccount(account);
    const { credential: approvedCredential, initialMessage } = this.#request;
    if (credential && approvedCredential && credential !== approvedCredential) {
      const message = `This run has been billed to ${approvedCredential}, and resuming would bill ${credential}. Resume again to accept that.`;
      const forcedOutcome = { kind: 'refused', reason: 'billing-changed', message, credential } as const;
      this.#dispatch({ type: 'end', forcedOutcome });
      return false;
    }
    if (credential) this.#delegate.reportCredential(credential);
    const hasMeter = await this.#usage.open(this.#child.query, account.subscriptionType !== undefined);
    if (!hasMeter && this.#isMetered && !this.#state.forcedOutcome && !this.#child.getExitStatus().hasExited) {
      // Nothing has been sent yet, so end this process. The next one starts with Claude Code's own budget cap.
      unmeteredExecutables.add(this.#executable);
      return false;
    }
    if (this.#dispatch({ type: 'ready', control: this.#getControlState() }) !== 'send initial message') return false;
    // Tell the model the remaining budget. Under its own cap, Claude Code does that itself.
    const budgetNotice = hasMeter && `${formatDollars(this.#request.budgetUsd)} of the budget is left.`;
    void this.#sendMessage({ ...initialMessage, text: joinParagraphs(initialMessage.text, budgetNotice) });
    return true;
  }

  async #readMessages() {
    for (let effect: ProcessEffect | undefined; effect !== 'finish';) {
      const next = await this.#child.query.next().catch((error: unknown) => ({ done: true as const, value: error }));
      try {
        effect = next.done ? this.#handleExit(next.value) : this.#handleMessage(next.value);
      } catch (error) {
        return this.#abort(error);
      }
    }
  }

  #handleMessage(message: SDKMessage): ProcessEffect | undefined {
    this.#dispatch({ type: 'activity' });
    this.#writer.handleMessage(message, this.#state.interruptedAt !== undefined);
    this.#answerCollector.handleMessage(message);
    this.#apiErrorDetails = updateApiErrorDetails(this.#apiErrorDetails, message);
    const lifecycle = lifecycleSchema.safeParse(message).data;
    if (lifecycle) {
      this.#queuedCallbacks.get(lifecycle.command_uuid)?.();
      if (lifecycle.state === 'started') this.#delegate.markDelivered(lifecycle.command_uuid);
    } else if (message.type === 'stream_event' && message.event.type === 'message_stop') {
      // Not awaited: the subsequent messages must be counted before any hook reads the turn count.
      void this.#readCost();
    } else if (message.type === 'rate_limit_event') {
      const overage = readOverage(message.rate_limit_info);
      if (overage) this.#delegate.reportOverage(overage);
    } else if (message.type === 'result') {
      this.#usage.handleResult(message);
      const classifiedOutcome = classifyTurnResult(message, this.#apiErrorDetails, this.#answerCollector.finish());
      // A skill that runs in a fork ends the turn without the session's own model, which has yet to finish the task.
      const ranInFork = this.#isRunningCommand && message.subtype === 'success' && message.num_turns === 0;
      const outcome: ProcessOutcome = ranInFork && !message.is_error ? { kind: 'yielded' } : classifiedOutcome;
      return this.#dispatch({ type: 'result', outcome, isOverBudget: message.subtype === 'error_max_budget_usd' });
    }
    return message.type === 'system' ? this.#handleSystemMessage(message) : undefined;
  }

  #handleSystemMessage(message: SDKMessage & { type: 'system' }): ProcessEffect | undefined {
    if (message.subtype === 'status' && message.status === 'requesting') {
      this.#dispatch({ type: 'model call' });
      this.#dispatchTick();
    } else if (message.subtype === 'api_retry') {
      const { error, error_status: status, usage_limit, retry_delay_ms: delayMs } = message;
      const outcome = classifyApiError({ error, status, resetsAt: usage_limit?.resets_at });
      this.#dispatch({ type: 'retry', outcome, delayMs });
    } else if (message.subtype === 'permission_denied' && message.decision_reason_type === 'rule') {
      this.#delegate.deny({ tool: message.tool_name, subject: '' }, "a rule in Claude Code's settings forbids it");
    } else if (message.subtype === 'session_state_changed' && message.state === 'idle') {
      const hasAnswered = this.#state.result?.kind === 'answered';
      const effect = this.#dispatch({ type: 'idle', control: this.#getControlState() });
      if (effect === 'send guidance') void this.#sendMessage(this.#delegate.takeGuidance(hasAnswered));
      return effect;
    }
    return undefined;
  }

  #handleExit(error: unknown) {
    const { stderr, wasKilled } = this.#child.getExitStatus();
    const message = stderr || (error ? getErrorMessage(error) : 'it exited without a result');
    return this.#dispatch({ type: 'exited', message, wasKilled });
  }

  /** Resolves to whether Claude Code may continue. */
  async #handleSafePoint(isInSubagent: boolean): Promise<boolean> {
    try {
      const hasLostMeter = !(await this.#readCost()) && this.#isMetered && !this.#child.getExitStatus().hasExited;
      if (hasLostMeter) unmeteredExecutables.add(this.#executable);
      const control = hasLostMeter ? ({ stop: 'safe' } as const) : this.#getControlState();
      const effect = this.#dispatch({ type: 'safe point', control, isInSubagent });
      // Once Claude Code has queued the message, it is included in the next model call.
      if (effect === 'send guidance') await this.#sendMessage(this.#delegate.takeGuidance(false));
      return effect !== 'stop here';
    } catch (error) {
      this.#abort(error);
      return false;
    }
  }

  readonly #handleToolBatchEnd: HookCallback = async ({ agent_id }) =>
    (await this.#handleSafePoint(Boolean(agent_id))) ? {} : STOP_HOOK_OUTPUT;

  /** Makes a subagent's start a safe point, because its first model call would come before the next batch of tools. */
  readonly #handleSubagentStart: HookCallback = async (hookInput) => {
    if (!(await this.#handleSafePoint(true))) return DENY_SUBAGENT_OUTPUT;
    return 'tool_input' in hookInput ? withoutIsolation(hookInput.tool_input) : {};
  };

  #dispatchTick(): undefined {
    this.#dispatch({ type: 'tick', control: this.#getControlState(), isToolRunning: this.#writer.isToolRunning });
  }

  /** Executes the effects that any `input` can produce, and leaves the others to the caller. */
  #dispatch(input: ProcessInput): ProcessEffect | undefined {
    const [state, effect] = transitionProcess(this.#state, input, this.#usage.stopwatch.ms);
    this.#state = state;
    if (effect === 'interrupt') this.#child.query.interrupt().catch(() => {});
    if (effect === 'kill') void this.#child.kill();
    if (effect === 'read cost')
      this.#readCost()
        .then(() => this.#dispatch({ type: 'cost read', control: this.#getControlState() }))
        .catch(this.#abort);
    return effect;
  }

  #getControlState() {
    return this.#delegate.getControlState(this.#usage.unreportedMs);
  }

  /** Resolves once Claude Code has the message queued. */
  #sendMessage(message: AgentMessage): Promise<void> {
    const parsedInput = message.expandableText ? parseUserInput(message.expandableText, this.#commands) : {};
    if (parsedInput.note) this.#delegate.write({ kind: 'note', tone: 'warning', text: parsedInput.note });
    this.#isRunningCommand = parsedInput.isCommand ?? false;
    this.#child.send(toSdkUserMessage(message, parsedInput));
    return new Promise((resolve) => this.#queuedCallbacks.set(message.id, resolve));
  }

  #readCost() {
    return this.#usage.read(this.#child.query).catch(this.#abort);
  }

  readonly #abort = (error: unknown) => {
    this.#internalErrors.push(error);
    this.#dispatch({ type: 'end', forcedOutcome: { kind: 'yielded' } });
  };
}
