import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk/unstable';
import { type Denial, type EntryBody, markEntryAborted } from '@reins/shared-types';
import type { TranscriptSink } from '../driver.ts';
import type { Profile } from './profiles.ts';
import { type AcpToolCall, applyToolCallUpdate, describeAcpToolCall, getCallResult } from './tool-call.ts';

/** Writes an agent's output to the transcript, and counts model replies, which ACP doesn't delimit. */
export class TranscriptWriter {
  turnCount = 0;
  readonly #sink: TranscriptSink;
  readonly #profile: Profile;
  readonly #cwd: string;
  readonly #openCalls = new Map<
    string,
    { position: number; call: AcpToolCall; serializedBody: string; isInBackground?: boolean }
  >();
  readonly #endedCallIds = new Set<string>();
  #draft = { kind: '', text: '' };
  /** The agent's message texts since its last tool call. */
  #answerParts: string[] = [];
  #isReplying = false;
  #hasCallReturned = false;
  #turnCountAtLastEnd = 0;
  /** Whether its tool calls have returned, and the next reply has not begun. */
  isAtSafePoint = false;

  constructor(sink: TranscriptSink, profile: Profile, cwd: string) {
    this.#sink = sink;
    this.#profile = profile;
    this.#cwd = cwd;
  }

  get isToolRunning(): boolean {
    return this.#openCalls.values().some(({ isInBackground }) => !isInBackground);
  }

  handleUpdate(update: SessionUpdate) {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
      case 'agent_thought_chunk':
        if (update.content.type === 'text') this.#appendText(update.sessionUpdate, update.content.text);
        break;
      case 'tool_call':
        this.#endedCallIds.delete(update.toolCallId);
        this.recordCall(update);
        break;
      case 'tool_call_update':
        // An update may still arrive for a call of an earlier turn.
        if (this.#openCalls.has(update.toolCallId)) this.recordCall(update);
        break;
      case 'plan':
        this.#sink.recordSteps(
          update.entries.map(({ content, status }, index) => ({ id: String(index + 1), title: content, status })),
        );
    }
  }

  /** Records a tool call or an update to one, and returns the call with all its updates so far. */
  recordCall(update: ToolCallUpdate): AcpToolCall {
    const { toolCallId: id } = update;
    const openCall = this.#openCalls.get(id);
    const call = applyToolCallUpdate(openCall?.call, update);
    if (this.#endedCallIds.has(id)) return call;
    const body = describeAcpToolCall(call, this.#cwd);
    const serializedBody = JSON.stringify(body);
    if (!openCall) {
      this.#beginReply();
      this.#flushDraft();
      this.#answerParts = [];
    }
    const position = openCall?.position ?? this.#sink.write(body);
    this.#openCalls.set(id, { ...openCall, position, call, serializedBody });
    if (call.status === 'completed' || call.status === 'failed')
      this.#endCall(id, { ...body, result: getCallResult(call) });
    else if (openCall && openCall.serializedBody !== serializedBody) this.#sink.rewrite(position, body);
    return call;
  }

  writeNote(text: string, tone: 'info' | 'warning' = 'info') {
    this.#sink.write({ kind: 'note', tone, text });
  }

  recordDenial(call: AcpToolCall, text: string, denial?: Denial) {
    this.#endCall(call.toolCallId, { ...describeAcpToolCall(call, this.#cwd), result: { text, failed: true, denial } });
  }

  /** Counts the current reply even if it produced no output. Only for an agent that marks the end of each reply. */
  endReply() {
    if (this.turnCount === this.#turnCountAtLastEnd) this.turnCount++;
    this.#turnCountAtLastEnd = this.turnCount;
    for (const openCall of this.#openCalls.values()) openCall.isInBackground = true;
    this.#isReplying = false;
    // A reply that ends in text is no safe point, because the turn is about to end.
    this.isAtSafePoint = !this.#draft.text;
    this.#flushDraft();
  }

  /**
   * Returns the turn's answer. If `hasFailed`, the trailing text is the agent's error message, and is returned instead
   * of being written as a reply.
   */
  endTurn(hasFailed = false): string {
    const error = hasFailed ? this.#draft.text : undefined;
    if (hasFailed) this.#draft.text = '';
    this.#flushDraft();
    for (const [id, { call }] of this.#openCalls)
      this.#endCall(id, markEntryAborted(describeAcpToolCall(call, this.#cwd)));
    this.#endedCallIds.clear();
    this.#turnCountAtLastEnd = this.turnCount;
    this.isAtSafePoint = false;
    this.#isReplying = false;
    const answer = this.#answerParts.splice(0).join('\n\n');
    return error ?? answer;
  }

  #beginReply() {
    // Calls that are still open when the model replies again were left running in the background.
    if (this.#hasCallReturned) for (const openCall of this.#openCalls.values()) openCall.isInBackground = true;
    if (!this.#isReplying || this.#hasCallReturned) this.turnCount++;
    this.#hasCallReturned = false;
    this.#isReplying = true;
    this.isAtSafePoint = false;
  }

  #appendText(kind: string, text: string) {
    this.#beginReply();
    if (kind !== this.#draft.kind) this.#flushDraft();
    this.#draft = { kind, text: this.#draft.text + text };
    this.#sink.setDraft(() => this.#draft.text);
  }

  #flushDraft() {
    const { kind, text } = this.#draft;
    this.#draft = { kind, text: '' };
    this.#sink.setDraft(undefined);
    if (!text.trim()) return;
    this.#sink.write({ kind: 'reply', text, agent: this.#profile.name });
    if (kind === 'agent_message_chunk') this.#answerParts.push(text);
  }

  #endCall(id: string, body: EntryBody) {
    const openCall = this.#openCalls.get(id);
    if (openCall) this.#sink.rewrite(openCall.position, body);
    this.#openCalls.delete(id);
    this.#endedCallIds.add(id);
    if (this.#profile.usageEndsReply) return;
    this.#hasCallReturned = true;
    if (this.isToolRunning) return;
    this.#isReplying = false;
    this.isAtSafePoint = true;
  }
}
