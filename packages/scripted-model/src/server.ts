import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { type Conversation, parseConversation } from './conversation.ts';
import { type Reply, sendApiError, sendJsonAnswer, streamAnswer } from './reply.ts';

export type Script = (conversation: Conversation) => Reply | Promise<Reply>;

export interface ModelRequest extends Conversation {
  at: number;
  /** The API key or bearer token that the request carried. */
  credential?: string;
  /** Whether a complete answer was sent. */
  served: boolean;
}

export interface ScriptedModel {
  url: string;
  close(): void;
}

/** Serves the Messages API on loopback, answering from a script. */
export async function startScriptedModel(
  script: Script,
  onRequest?: (request: ModelRequest) => void,
): Promise<ScriptedModel> {
  async function handleRequest(request: IncomingMessage, response: ServerResponse) {
    if (request.method !== 'POST' || request.url?.split('?')[0] !== '/v1/messages') {
      return sendApiError(response, { status: 404, type: 'not_found_error' });
    }
    const { headers } = request;
    const credential = headers['x-api-key']?.toString() ?? headers.authorization?.replace(/^Bearer /, '');
    const modelRequest = {
      ...parseConversation(await json(request), headers),
      at: Date.now(),
      credential,
      served: false,
    };
    onRequest?.(modelRequest);
    const reply = await script(modelRequest);
    if (response.destroyed) return;
    if ('status' in reply) sendApiError(response, reply);
    else
      modelRequest.served = await (modelRequest.stream ? streamAnswer : sendJsonAnswer)(response, modelRequest, reply);
  }

  const server = createServer((request, response) => {
    handleRequest(request, response).catch((error: unknown) =>
      sendApiError(response, { status: 400, type: 'invalid_request_error', message: `The script failed: ${error}` }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return {
    url: `http://127.0.0.1:${port}`,
    close() {
      server.close().closeAllConnections();
    },
  };
}
