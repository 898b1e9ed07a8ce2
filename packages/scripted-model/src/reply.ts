import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Conversation, ToolCall } from './conversation.ts';

export interface Answer {
  /** The reply's text. With tool calls it is sent as a thinking block, if the request's `thinking` is `updates`. */
  text?: string;
  calls?: ToolCall[];
  /** The token usage to report, from which Claude Code computes the cost. */
  tokens?: { input: number; output: number; cacheRead?: number; cacheWrite?: number };
  /** Milliseconds between words. */
  wordDelayMs?: number;
  /** Replaces `text`: each chunk is sent as it is yielded. An empty chunk is sent as a ping. */
  words?: AsyncIterable<string>;
  stop?: 'max_tokens' | 'refusal';
  /**
   * `drop` closes the connection and `silence` stops sending, both in the middle of the text. `error` sends an error
   * event after the text.
   */
  fault?: 'drop' | 'silence' | 'error';
  /** Additional response headers, such as those that report a subscription's limits. */
  headers?: Record<string, string>;
}

export interface ApiError {
  status: number;
  type: string;
  message?: string;
  headers?: Record<string, string>;
}

export type Reply = Answer | ApiError;

/** Claude Code prices this usage at $0.003 for Sonnet. */
const DEFAULT_TOKENS = { input: 700, cacheRead: 3500, cacheWrite: 100, output: 100 };

const createId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const splitInHalf = (text: string) => {
  const characters = [...text];
  return [characters.splice(0, characters.length / 2).join(''), characters.join('')].filter(Boolean);
};

export function sendApiError(response: ServerResponse, { status, type, message = type, headers }: ApiError) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify({ type: 'error', error: { type, message } }));
}

/** Builds a message without its content. */
function createMessageEnvelope(model: string, { tokens = DEFAULT_TOKENS, calls = [], stop }: Answer) {
  const usage = {
    input_tokens: tokens.input,
    cache_read_input_tokens: tokens.cacheRead ?? 0,
    cache_creation_input_tokens: tokens.cacheWrite ?? 0,
    output_tokens: tokens.output,
  };
  const stop_reason = stop ?? (calls.length > 0 ? 'tool_use' : 'end_turn');
  return { id: createId('msg'), type: 'message', role: 'assistant', model, stop_reason, usage };
}

/**
 * Sends `answer` without streaming, which Claude Code requests after a stream has failed. Returns whether it was sent.
 */
export function sendJsonAnswer(response: ServerResponse, { model }: Conversation, answer: Answer): boolean {
  const { text, calls = [], fault } = answer;
  if (fault === 'drop') response.socket?.end();
  if (fault === 'error') sendApiError(response, { status: 529, type: 'overloaded_error' });
  if (fault) return false;
  const content = [
    ...(text ? [{ type: 'text', text }] : []),
    ...calls.map((call) => ({ type: 'tool_use', id: createId('toolu'), ...call })),
  ];
  response.writeHead(200, { 'content-type': 'application/json', ...answer.headers });
  response.end(JSON.stringify({ ...createMessageEnvelope(model, answer), content }));
  return true;
}

/** Streams `answer` as server-sent events. Resolves to whether it was sent completely. */
export async function streamAnswer(response: ServerResponse, { model, thinking }: Conversation, answer: Answer) {
  const { text = '', words, calls = [], wordDelayMs, fault } = answer;
  const { stop_reason, usage, ...message } = createMessageEnvelope(model, answer);
  const sendEvent = (type: string, data: object = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  let index = 0;
  const startBlock = (content_block: object) => sendEvent('content_block_start', { index, content_block });
  const sendDelta = (delta: object) => sendEvent('content_block_delta', { index, delta });
  const stopBlock = () => sendEvent('content_block_stop', { index: index++ });
  const startThinkingBlock = () => startBlock({ type: 'thinking', thinking: '', signature: '' });
  const sendSignature = () => sendDelta({ type: 'signature_delta', signature: createId('sig') });

  response.writeHead(200, { 'content-type': 'text/event-stream', ...answer.headers });
  sendEvent('message_start', {
    message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
  });
  sendEvent('ping');
  if (thinking !== 'off') {
    // Send a thinking block with a signature and no text, as the API does when it withholds the reasoning.
    startThinkingBlock();
    sendSignature();
    stopBlock();
  }

  if (text || words) {
    const isNote = thinking === 'updates' && calls.length > 0;
    if (isNote) startThinkingBlock();
    else startBlock({ type: 'text', text: '' });
    for await (const chunk of words ?? (wordDelayMs ? text.split(/(?<=\s)/) : splitInHalf(text))) {
      if (!chunk) sendEvent('ping');
      else sendDelta(isNote ? { type: 'thinking_delta', thinking: chunk } : { type: 'text_delta', text: chunk });
      if (wordDelayMs) await sleep(wordDelayMs);
      if (response.destroyed) return false;
    }
    if (isNote && !fault) sendSignature();
    if (!fault || fault === 'error') stopBlock();
  }
  if (fault === 'drop') response.socket?.end();
  if (fault === 'error') {
    sendEvent('error', { error: { type: 'overloaded_error', message: 'Overloaded' } });
    response.end();
  }
  if (fault) return false;

  for (const { name, input } of calls) {
    startBlock({ type: 'tool_use', id: createId('toolu'), name, input: {} });
    for (const partial_json of ['', ...splitInHalf(JSON.stringify(input))])
      sendDelta({ type: 'input_json_delta', partial_json });
    stopBlock();
  }
  sendEvent('message_delta', { delta: { stop_reason }, usage });
  sendEvent('message_stop');
  response.end();
  return true;
}
