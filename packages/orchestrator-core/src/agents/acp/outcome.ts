import type { PromptResponse, SessionUpdate } from '@agentclientprotocol/sdk/unstable';
import { type Block, getAgentLabel, getErrorMessage } from '@reins/shared-types';
import { z } from 'zod';
import type { ProcessOutcome } from '../driver.ts';
import type { Profile } from './profiles.ts';

/** Classifies outages, usage limits and authentication failures by a message's structure, never by reply text. */

/** The agent cannot do what the phase requires. `message` is displayed after the agent's label. */
export class AgentRefusalError extends Error {
  readonly reason: Block['reason'];

  constructor(reason: Block['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

export interface ModelFailure {
  /** An HTTP status. */
  status?: number;
  /** The agent's name for the error. */
  name?: string;
  /** Whether the turn has failed, regardless of its reported stop reason. */
  isFatal?: boolean;
}

const AUTH_REQUIRED_CODE = -32000;
const QUOTA_EXCEEDED_CODE = -32003;
const toOptionalSchema = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
/** An error name, or an object with that name as its only key. */
const codexErrorInfoSchema = z.union([
  z.string().transform((name): ModelFailure => ({ name })),
  z.record(z.string(), z.object({ httpStatusCode: z.int().nullish() })).transform(
    (errorInfo): ModelFailure => ({
      name: Object.keys(errorInfo)[0],
      status: Object.values(errorInfo)[0]?.httpStatusCode ?? undefined,
    }),
  ),
]);
const codexMetaSchema = z.object({
  error: toOptionalSchema(z.object({ codexErrorInfo: toOptionalSchema(codexErrorInfoSchema) })),
  threadStatus: toOptionalSchema(z.object({ type: z.string() })),
});
const errorSchema = z
  .object({
    code: toOptionalSchema(z.number()),
    data: toOptionalSchema(
      z.object({ codexErrorInfo: toOptionalSchema(codexErrorInfoSchema), errorName: toOptionalSchema(z.string()) }),
    ),
  })
  .catch({});

const parseCodexMeta = ({ sessionUpdate, _meta }: SessionUpdate) =>
  sessionUpdate === 'session_info_update' ? codexMetaSchema.safeParse(_meta?.codex).data : undefined;
export const getThreadStatus = (update: SessionUpdate) => parseCodexMeta(update)?.threadStatus?.type;

/** Reads a failure from a session update. Before 2.16, codex-acp reports it only there, and the prompt succeeds. */
export function parseUpdateFailure(update: SessionUpdate): ModelFailure | undefined {
  if (getThreadStatus(update) === 'systemError') return { isFatal: true };
  const error = parseCodexMeta(update)?.error;
  return error && (error.codexErrorInfo ?? {});
}

/** The provider's message is the only detail of OpenCode's API errors. Most such failures are permanent. */
const API_ERROR_PATTERNS: [RegExp, ModelFailure][] = [
  [/authenticat|unauthori[sz]ed|api[ _-]?key|credential/i, { status: 401 }],
  [/usage[ _]limit|quota|credit/i, { name: 'usageLimitExceeded' }],
  [/rate[ _]limit|overloaded|time[d ]*out|connect|unavailable|internal server/i, {}],
];

export function parseErrorFailure(error: unknown): ModelFailure {
  const { code, data } = errorSchema.parse(error);
  if (code === AUTH_REQUIRED_CODE) return { status: 401 };
  if (code === QUOTA_EXCEEDED_CODE) return { name: 'usageLimitExceeded' };
  // Gemini CLI stops retrying a 429 only when a quota is exhausted.
  if (code && code >= 400) return code === 429 ? { name: 'usageLimitExceeded' } : { status: code };
  if (data?.errorName !== 'APIError') return data?.codexErrorInfo ?? { name: data?.errorName };
  return API_ERROR_PATTERNS.find(([pattern]) => pattern.test(getErrorMessage(error)))?.[1] ?? { status: 400 };
}

const STATUS_BY_NAME = new Map([
  ['unauthorized', 401],
  ['ProviderAuthError', 401],
  ['badRequest', 400],
]);
const CONTEXT_OVERFLOW_ERRORS = ['contextWindowExceeded', 'ContextOverflowError'];

/** The outcome of a turn that ended without an error. */
export function classifyResponse({ stopReason }: PromptResponse, text: string): ProcessOutcome {
  if (stopReason === 'end_turn') return { kind: 'answered', text, output: undefined };
  if (stopReason === 'refusal') return { kind: 'unresumable', message: 'The model declined to continue.' };
  const reason = stopReason === 'max_turn_requests' ? 'turns' : 'error';
  return { kind: 'failed', failure: { reason, message: `The turn ended with "${stopReason}".` } };
}

export function classifyModelFailure(profile: Profile, failure: ModelFailure, error: unknown): ProcessOutcome {
  const label = getAgentLabel(profile.name);
  if (error instanceof AgentRefusalError)
    return { kind: 'refused', reason: error.reason, message: `${label} ${error.message}` };
  const { name = '', status = STATUS_BY_NAME.get(name) } = failure;
  const errorText = getErrorMessage(error)
    .replace(/^Internal error:? ?/, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 500);
  const appendErrorText = (cause: string) =>
    errorText ? `${cause} It says: ${errorText.replace(/\.?$/, '.')}` : cause;
  const createRefusal = (reason: Block['reason'], cause: string, advice: string): ProcessOutcome => ({
    kind: 'refused',
    reason,
    message: `${appendErrorText(cause)} ${advice}`,
  });
  if (name === 'usageLimitExceeded')
    return { kind: 'usage-limit', message: appendErrorText(`${label} has hit its usage limit.`) };
  if (CONTEXT_OVERFLOW_ERRORS.includes(name))
    return { kind: 'unresumable', message: 'The conversation is too long for the model.' };
  if (status === 401 || status === 403)
    return createRefusal('credentials', `${label}'s login was refused.`, `${profile.loginInstructions}, then resume.`);
  if (status === 402) return createRefusal('credit', `${label}'s account has no credit.`, 'Add credit, then resume.');
  if (status === 404) return createRefusal('model', `${label} can't find its model.`, 'Resume with another model.');
  if (status && status < 500 && status !== 408 && status !== 429)
    return createRefusal(
      'error',
      `${label}'s service refused the request.`,
      'Fix the cause and resume, or rewind to start a fresh session.',
    );
  return { kind: 'outage', message: appendErrorText(`${label}'s model call failed${status ? ` (${status})` : ''}.`) };
}
