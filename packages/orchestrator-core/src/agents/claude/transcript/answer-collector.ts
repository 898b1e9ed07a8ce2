import type { SDKMessage } from '@anthropic-ai/claude-agent-sdk';

interface AnswerPart {
  uuid: string;
  replyId: string;
  text: string;
  /** Whether the text was truncated, so that the next reply may continue it in mid-word. */
  isTruncated?: boolean;
}

/**
 * Collects the complete answer of a turn. Claude Code's result contains only the last reply, but it requests more
 * replies automatically: after a Stop hook, at the output token limit, and after a mid-stream error.
 */
export class AnswerCollector {
  #parts: AnswerPart[] = [];
  #replyId = '';

  handleMessage(message: SDKMessage) {
    if (message.type === 'assistant' && message.parent_tool_use_id === null && !message.error) {
      const { uuid, supersedes = [] } = message;
      const { id: replyId, content, model, stop_reason } = message.message;
      if (model === '<synthetic>') return;
      this.#replyId = replyId;
      this.#parts = this.#parts.filter((part) => !supersedes.some((supersededId) => supersededId === part.uuid));
      for (const block of content) if (block.type === 'text') this.#parts.push({ uuid, replyId, text: block.text });
      this.#handleStopReason(stop_reason);
    } else if (message.type === 'stream_event' && message.event.type === 'message_start') {
      this.#replyId = message.event.message.id;
    } else if (message.type === 'stream_event' && message.event.type === 'message_delta') {
      this.#handleStopReason(message.event.delta.stop_reason);
    }
  }

  /** Returns the turn's answer, and starts collecting the next one. */
  finish(): string {
    const parts = this.#parts.splice(0);
    return parts
      .map(({ text, isTruncated }, index) => (isTruncated || index === parts.length - 1 ? text : `${text}\n\n`))
      .join('');
  }

  /** Text that comes with a tool call is only commentary and is dropped, as is a refused reply. */
  #handleStopReason(reason: string | null) {
    const lastPart = this.#parts.at(-1);
    if (reason === 'max_tokens' && lastPart) lastPart.isTruncated = true;
    if (reason === 'tool_use' || reason === 'refusal')
      this.#parts = this.#parts.filter(({ replyId }) => replyId !== this.#replyId);
  }
}
