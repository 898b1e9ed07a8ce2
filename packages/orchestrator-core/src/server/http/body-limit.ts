import type { IncomingMessage, ServerResponse } from 'node:http';
import { ORPCError } from '@orpc/server';

/**
 * Throws `PAYLOAD_TOO_LARGE` if `content-length` exceeds `maxBytes`, and makes iterating a chunked `request` throw it at
 * that size. oRPC's `BodyLimitPlugin` throws from `request.emit`, which is an unhandled rejection on Node 26.
 */
export function limitRequestBody(request: IncomingMessage, response: ServerResponse, maxBytes: number) {
  function requireWithinLimit(byteCount: number) {
    if (byteCount <= maxBytes) return;
    // The rest of the body is never read, so the connection can't be reused.
    response.setHeader('connection', 'close');
    throw new ORPCError('PAYLOAD_TOO_LARGE');
  }

  requireWithinLimit(Number(request.headers['content-length'] ?? 0));
  request[Symbol.asyncIterator] = async function* (): AsyncGenerator<Buffer, undefined> {
    let byteCount = 0;
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      byteCount += chunk.length;
      requireWithinLimit(byteCount);
      yield chunk;
    }
  };
}
