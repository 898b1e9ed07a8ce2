import {
  type AgentPlan,
  DEFAULT_AGENT,
  type Failure,
  formatDuration,
  getAgentLabel,
  joinParagraphs,
  type Session,
  type UserMessage,
} from '@reins/shared-types';
import { findIncompatibility } from '../agents/capabilities.ts';
import type { AgentDriver, MessageImage } from '../agents/driver.ts';
import { chooseAgent } from '../agents/model.ts';
import { type Context, hasChangedFiles } from '../context/context.ts';
import { HaltError } from '../context/halt.ts';
import { performWait } from '../context/waits.ts';
import { type InitialPrompt, runAgentProcess } from './agent-process.ts';
import { AgentSelector } from './fallback.ts';
import { hasGuidance, reconcileGuidance } from './guidance.ts';
import { getExtraContent, getGoalExtraContent, joinContent } from './message-content.ts';
import { waitAfterOutage, waitForUsageLimitReset } from './outage.ts';
import { getBilling, getOverageResetTime, OVERAGE_MESSAGE, waitForOverageReset } from './overage.ts';
import { buildRestartPrompt, REPEAT_RESULT_PROMPT, RESUME_PROMPT } from './prompts.ts';
import { withBlockingCount } from './reviewer.ts';

export interface AttemptPrompt {
  /** The complete task, for a session with no history. */
  task: string;
  /** Additional text for this attempt, such as why the previous one failed. */
  feedback?: string;
  /** Screenshots of the pages that failed a check. */
  screenshots?: MessageImage[];
  /** The follow-up that the task is about. Without one, it is about the run's goal. */
  userMessage?: UserMessage;
  /** Another phase's session to resume, and the task text for that session. */
  continuation?: { session: Session; task: string };
}

/**
 * Runs the agent's part of an attempt. It restarts the process after pauses, limits and outages, until the agent has
 * answered and no guidance is pending. Resolves to a failure if the attempt fails.
 */
export async function runAgentTurns(
  context: Context,
  agent: AgentPlan,
  prompt: AttemptPrompt,
): Promise<Failure | undefined> {
  let abandonedSession: Session | undefined;
  const agentSelector = new AgentSelector(chooseAgent(context, agent), agent.fallback, context.phase.session?.agent);
  // A crash interrupted this wait. The loop resumes a wait for an overage reset by itself.
  const { wait } = context.phase;
  if (wait?.message === OVERAGE_MESSAGE) context.record({ type: 'wait.ended' });
  else if (wait) await performWait(context, wait);

  for (;;) {
    const { answer, turns, workedMs } = context.attempt;
    if (answer !== undefined && !hasGuidance(context)) return undefined;
    if (turns >= agent.maxTurns)
      return { reason: 'turns', message: `The attempt ran out of turns (${agent.maxTurns}).` };
    if (workedMs >= agent.timeoutMs)
      return { reason: 'timeout', message: `The attempt ran out of time (${formatDuration(agent.timeoutMs)}).` };
    context.throwIfInterrupted();

    const name = agentSelector.currentAgent;
    const driver = requireDriver(context, name, agent);
    const initialPrompt = await buildInitialPrompt(context, driver, prompt, abandonedSession);
    const overageResetTime = getOverageResetTime(context, getBilling(context, agent, name));
    const { result, violation } = overageResetTime
      ? { result: { kind: 'usage-limit', until: overageResetTime, isOverage: true } as const, violation: undefined }
      : await runAgentProcess(context, agent, driver, initialPrompt);
    if (violation) return violation;
    const outcome = agentSelector.handleOutcome(result);
    if (!outcome) {
      const reason = result.kind === 'refused' ? result.message : `${getAgentLabel(name)} has hit its usage limit.`;
      context.writeNote(`${reason} ${getAgentLabel(agentSelector.currentAgent)} takes over.`, 'warning');
      continue;
    }
    switch (outcome.kind) {
      case 'answered':
        if (agent.output && outcome.output === undefined)
          return { reason: 'output', message: 'The attempt ended without its structured output.' };
        if (!agent.output && !outcome.text.trim() && (agent.readOnly || !(await hasChangedFiles(context))))
          return { reason: 'empty', message: `${getAgentLabel(name)}'s final reply was empty.` };
        context.log.transaction(() => {
          const output = agent.reviews ? withBlockingCount(outcome.output) : outcome.output;
          const answer = context.log.saveResult(context.path, { text: outcome.text, output });
          context.record({ type: 'attempt.answered', answer });
        });
        break;
      case 'yielded':
        break;
      case 'unresumable': {
        const message = context.log.mask(outcome.message);
        // An attempt gets one new session. Otherwise a task that fits in no session would loop forever.
        const hasRestarted = context.attempt.hasAbandonedSession;
        context.record({ type: 'session.abandoned', message });
        if (hasRestarted) return { reason: 'error', message };
        context.writeNote(`${message} A fresh session takes over.`, 'warning');
        break;
      }
      case 'failed':
        return { ...outcome.failure, message: context.log.mask(outcome.failure.message) };
      case 'refused': {
        const { kind: _, ...block } = outcome;
        throw new HaltError({ ...block, path: context.path });
      }
      case 'usage-limit':
        if (outcome.isOverage)
          await waitForOverageReset(context, getBilling(context, agent, agentSelector.currentAgent), outcome.until);
        else await waitForUsageLimitReset(context, outcome.until, outcome.message);
        break;
      case 'unstarted':
        if (initialPrompt.sessionToResume && !abandonedSession) abandonedSession = initialPrompt.sessionToResume;
        else await waitAfterOutage(context, `${getProgramLabel(name)} failed to start: ${outcome.message}`);
        break;
      case 'outage':
        await waitAfterOutage(context, outcome.message, outcome.retryAfterMs);
    }
  }
}

