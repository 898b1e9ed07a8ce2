import { randomUUID } from 'node:crypto';
import { type AgentRequest, type AgentRequestReply, type Denial, parseDuration } from '@reins/shared-types';
import type { PermissionRequest, Refusal } from '../agents/driver.ts';
import { isPathInside } from '../common/paths.ts';
import { type Context, getActiveAgentLabel } from '../context/context.ts';
import { redactDeep } from '../secrets/redactor.ts';
import { resolveRealPath } from './edit-guard.ts';

const MAX_DIFF_LENGTH = 20_000;

/** Records in the journal that a tool call or a question was denied, and returns the message for the agent. */
export function denyRequest(
  context: Context,
  request: PermissionRequest,
  reason: string,
  denial: Denial = 'forbidden',
): Refusal {
  const { tool, subject, questions } = request;
  const maskedSubject = context.log.mask(questions?.map(({ question }) => question).join(' ') || subject).slice(0, 300);
  const isUnanswered = (questions && denial !== 'left to the agent') || undefined;
  context.record({ type: 'tool.denied', tool, subject: maskedSubject, reason, unanswered: isUnanswered });
  return { message: questions ? `No answer: ${reason}.` : `Refused: ${reason}.`, denial };
}

/** Returns the diff of a requested edit, and whether its file is in the workspace, the user's checkout or elsewhere. */
function describeEdit({ workspace, run }: Context, { edit }: PermissionRequest): AgentRequest['edit'] {
  if (!edit) return undefined;
  const isEditInside = (directory: string) => isPathInside(resolveRealPath(edit.file), resolveRealPath(directory));
  const externalLocation = isEditInside(run.spec.repository) ? 'checkout' : 'elsewhere';
  const diff =
    edit.diff.length > MAX_DIFF_LENGTH ? `${edit.diff.slice(0, MAX_DIFF_LENGTH).toWellFormed()}\n…` : edit.diff;
  return { diff, place: isEditInside(workspace.root) ? 'run' : externalLocation };
}

/** Sends a permission request or a question to the user. It is denied if there is no reply. */
export async function askUser(
  context: Context,
  request: PermissionRequest,
  signal: AbortSignal,
): Promise<AgentRequestReply | Refusal> {
  const denyWithAdvice = (denial: Denial, reason: string): Refusal => {
    const { message } = denyRequest(context, request, reason, denial);
    const advice = `Go on ${request.questions ? '' : 'without it, '}by your own best judgement.`;
    return { denial, message: [message, request.warning, advice].filter(Boolean).join('\n') };
  };
  const edit = describeEdit(context, request);
  function allowRequest(reply: AgentRequestReply): AgentRequestReply {
    if (edit?.place !== 'checkout') return reply;
    const message = `You let ${getActiveAgentLabel(context)} edit ${request.subject}, in your own checkout. That edit is not on the run's branch.`;
    context.writeNote(message);
    return reply;
  }
  if (request.grant && context.run.allowedGrants.includes(request.grant)) return allowRequest({ decision: 'run' });
  if (!context.isAttended) return denyWithAdvice('unattended', 'nobody is there to ask');

  const { askTimeout } = context.getSettings();
  const { log, clock } = context;
  const expiresAt = clock.now() + parseDuration(askTimeout);
  const redactedRequest = redactDeep({ ...request, edit }, log.mask);
  const ask = { ...redactedRequest, grant: request.grant, id: randomUUID(), path: context.path, expiresAt };
  const getReply = () => context.run.agentRequests.find(({ id }) => id === ask.id)?.reply;
  context.record({ type: 'ask.opened', ask });
  await log.waitUntil(() => getReply() || clock.now() >= expiresAt || signal.aborted || context.getInterruption());
  const userReply = getReply();
  context.record({ type: 'ask.closed', id: ask.id });

  if (userReply && userReply.decision !== 'deny') return allowRequest(userReply);
  if (userReply && request.questions) return denyWithAdvice('left to the agent', 'the person leaves the choice to you');
  if (userReply) return denyWithAdvice('denied', 'the person said no');
  if (clock.now() >= expiresAt) return denyWithAdvice('timeout', `nobody answered in ${askTimeout}`);
  return { message: 'The session was paused before anyone answered. Try again when it goes on.' };
}
