import type {
  ContentBlock,
  RequestPermissionRequest,
  RequestPermissionResponse,
} from '@agentclientprotocol/sdk/unstable';
import {
  formatDuration,
  getAgentLabel,
  getErrorMessage,
  getModelPrice,
  joinParagraphs,
  parseDuration,
} from '@reins/shared-types';
import type { AgentDelegate, AgentMessage, LaunchOptions, ProcessOutcome, ProcessRequest } from '../driver.ts';
import { type Connection, connectToAgent } from './connection.ts';
import { AgentRefusalError, classifyModelFailure, parseErrorFailure } from './outcome.ts';
import { evaluatePermission } from './permissions.ts';
import type { Profile } from './profiles.ts';
import { createResultTool, SUBMIT_RESULT_PROMPT } from './result.ts';
import { type OpenSession, openSession, toAcpMcpServers } from './session.ts';
import { type AcpPaths, SessionFile } from './session-file.ts';
import { TranscriptWriter } from './transcript-writer.ts';
import { Turn, type TurnResponse } from './turn.ts';
import { UsageReporter } from './usage-reporter.ts';

const START_TIMEOUT_MS = 120_000;
const YIELDED_OUTCOME: ProcessOutcome = { kind: 'yielded' };
const CANCELLED_RESPONSE = { outcome: { outcome: 'cancelled' } } as const;

/** Messages that Reins generates, such as the reason for a denied call, have no `id`. */
type Prompt = Omit<AgentMessage, 'id'> & { id?: string };

/** Manages one ACP agent process, from spawn to exit. */
export class AcpProcess {
  readonly #profile: Profile;
  readonly #label: string;
  readonly #launch: LaunchOptions;
  readonly #request: ProcessRequest;
  readonly #delegate: AgentDelegate;
  readonly #sessionFile: SessionFile;
  readonly #resultTool?: ReturnType<typeof createResultTool>;
  readonly #writer: TranscriptWriter;
  readonly #usage: UsageReporter;
  readonly #connection: Connection;
  /** Resolves when Reins terminates the process. Rejects on internal errors, such as a journal write failure. */
  readonly #forcedOutcome = Promise.withResolvers<ProcessOutcome>();
  #session?: OpenSession;
  /** Outside a turn, an update is only a replay of the session's history. */
  #turn?: Turn;

