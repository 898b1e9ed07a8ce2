import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * Serves the scripted model over the APIs of Codex and Gemini CLI. A script has the same input and output as with the
 * Messages API.
 */

const DEFAULT_TOKENS = { input: 1000, output: 100 };
let idCounter = 0;

/** Each of `messages` has `isReply`, `text` and an optional image count. */
function toConversation({ model, system, tools }, messages) {
  const turns = [''];
  for (const [index, { isReply, text }] of messages.entries()) {
    if (!isReply) turns[turns.length - 1] += `${text}\n`;
    else if (!messages[index - 1]?.isReply) turns.push('');
  }
  const imageCount = messages.reduce((sum, message) => sum + (message.pictures ?? 0), 0);
  return {
    model,
    system,
    tools,
    turns,
    pictures: imageCount,
    promptText: turns.join(''),
    latest: turns.at(-1),
    replies: turns.length - 1,
  };
}

const RESPONSES_API = {
  parseRequest({ model, instructions = '', tools = [], input }) {
    const extractText = (content) =>
      typeof content === 'string' ? content : (content ?? []).map(({ text = '' }) => text).join('\n');
    const offeredTools = [...tools, ...input.flatMap((item) => item.tools ?? [])];
    const toolNames = offeredTools.flatMap(
      (tool) => tool.tools?.map(({ name }) => `${tool.name}.${name}`) ?? tool.name ?? tool.type,
    );
    const messages = input.map(({ type, role, content, output }) => ({
      isReply: role === 'assistant' || type?.endsWith('_call'),
      text: extractText(content ?? output),
      pictures: Array.isArray(content) ? content.filter((part) => part.type === 'input_image').length : 0,
    }));
    return toConversation({ model, system: instructions, tools: toolNames }, messages);
  },
  formatError: ({ type, message = type, ...extraFields }) => ({ error: { type, code: type, message, ...extraFields } }),
  *generateEvents({ text, calls = [], tokens = DEFAULT_TOKENS }) {
    const id = `resp_${++idCounter}`;
    yield { type: 'response.created', response: { id } };
    if (text) {
      const item = { type: 'message', role: 'assistant', id: `msg_${++idCounter}`, content: [] };
      yield { type: 'response.output_item.added', item };
      yield { type: 'response.output_text.delta', item_id: item.id, delta: text };
      yield { type: 'response.output_item.done', item: { ...item, content: [{ type: 'output_text', text }] } };
    }
    for (const { name: qualifiedName, input } of calls) {
      const [name, namespace] = qualifiedName.split('.').toReversed();
      const call =
        typeof input === 'string'
          ? { type: 'custom_tool_call', input }
          : { type: 'function_call', arguments: JSON.stringify(input) };
      yield { type: 'response.output_item.done', item: { ...call, name, namespace, call_id: `call_${++idCounter}` } };
    }
    const usage = {
      input_tokens: tokens.input,
      output_tokens: tokens.output,
      total_tokens: tokens.input + tokens.output,
    };
    yield { type: 'response.completed', response: { id, usage } };
  },
};

const GEMINI_API = {
  parseRequest({ systemInstruction, tools = [], contents }, url) {
    const extractText = (parts = []) =>
      parts
        .map(({ text, functionResponse }) => text ?? Object.values(functionResponse?.response ?? {}).join('\n'))
        .join('\n');
    const toolNames = tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations.map(({ name }) => name));
    const messages = contents.map(({ role, parts }) => ({
      isReply: role === 'model',
      text: extractText(parts),
      pictures: parts.filter(({ inlineData }) => inlineData).length,
    }));
    return toConversation(
      { model: /models\/([^:]+)/.exec(url)[1], system: extractText(systemInstruction?.parts), tools: toolNames },
      messages,
    );
  },
  formatError: ({ status, type, message = type, ...extraFields }) => ({
    error: { code: status, status: type, message, ...extraFields },
  }),
  *generateEvents({ text, calls = [], tokens = DEFAULT_TOKENS }) {
    const parts = [
      ...(text ? [{ text }] : []),
      ...calls.map(({ name, input }) => ({ functionCall: { name, args: input } })),
    ];
    const usageMetadata = {
      promptTokenCount: tokens.input,
      candidatesTokenCount: tokens.output,
      totalTokenCount: tokens.input + tokens.output,
    };
    yield { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }], usageMetadata };
  },
};

export async function startNonClaudeModelServer(script) {
  const server = createServer(async (request, response) => {
    const api = request.url.includes('/responses')
      ? RESPONSES_API
      : /:(streamG|g)enerateContent/.test(request.url) && GEMINI_API;
    if (!api || request.method !== 'POST') return response.writeHead(404).end();
    const conversation = { ...api.parseRequest(await json(request), request.url), at: Date.now(), isOpen: true };
    response.on('close', () => Object.assign(conversation, { isOpen: false }));

    const { headers, ...reply } = await script(conversation);
    const isNonStreaming = reply.status || request.url.includes(':generateContent');
    response.writeHead(reply.status ?? 200, {
      'content-type': isNonStreaming ? 'application/json' : 'text/event-stream',
      ...headers,
    });
    if (isNonStreaming)
      return response.end(JSON.stringify(reply.status ? api.formatError(reply) : [...api.generateEvents(reply)][0]));
    for (const event of api.generateEvents(reply))
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    return response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
