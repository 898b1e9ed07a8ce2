import type {
  SDKAssistantMessage,
  SDKMessage,
  SDKPartialAssistantMessage,
  SDKUserMessage,
} from '@anthropic-ai/claude-agent-sdk';
import { type AgentStep, type Denial, type EntryBody, markEntryAborted } from '@reins/shared-types';
import type { TranscriptSink } from '../../driver.ts';
import { toTranscriptNotes } from './notes.ts';
import { applyTaskToolCall } from './steps.ts';
import { describeClaudeToolCall, toolInputSchema } from './tool-call.ts';

/** Writes Claude Code's output to the transcript, and counts its turns. */
export class TranscriptWriter {
  /** The number of model replies in this process, including those of subagents. */
  turnCount = 0;
  contextTokens = 0;
  /** The main agent's model, by the name that Claude Code counts its usage under. */
  model = '';
  /** Whether a complete reply has been received. */
  hasCompletedReply = false;
  /** The reason for each call that Reins denied, by call ID. */
  readonly denials = new Map<string, Denial | undefined>();
  readonly #sink: TranscriptSink;
  readonly #cwd: string;
  readonly #replyIds = new Set<string>();
  readonly #openCalls = new Map<string, { position: number; body: EntryBody & { kind: 'tool' }; input: unknown }>();
  #steps: AgentStep[];
  #draft = '';

  constructor(sink: TranscriptSink, cwd: string, steps: AgentStep[]) {
    this.#steps = steps;
    this.#sink = sink;
    this.#cwd = cwd;
  }

  /**
   * Whether a tool call is open, in which case inactivity doesn't indicate a dead connection. That includes a subagent:
   * its stream isn't forwarded, so Claude Code monitors it.
   */
  get isToolRunning(): boolean {
    return this.#openCalls.size > 0;
  }

  /** While `isInterrupted`, a tool's failure only reports the interrupt, so the call is shown as aborted. */
  handleMessage(message: SDKMessage, isInterrupted: boolean) {
    if (message.type === 'stream_event') this.#handleStreamEvent(message);
    else if (message.type === 'assistant') this.#handleAssistantMessage(message);
    else if (message.type === 'user') this.#handleToolResults(message, isInterrupted);
    else if (message.type === 'system') {
      if (message.subtype === 'init') this.model = message.model;
      for (const note of toTranscriptNotes(message)) this.#sink.write({ kind: 'note', ...note });
    }
  }

  close() {
    this.#sink.setDraft(undefined);
    for (const { position, body } of this.#openCalls.values()) this.#sink.rewrite(position, markEntryAborted(body));
  }

  #handleStreamEvent({ event }: SDKPartialAssistantMessage) {
    if (event.type === 'message_start') {
      const { usage } = event.message;
      this.contextTokens =
        usage.input_tokens + (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
    } else if (event.type === 'message_delta') {
      this.hasCompletedReply = true;
    } else if (event.type === 'content_block_start') {
      this.#draft = '';
    } else if (event.type === 'content_block_delta' && ('text' in event.delta || 'thinking' in event.delta)) {
      this.#draft += 'text' in event.delta ? event.delta.text : event.delta.thinking;
      this.#sink.setDraft(() => this.#draft);
    }
  }

  #handleAssistantMessage({ message, error, parent_tool_use_id }: SDKAssistantMessage) {
    const subagent = parent_tool_use_id !== null || undefined;
    if (error && subagent)
      this.#sink.write({ kind: 'note', tone: 'warning', text: `A subagent was ended by an error (${error}).` });
    // Claude Code formats its own errors as replies. They are reported through the resulting outcome instead.
    if (error || message.model === '<synthetic>') return;
    // A reply that was not streamed has no events of its own.
    this.hasCompletedReply ||= message.stop_reason !== null;
    this.turnCount = this.#replyIds.add(message.id).size;
    for (const block of message.content) {
      // The model's commentary between tool calls arrives as thinking blocks.
      const text = (block.type === 'text' && block.text) || (block.type === 'thinking' && block.thinking) || '';
      if (text.trim()) {
        this.#sink.write({ kind: 'reply', text, subagent });
        if (!subagent) this.#sink.setDraft(undefined);
      } else if (block.type === 'tool_use' && block.name !== 'StructuredOutput') {
        const body = { ...describeClaudeToolCall(block.name, toolInputSchema.parse(block.input), this.#cwd), subagent };
        this.#openCalls.set(block.id, { position: this.#sink.write(body), body, input: block.input });
      }
    }
  }

  #handleToolResults({ message: { content }, tool_use_result }: SDKUserMessage, isInterrupted: boolean) {
    for (const block of typeof content === 'string' ? [] : content) {
      const call = block.type === 'tool_result' && this.#openCalls.get(block.tool_use_id);
      if (!call) continue;
      this.#openCalls.delete(block.tool_use_id);
      const parts =
        typeof block.content === 'string'
          ? [block.content]
          : (block.content ?? []).map((part) => (part.type === 'text' ? part.text : `[${part.type}]`));
      const text = parts.join('\n').replace(/<\/?tool_use_error>/g, '');
      const failed = block.is_error === true;
      const steps =
        !failed && !call.body.subagent && applyTaskToolCall(this.#steps, call.body.name, call.input, tool_use_result);
      if (steps) {
        this.#steps = steps;
        this.#sink.recordSteps(steps);
      }
      // Claude Code gives a command's exit code only in its text.
      const exitCode = failed ? Number(/^Exit code (\d+)/.exec(text)?.[1]) || undefined : undefined;
      const denial = this.denials.get(block.tool_use_id);
      const body = { ...call.body, result: { text, failed, exitCode, denial } };
      this.#sink.rewrite(call.position, failed && isInterrupted ? markEntryAborted(call.body) : body);
    }
  }
}