const getProgramLabel = (name: string) => (name === DEFAULT_AGENT ? 'Claude Code' : getAgentLabel(name));

/**
 * The agent's driver. It blocks the phase if the agent is missing or lacks an option. That was checked when the run
 * started, but not for sessions that are added later, and an agent can be uninstalled.
 */
function requireDriver(context: Context, name: string, agent: AgentPlan): AgentDriver {
  const driver = context.agents.requireDriver(name);
  const reason = findIncompatibility(driver, agent, context.env);
  if (reason) throw context.createBlockError('error', reason);
  return driver;
}

/** Builds the first message, based on the messages that the agent has actually saved for the session. */
async function buildInitialPrompt(
  context: Context,
  driver: AgentDriver,
  { task, feedback, screenshots, continuation, userMessage }: AttemptPrompt,
  abandonedSession?: Session,
): Promise<InitialPrompt> {
  const { session = continuation?.session, attempts } = context.phase;
  const isSameAgent = session?.agent === driver.name;
  const canResume = isSameAgent && !session.deadEnd && session.id !== abandonedSession?.id;
  const savedMessageIds = canResume ? await driver.readSavedMessageIds(context.env, session.id) : new Set<string>();
  if (session) reconcileGuidance(context, session.id, savedMessageIds);

  if (savedMessageIds.size === 0) {
    const hasPreviousTurns = attempts.some(({ turns }) => turns > 0);
    if ((hasPreviousTurns || userMessage) && isSameAgent && !session.deadEnd)
      context.writeNote('The session could not be resumed. A fresh one takes over.', 'warning');
    return {
      text: joinParagraphs(task, (hasPreviousTurns || session?.deadEnd) && buildRestartPrompt(context.phase), feedback),
      extraContent: joinContent(
        { text: '', images: screenshots },
        userMessage ? getExtraContent(context, userMessage) : getGoalExtraContent(context, task),
      ),
      isTaskPrompt: true,
    };
  }
  const { briefId = '', answer } = context.attempt;
  if (!savedMessageIds.has(briefId)) {
    // A session that another phase started may not have received this phase's task, even after a first attempt.
    const hasTask = attempts.some((attempt) => savedMessageIds.has(attempt.briefId ?? '')) || !continuation;
    const text = hasTask ? (feedback ?? task) : joinParagraphs(continuation.task, feedback);
    const extraContent = joinContent(
      { text: '', images: screenshots },
      userMessage && !hasTask ? getExtraContent(context, userMessage) : { text: '' },
    );
    return {
      sessionToResume: session,
      text,
      extraContent,
      isTaskPrompt: true,
      isInTranscript: userMessage && !feedback,
    };
  }
  const text = answer === undefined ? RESUME_PROMPT : REPEAT_RESULT_PROMPT;
  return { sessionToResume: session, text, isTaskPrompt: false };
}
