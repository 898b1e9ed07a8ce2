import type {
  SDKAssistantMessageError,
  SDKMessage,
  SDKRateLimitInfo,
  SDKResultMessage,
  TerminalReason,
} from '@anthropic-ai/claude-agent-sdk';
import type { Block, Failure } from '@reins/shared-types';
import { z } from 'zod';
import type { Overage, ProcessOutcome } from '../driver.ts';

/** Maps every way in which Claude Code can end a turn to Reins' action. Reply text is never used. */

type OutcomeRule =
  | { action: 'answer' | 'yield' }
  | { action: 'wait' | 'fresh session'; cause: string }
  | { action: 'fail'; cause: string; reason: Failure['reason'] }
  | { action: 'block'; cause: string; reason: Block['reason']; advice: string };

const createWaitRule = (cause: string): OutcomeRule => ({ action: 'wait', cause });
const createFreshSessionRule = (cause: string): OutcomeRule => ({ action: 'fresh session', cause });

function createFailRule(cause: string, reason: Failure['reason'] = 'error'): OutcomeRule {
  return { action: 'fail', cause, reason };
}

function createBlockRule(reason: Block['reason'], cause: string, advice = 'Fix the cause, then resume.'): OutcomeRule {
  return { action: 'block', reason, cause, advice };
}

const AUTH_FAILURE_RULE = createBlockRule(
  'credentials',
  'The credentials were refused.',
  'Fix the credentials, then resume from a Reins process that has them.',
);
const NO_CREDIT_RULE = createBlockRule(
  'credit',
  'The account has no credit, is on hold, or has reached its spend limit.',
  'Add credit, then resume.',
);
const BAD_REQUEST_RULE = createBlockRule(
  'error',
  "Claude's service refused the request.",
  'Fix the cause and resume, or rewind to start a fresh session.',
);
const TLS_ERROR_RULE = createBlockRule('outage', "Claude's service can't be reached because of a TLS error.");
const INVALID_OUTPUT_RULE = createFailRule("The output didn't match its schema.", 'output');
const MODEL_REFUSAL_RULE = createFreshSessionRule('The model declined to continue.');
const CONTEXT_OVERFLOW_RULE = createFreshSessionRule('The conversation is too long for the model.');
const SANDBOX_UNAVAILABLE_RULE = createBlockRule(
  'error',
  "Claude Code's sandbox can't start.",
  'On Linux, install bubblewrap and socat (apt install bubblewrap socat), then resume.',
);

/** The rule for each terminal reason. `see the error` defers to `RULE_BY_ERROR`. */
const RULE_BY_TERMINAL_REASON: Record<TerminalReason, OutcomeRule | 'from-error'> = {
  completed: { action: 'answer' },
  // A user's Stop hook ended the turn after the answer.
  stop_hook_prevented: { action: 'answer' },
  hook_stopped: { action: 'yield' },
  aborted_streaming: { action: 'yield' },
  aborted_tools: { action: 'yield' },
  budget_exhausted: { action: 'yield' },
  api_error: 'from-error',
  model_error: 'from-error',
  turn_setup_failed: createWaitRule('Claude Code could not begin the turn.'),
  five_hour_line_reached: createWaitRule("The plan's usage limit is reached."),
  blocking_limit: CONTEXT_OVERFLOW_RULE,
  prompt_too_long: CONTEXT_OVERFLOW_RULE,
  rapid_refill_breaker: createFreshSessionRule('The context window filled again each time that it was summarised.'),
  image_error: createFreshSessionRule('The conversation contains an image or a file that the model rejects.'),
  conversation_ended: createFreshSessionRule('The model ended the conversation.'),
  malformed_tool_use_exhausted: createFreshSessionRule("The model's tool calls could not be parsed."),
  tool_deferred: createFailRule('A hook deferred a tool call.'),
  tool_deferred_unavailable: createFreshSessionRule('A hook deferred a call to a tool that is no longer available.'),
  max_turns: createFailRule("The turn reached Claude Code's own limit of replies.", 'turns'),
  background_requested: createFailRule('The turn was sent to the background.'),
  structured_output_retry_exhausted: INVALID_OUTPUT_RULE,
};

const RULE_BY_ERROR: Record<SDKAssistantMessageError, OutcomeRule | 'see the status'> = {
  authentication_failed: AUTH_FAILURE_RULE,
  cloud_credential_error: AUTH_FAILURE_RULE,
  oauth_org_not_allowed: AUTH_FAILURE_RULE,
  verification_required: AUTH_FAILURE_RULE,
  billing_error: NO_CREDIT_RULE,
  account_on_hold: NO_CREDIT_RULE,
  model_not_found: createBlockRule(
    'model',
    "The model doesn't exist, or this account can't use it.",
    'Resume with another model.',
  ),
  max_output_tokens: createFailRule('A reply was too long, several times in a row.'),
  rate_limit: 'see the status',
  overloaded: 'see the status',
  server_error: 'see the status',
  invalid_request: 'see the status',
  unknown: 'see the status',
};

/** The details of an API error, which arrive before the corresponding result message. */
export interface ApiErrorDetails {
  error?: SDKAssistantMessageError;
  /** Claude Code's more specific error code. */
  code?: string;
  status?: number | null;
  /** When a plan's usage limit resets, in seconds. */
  resetsAt?: number;
}

