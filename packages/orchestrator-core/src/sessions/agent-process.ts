import { randomUUID } from 'node:crypto';
import { type AgentPlan, DEFAULT_AGENT, type Session, ZERO_USAGE } from '@reins/shared-types';
import { getWithheldCredentials } from '../agents/credentials.ts';
import type { AgentDriver, AgentMessage, ProcessOutcome } from '../agents/driver.ts';
import { chooseModel } from '../agents/model.ts';
import type { Context } from '../context/context.ts';
import { withFileGuards } from '../guards/file-guards.ts';
import { ToolCallWatcher } from '../guards/tool-call-watcher.ts';
import { MIN_SHARE_USD } from '../limits/budget-shares.ts';
import { runWhenAdmitted } from './admission.ts';
import { createAgentDelegate } from './delegate.ts';
import { composeMessageWithGuidance } from './guidance.ts';
import { joinContent, type MessageContent } from './message-content.ts';

export interface InitialPrompt {
  /** The session to resume. Without one, a fresh session starts. */
  sessionToResume?: Session;
  text: string;
  /** Content that is sent with `text`, but not shown in the transcript. */
  extraContent?: MessageContent;
  /** Whether `text` only wraps a message that the transcript already shows. */
  isInTranscript?: boolean;
  /** Whether `text` contains the attempt's task, rather than only an instruction to continue. */
  isTaskPrompt: boolean;
}

/** Runs one agent process: admitted under the limits, journaled before it starts, and guarded. */
export async function runAgentProcess(
  context: Context,
  agent: AgentPlan,
  driver: AgentDriver,
  initialPrompt: InitialPrompt,
) {
  const { sessionToResume, text, extraContent = { text: '' }, isTaskPrompt, isInTranscript } = initialPrompt;
  const { limits, clock, workspace, env } = context;
  const session = sessionToResume ?? {
    id: randomUUID(),
    agent: driver.name,
    startedAt: clock.now(),
    total: ZERO_USAGE,
  };
  const toolCallWatcher = new ToolCallWatcher(context);
  const delegate = await createAgentDelegate(context, agent, session.id, driver.name, toolCallWatcher);
  // A loop's iteration counts toward the hourly limit also when it continues the session of the one before.
  const isCounted = !sessionToResume || !context.phase.session;

  function recordStart() {
    const message = composeMessageWithGuidance(context, session.id, joinContent({ text }, extraContent));
    const model = chooseModel(context, agent, driver.name);
    const briefId = isTaskPrompt ? message.id : undefined;
    context.record({ type: 'session.started', session, model, fresh: !sessionToResume, counted: isCounted, briefId });
    if (isTaskPrompt && !isInTranscript) context.write({ kind: 'prompt', text });
    return () => withFileGuards(context, agent, () => runDriver(message, model));
  }

  async function runDriver(message: AgentMessage, model: string): Promise<ProcessOutcome> {
    const launch = {
      cwd: workspace.workdir,
      env,
      withheldCredentials: getWithheldCredentials(context.host, env),
      settings: context.getSettings(),
      scope: context.createScope(),
    };
    const request = {
      sessionId: session.id,
      shouldResume: sessionToResume !== undefined,
      agent,
      model,
      initialMessage: message,
      checkout: workspace.worktree && { root: context.run.spec.repository, project: context.run.spec.project },
      budgetUsd: limits.getAllowance(context).usd,
      shareUsd: Math.max(limits.shares.getRemainingUsd(context), MIN_SHARE_USD),
      recordedTotal: session.total,
      steps: context.phase.steps ?? [],
      credential: context.run.credential,
    };
    const outcome = await toolCallWatcher.watchProcess(driver.name === DEFAULT_AGENT, () =>
      driver.run(launch, request, delegate),
    );
    // Recorded while the slot is still held, so that the next queued session sees it.
    if (outcome.kind === 'refused' && !agent.fallback && ['credentials', 'credit'].includes(outcome.reason))
      context.record({ type: 'credentials.refused', agent: driver.name });
    return outcome;
  }

  return runWhenAdmitted(context, { agent: driver.name, isCounted, recordStart });
}
