import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { StandardRPCHandler } from '@orpc/server/standard';
import { createServerPeerHandleRequestFn } from '@orpc/server/standard-peer';
import { ServerPeer } from '@orpc/standard-server-peer';
import { type Device, WEBSOCKET_CONFIG } from '@reins/shared-types';
import { type WebSocket, WebSocketServer } from 'ws';
import type { RemoteRouter } from './access.ts';
import { MAX_BODY_BYTES } from './rest.ts';

const PING_INTERVAL_MS = 30_000;
const MAX_CONCURRENT_CALLS = 100;
/**
 * oRPC's message type for a chunk of a client stream. oRPC buffers chunks until they are read, and no procedure reads
 * them.
 */
const STREAM_FRAME_TYPE = 3;

export const getSocketToken = ({ headers }: IncomingMessage) =>
  headers['sec-websocket-protocol']
    ?.split(/\s*,\s*/)
    .find((protocol) => protocol.startsWith(WEBSOCKET_CONFIG.tokenPrefix))
    ?.slice(WEBSOCKET_CONFIG.tokenPrefix.length);

/** Serves `router` over WebSockets, like the app window's MessagePort. */
export function createSocketHandler(router: RemoteRouter) {
  const handler = new StandardRPCHandler(router);
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_BODY_BYTES,
    handleProtocols: () => WEBSOCKET_CONFIG.protocol,
  });

  function handleConnection(socket: WebSocket, device: Device) {
    // `ServerPeer` awaits each send before it reads a stream's next value, so a slow client buffers one message per call.
    // oRPC's WebSocket adapter doesn't await sends.
    const peer = new ServerPeer((data) => new Promise<void>((resolve) => socket.send(data, () => resolve())));
    const handleRequest = createServerPeerHandleRequestFn(handler, { context: { device } });
    async function handleMessage(message: string) {
      if (JSON.parse(message).t === STREAM_FRAME_TYPE) throw new Error('No procedure takes a stream');
      await peer.message(message, handleRequest);
    }
    let openCallCount = 0;
    socket.on('message', async (data) => {
      if (++openCallCount > MAX_CONCURRENT_CALLS) return socket.terminate();
      await handleMessage(data.toString()).catch(() => socket.terminate());
      openCallCount--;
    });

    let hasReceivedPong = true;
    const pingTimer = setInterval(() => {
      if (hasReceivedPong) socket.ping();
      else socket.terminate();
      hasReceivedPong = false;
    }, PING_INTERVAL_MS);
    socket.on('pong', () => {
      hasReceivedPong = true;
    });
    socket.on('error', () => socket.terminate());
    socket.once('close', () => {
      clearInterval(pingTimer);
      peer.close();
    });
  }

  return (request: IncomingMessage, connection: Duplex, head: Buffer, device: Device) =>
    server.handleUpgrade(request, connection, head, (socket) => handleConnection(socket, device));
}