  constructor(
    profile: Profile,
    paths: AcpPaths,
    launch: LaunchOptions,
    request: ProcessRequest,
    delegate: AgentDelegate,
  ) {
    const { sessionId, agent, model } = request;
    this.#profile = profile;
    this.#label = getAgentLabel(profile.name);
    this.#launch = launch;
    this.#request = request;
    this.#delegate = delegate;
    this.#sessionFile = new SessionFile(paths.sessionsDirectory, sessionId);
    this.#resultTool = agent.output && createResultTool(paths, sessionId, agent.output, launch.scope.markerEnv);
    this.#writer = new TranscriptWriter(delegate, profile, launch.cwd);
    this.#usage = new UsageReporter(request.recordedTotal, model, delegate);
    this.#connection = connectToAgent(profile, launch, {
      onUpdate: (update) =>
        void this.#abortOnError(async () => this.#turn?.handleUpdate(update) && this.#superviseTurn()),
      onPermission: async (permissionRequest) =>
        (await this.#abortOnError(() => this.#handlePermissionRequest(permissionRequest))) ?? CANCELLED_RESPONSE,
    });
  }

  async run(): Promise<ProcessOutcome> {
    let [isFinished, shouldForceClose] = [false, true];
    this.#delegate.waitUntil(() => isFinished || this.#superviseTurn()).catch(this.#forcedOutcome.reject);
    const conversation = this.#runTurns().finally(() => {
      shouldForceClose = false;
    });
    try {
      return await Promise.race([conversation, this.#forcedOutcome.promise]);
    } finally {
      isFinished = true;
      this.#turn?.abortController.abort();
      this.#turn = undefined;
      await this.#connection.close(shouldForceClose);
      await conversation.catch(() => {});
      this.#usage.close();
      this.#writer.endTurn();
    }
  }

  async #runTurns(): Promise<ProcessOutcome> {
    const session = await this.#openSession();
    if ('kind' in session) return session;
    this.#session = session;
    const { initialMessage, agent, shouldResume } = this.#request;
    const text = joinParagraphs(!shouldResume && agent.hat?.prompt, initialMessage.text);
    let prompt: Prompt = { ...initialMessage, text };
    while (!this.#getControlState().stop) {
      const turn = this.#beginTurn(session, prompt);
      const outcome = await this.#sendPrompt(session, turn, prompt);
      if (outcome.kind !== 'answered' && outcome.kind !== 'yielded') return outcome;
      // Undelivered messages are sent again when the session is next opened.
      if (turn.hasUndeliveredMessages) return YIELDED_OUTCOME;
      const { stop, guidance } = this.#getControlState();
      if (guidance && !stop) prompt = this.#delegate.takeGuidance(outcome.kind === 'answered', true);
      else if (outcome.kind === 'yielded' && turn.refusals.length > 0)
        prompt = { text: joinParagraphs(...turn.refusals, 'Carry on with the task.') };
      else return outcome;
    }
    return YIELDED_OUTCOME;
  }

  async #openSession(): Promise<OpenSession | ProcessOutcome> {
    const { cwd, settings } = this.#launch;
    const { agent, model, shouldResume } = this.#request;
    const agentSettings = settings.agents[this.#profile.name] ?? {};
    try {
      const session = await openSession(this.#connection.agent, this.#profile, agentSettings, {
        cwd,
        resumeSessionId: shouldResume ? this.#sessionFile.read()?.id : undefined,
        mcpServers: [...toAcpMcpServers(agent), ...(this.#resultTool ? [this.#resultTool.server] : [])],
        model,
        effort: agent.effort,
      });
      this.#usage.setModel(session.model, getModelPrice(agentSettings, session.model));
      return session;
    } catch (error) {
      if (error instanceof AgentRefusalError || parseErrorFailure(error).status === 401)
        return classifyModelFailure(this.#profile, parseErrorFailure(error), error);
      const message = this.#connection.isClosed() ? await this.#connection.getExitReason() : getErrorMessage(error);
      return { kind: 'unstarted', message };
    }
  }

  #beginTurn(session: OpenSession, { id }: Prompt): Turn {
    const onDelivered = (messageId: string) => {
      if (session.canResume) this.#sessionFile.add(session.id, messageId);
      this.#delegate.markDelivered(messageId);
    };
    this.#turn = new Turn(this.#profile, { writer: this.#writer, usage: this.#usage, onDelivered }, id);
    return this.#turn;
  }

  /** Builds a prompt's content. It also drops any structured output that was submitted before this message. */
  #buildContent({ supportsImages }: OpenSession, prompt: Prompt): ContentBlock[] {
    const { images = [], expandableText } = prompt;
    this.#resultTool?.consumeOutput();
    const text = joinParagraphs(prompt.text, this.#resultTool && SUBMIT_RESULT_PROMPT);
    if (expandableText) this.#writer.writeNote(`${this.#label} gets @ and / as text.`);
    if (images.length > 0 && !supportsImages) this.#writer.writeNote(`${this.#label} doesn't support images.`);
    const imageBlocks = images.map(({ type, base64 }) => ({ type: 'image', mimeType: type, data: base64 }) as const);
    // An agent would run a prompt that begins with /, $ or ! as a command of its own, such as /logout.
    const escapedText = /^\s*[/$!]/.test(text) ? `Your task:\n\n${text}` : text;
    return [{ type: 'text', text: escapedText }, ...(supportsImages ? imageBlocks : [])];
  }

  async #sendPrompt(session: OpenSession, turn: Turn, prompt: Prompt): Promise<ProcessOutcome> {
    const request = { sessionId: session.id, prompt: this.#buildContent(session, prompt) };
    const turnResult = await this.#connection.agent.request<TurnResponse>('session/prompt', request).then(
      (response) => ({ response }),
      (error: unknown) => ({ error }),
    );
    if (turn.abortController.signal.aborted) return YIELDED_OUTCOME;
    this.#turn = undefined;
    const outcome = turn.end(turnResult);
    if ('error' in turnResult && this.#connection.isClosed()) {
      const exitReason = await this.#connection.getExitReason();
      return { kind: 'outage', message: `${this.#label} ended unexpectedly: ${exitReason}` };
    }
    return outcome.kind === 'answered' ? { ...outcome, output: this.#resultTool?.consumeOutput() } : outcome;
  }

  async #handlePermissionRequest({ toolCall, options }: RequestPermissionRequest): Promise<RequestPermissionResponse> {
    const turn = this.#turn;
    if (!turn?.isRunning) return CANCELLED_RESPONSE;
    const call = turn.recordPermissionRequest(toolCall);
    const refusal = await evaluatePermission(call, {
      permissions: this.#delegate,
      profile: this.#profile,
      agent: this.#request.agent,
      cwd: this.#launch.cwd,
      signal: turn.abortController.signal,
    });
    if (!turn.isRunning) return CANCELLED_RESPONSE;
    if (refusal) turn.recordRefusal(call, refusal);
    // Only the "once" options are used, because an "always" answer would be saved in the agent's own settings.
    const option = options.find(({ kind }) => kind === (refusal ? 'reject_once' : 'allow_once'));
    return option ? { outcome: { outcome: 'selected', optionId: option.optionId } } : CANCELLED_RESPONSE;
  }

  /** Called periodically, when the control state may have changed, and at each safe point. */
  #superviseTurn(): undefined {
    const [session, turn, control] = [this.#session, this.#turn, this.#getControlState()];
    if (!session) {
      if (control.stop === 'now') this.#forcedOutcome.resolve(YIELDED_OUTCOME);
      if (this.#usage.stopwatch.ms > START_TIMEOUT_MS)
        this.#forcedOutcome.resolve({ kind: 'unstarted', message: 'it did not respond.' });
      return;
    }
    const silenceTimeoutMs = parseDuration(this.#launch.settings.silenceTimeout);
    switch (turn?.decideNextAction(control, { silenceTimeoutMs, canSteer: session.canSteer })) {
      case 'cancel':
        this.#connection.agent.notify('session/cancel', { sessionId: session.id }).catch(() => {});
        break;
      case 'kill':
        this.#forcedOutcome.resolve(YIELDED_OUTCOME);
        break;
      case 'time out':
        this.#forcedOutcome.resolve({
          kind: 'outage',
          message: `${this.#label} was silent for ${formatDuration(silenceTimeoutMs)}.`,
        });
        break;
      case 'steer':
        void this.#abortOnError(() => this.#sendGuidance(session, turn));
    }
  }

  async #sendGuidance(session: OpenSession, turn?: Turn) {
    const message = this.#delegate.takeGuidance(false, false);
    const request = {
      sessionId: session.id,
      prompt: this.#buildContent(session, message),
      _meta: { steering: { idleBehavior: 'promptRequired' } },
    };
    const response = await this.#connection.agent
      .request<{ outcome?: string }>('_session/steering', request)
      .catch(() => undefined);
    if (response?.outcome === 'injected') turn?.recordInjectedMessage(message.id);
    else this.#forcedOutcome.resolve(YIELDED_OUTCOME);
  }

  #getControlState() {
    return this.#delegate.getControlState(this.#usage.unreportedMs);
  }

  /** Terminates the process if `action` throws, so that the agent never continues without being journaled. */
  #abortOnError<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
    return action().catch((error: unknown) => void this.#forcedOutcome.reject(error));
  }
}
