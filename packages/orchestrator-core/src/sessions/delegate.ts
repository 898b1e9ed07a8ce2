import { type AgentPlan, getTextToExpand, listPendingGuidance } from '@reins/shared-types';
import type { AgentDelegate, ControlState } from '../agents/driver.ts';
import type { Stopwatch } from '../common/clock.ts';
import type { Context } from '../context/context.ts';
import { createEditGuard } from '../guards/edit-guard.ts';
import { askUser, denyRequest } from '../guards/permission-requests.ts';
import { getPushDenialReason } from '../guards/push-check.ts';
import type { ToolCallWatcher } from '../guards/tool-call-watcher.ts';
import { redactDeep } from '../secrets/redactor.ts';
import { composeMessageWithGuidance, markDelivered } from './guidance.ts';
import { trackOverage } from './overage.ts';
import { GUIDED_TURN_PROMPT, REPEAT_RESULT_PROMPT } from './prompts.ts';

/** Connects an agent process to the phase that it works for. */
export async function createAgentDelegate(
  context: Context,
  agent: AgentPlan,
  sessionId: string,
  agentName: string,
  toolCallWatcher: ToolCallWatcher,
): Promise<AgentDelegate> {
  const { log, path, clock, limits, workspace } = context;
  const overage = trackOverage(context, agent, agentName);

  function getStopSignal(unreportedMs: number): ControlState['stop'] {
    const interruption = context.getInterruption();
    const { turns, workedMs } = context.attempt;
    if (interruption === 'now' || workedMs + unreportedMs >= agent.timeoutMs) return 'now';
    return interruption || turns >= agent.maxTurns || limits.shares.getRemainingUsd(context) <= 0 || overage.isBlocked()
      ? 'safe'
      : undefined;
  }

  function getGuidanceSignal(): ControlState {
    const guidance = listPendingGuidance(context.run, path);
    if (guidance.length === 0) return {};
    return { guidance: guidance.some(({ now }) => now) ? 'now' : 'safe', needsNewTurn: guidance.some(getTextToExpand) };
  }

  // Several permission requests can be pending at once.
  let pendingRequestCount = 0;
  let waitStopwatch: Stopwatch | undefined;
  let waitedMs = 0;
  const ask: AgentDelegate['ask'] = (request, signal) => {
    if (pendingRequestCount++ === 0) waitStopwatch = clock.stopwatch();
    return askUser(context, request, signal).finally(() => {
      if (--pendingRequestCount > 0) return;
      waitStopwatch?.stop();
      waitedMs += waitStopwatch?.ms ?? 0;
      waitStopwatch = undefined;
    });
  };

  return {
    clock,
    ask,
    getWaitedMs: () => waitedMs + (waitStopwatch?.ms ?? 0),
    recordSteps: (steps) => context.record({ type: 'steps.listed', steps: redactDeep(steps, log.mask) }),
    write(body) {
      const position = context.write(body);
      toolCallWatcher.observeEntry(position, body);
      return position;
    },
    rewrite(position, body) {
      log.rewrite(position, body);
      toolCallWatcher.observeEntry(position, body);
    },
    findDenialReason: (call) => getPushDenialReason(context, call),
    beginCall: toolCallWatcher.beginCall,
    endCall: toolCallWatcher.endCall,
    setDraft: (text) => log.setDraft(path, text),
    waitUntil: (predicate) => log.waitUntil(predicate),
    getControlState: (unreportedMs) => ({ stop: getStopSignal(unreportedMs), ...getGuidanceSignal() }),
    isInWorktree: workspace.worktree !== undefined,
    checkEditPermission: await createEditGuard(context, agent),
    deny: (request, reason) => denyRequest(context, request, reason),
    takeGuidance(hasAnswered, startsTurn = getGuidanceSignal().needsNewTurn) {
      const midTaskPrompt = startsTurn ? GUIDED_TURN_PROMPT : '';
      const text = hasAnswered ? REPEAT_RESULT_PROMPT : midTaskPrompt;
      return composeMessageWithGuidance(context, sessionId, { text });
    },
    markDelivered: (messageId) => markDelivered(context, messageId),
    // Incurred cost must be journaled, even if the write has to be deferred.
    reportUsage: (usageReport) => log.writeOrDefer(() => context.record({ type: 'session.spent', ...usageReport })),
    reportOverage: overage.report,
    reportCredential(credential) {
      if (context.run.credential || context.run.spec.demo) return;
      context.record({ type: 'credentials.found', credential });
      context.writeNote(`This session is billed to ${credential}.`);
    },
  };
}