/** Missing from the SDK's message type. */
const errorCodeSchema = z.object({ api_error: z.string().optional() }).catch({});

export function updateApiErrorDetails(details: ApiErrorDetails, message: SDKMessage): ApiErrorDetails {
  if (message.type === 'assistant' && message.parent_tool_use_id === null)
    return message.error ? { ...details, error: message.error, code: errorCodeSchema.parse(message).api_error } : {};
  if (message.type !== 'rate_limit_event') return details;
  const { status, resetsAt, isUsingOverage } = message.rate_limit_info;
  return { ...details, resetsAt: status === 'rejected' && !isUsingOverage ? resetsAt : undefined };
}

export function readOverage({ isUsingOverage, resetsAt, rateLimitType }: SDKRateLimitInfo): Overage | undefined {
  if (!isUsingOverage) return undefined;
  return { resetsAt: resetsAt && resetsAt * 1000, isPerModel: rateLimitType?.startsWith('seven_day_') ?? false };
}

function getApiErrorRule({ error = 'unknown', code, status }: ApiErrorDetails, errorText: string): OutcomeRule {
  const errorRule = RULE_BY_ERROR[error];
  if (errorRule !== 'see the status') return errorRule;
  if (code?.startsWith('tls_')) return TLS_ERROR_RULE;
  if (!status)
    return error === 'invalid_request' ? BAD_REQUEST_RULE : createWaitRule("Claude's service can't be reached.");
  if (status === 429) return createWaitRule("Claude's service is limiting requests (429).");
  if (status === 408 || status >= 500) return createWaitRule(`Claude's service is overloaded or failing (${status}).`);
  // The API distinguishes a spend limit from other bad requests only in the message text. Both block the run.
  return status === 402 || /usage limit|spend limit/i.test(errorText) ? NO_CREDIT_RULE : BAD_REQUEST_RULE;
}

function applyRule(rule: OutcomeRule, errorText: string): ProcessOutcome {
  if (!('cause' in rule)) return { kind: 'yielded' };
  const errorSuffix = errorText && ` Claude Code says: ${errorText.replace(/\s+/g, ' ').replace(/\.? ?$/, '.')}`;
  const message = rule.cause + errorSuffix;
  switch (rule.action) {
    case 'wait':
      return { kind: 'outage', message };
    case 'fresh session':
      return { kind: 'unresumable', message };
    case 'fail':
      return { kind: 'failed', failure: { reason: rule.reason, message } };
    case 'block':
      return { kind: 'refused', reason: rule.reason, message: `${message} ${rule.advice}` };
  }
}

export const classifyApiError = (details: ApiErrorDetails, errorText = ''): ProcessOutcome =>
  details.resetsAt
    ? { kind: 'usage-limit', until: details.resetsAt * 1000 }
    : applyRule(getApiErrorRule(details, errorText), errorText);

/**
 * Classifies a turn by its `result` message. `subtype: 'success'` doesn't imply success, because an API error and an
 * interrupted turn have it too. `text` is the complete answer.
 */
export function classifyTurnResult(result: SDKResultMessage, details: ApiErrorDetails, text: string): ProcessOutcome {
  // A later Claude Code version may add terminal reasons that the table lacks. Such a turn counts as failed.
  const rule =
    RULE_BY_TERMINAL_REASON[result.terminal_reason ?? 'completed'] ??
    createFailRule(`The turn ended with "${result.terminal_reason}".`);
  const isDecidedByTerminalReason = rule !== 'from-error' && rule.action !== 'answer';
  if (result.subtype !== 'success')
    return isDecidedByTerminalReason ? applyRule(rule, result.errors.join(' ')) : classifyFailure(result);
  const errorText = result.is_error ? result.result : '';
  if (isDecidedByTerminalReason) return applyRule(rule, errorText);
  if (result.stop_reason === 'refusal') return applyRule(MODEL_REFUSAL_RULE, errorText);
  if (result.is_error || rule === 'from-error')
    return classifyApiError({ ...details, status: result.api_error_status }, errorText);
  if (result.num_turns === 0)
    return applyRule(createFailRule('A hook blocked the prompt before it reached the model.'), '');
  const output = result.structured_output;
  return { kind: 'answered', text: output === undefined ? text || result.result : result.result, output };
}

function classifyFailure(result: Exclude<SDKResultMessage, { subtype: 'success' }>): ProcessOutcome {
  const { subtype, errors, startup_failure_reason: startupFailureReason, num_turns } = result;
  const message = errors.join(' ') || subtype;
  if (subtype === 'error_max_budget_usd') return { kind: 'yielded' };
  if (subtype === 'error_max_structured_output_retries') return applyRule(INVALID_OUTPUT_RULE, message);
  if (startupFailureReason === 'sandbox_required_unavailable') return applyRule(SANDBOX_UNAVAILABLE_RULE, '');
  if (startupFailureReason && startupFailureReason !== 'resume_target_not_found')
    return applyRule(createBlockRule('error', "Claude Code won't start."), message);
  return startupFailureReason || num_turns === 0
    ? { kind: 'unstarted', message }
    : applyRule(createWaitRule('Claude Code failed.'), message);
}
