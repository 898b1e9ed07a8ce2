import { ORPCError, onError } from '@orpc/client';
import { ClientRetryPlugin } from '@orpc/client/plugins';
import { RPCLink } from '@orpc/client/websocket';
import { WEBSOCKET_CONFIG } from '@reins/shared-types';
import Socket from 'partysocket/ws';
import { useConnection } from './connection.ts';
import { clearDeviceToken, getDeviceToken } from './token.ts';

const HEARTBEAT_INTERVAL_MS = 10_000;
const RETRY_DELAY_MS = 500;

/** Creates an RPC link over a WebSocket that reconnects automatically. A stream resumes from its last event. */
export function createSocketLink() {
  const initialToken = getDeviceToken();
  // Reloads when another tab has paired this browser with a new token.
  window.addEventListener('storage', () => getDeviceToken() && getDeviceToken() !== initialToken && location.reload());
  const socket = new Socket(
    new URL(WEBSOCKET_CONFIG.path, location.origin.replace('http', 'ws')).href,
    [WEBSOCKET_CONFIG.protocol, WEBSOCKET_CONFIG.tokenPrefix + initialToken],
    { startClosed: true, minReconnectionDelay: RETRY_DELAY_MS, maxReconnectionDelay: 5000, maxEnqueuedMessages: 0 },
  );
  const link = new RPCLink({
    websocket: {
      addEventListener: socket.addEventListener.bind(socket),
      removeEventListener: socket.removeEventListener.bind(socket),
      send: socket.send.bind(socket),
      // Reports CLOSED while reconnecting, so that a request fails immediately instead of being buffered.
      get readyState() {
        return socket.readyState === socket.OPEN ? WebSocket.OPEN : WebSocket.CLOSED;
      },
    },
    plugins: [
      new ClientRetryPlugin({
        default: {
          // Only `watch*` streams are retried, so a mutation is never sent twice.
          retry: ({ path }) => (path.at(-1)?.startsWith('watch') ? Number.POSITIVE_INFINITY : 0),
          retryDelay: RETRY_DELAY_MS,
          shouldRetry: ({ error }) => !(error instanceof ORPCError),
        },
      }),
    ],
    interceptors: [
      onError((error) => {
        if (error instanceof ORPCError || socket.readyState === socket.OPEN) return;
        throw new Error('The connection to Reins is lost. Try again when it is back.');
      }),
    ],
  });

  /** Browsers do not expose why a WebSocket was rejected, so the token is validated with an HTTP request. */
  async function handleDisconnect() {
    if (useConnection.getState().status === 'unpaired') return;
    useConnection.setState({ status: 'lost' });
    const headers = { authorization: `Bearer ${initialToken}` };
    const response = await fetch('/api/about', { headers }).catch(() => {});
    // The server returns 429 only for an invalid token.
    if (response?.status !== 401 && response?.status !== 429) return;
    // A proxy's own error response is not JSON, and does not imply that the token is invalid.
    if (response.headers.get('content-type') !== 'application/json') return;
    if (getDeviceToken() && getDeviceToken() !== initialToken) return location.reload();
    clearDeviceToken('This device is no longer paired. Pair it again.');
    socket.close();
  }

  /** A network outage does not close the socket, so an unanswered heartbeat triggers a reconnect. */
  let hasReceivedMessage = true;
  function sendHeartbeat() {
    if (socket.readyState !== socket.OPEN) return;
    if (!hasReceivedMessage) return socket.reconnect();
    hasReceivedMessage = false;
    link.call(['about'], undefined, { context: {} }).catch(() => {});
  }

  socket.addEventListener('close', handleDisconnect);
  socket.addEventListener('open', () => useConnection.setState({ status: 'open' }));
  for (const eventType of ['open', 'message'] as const) {
    socket.addEventListener(eventType, () => {
      hasReceivedMessage = true;
    });
  }
  setInterval(sendHeartbeat, HEARTBEAT_INTERVAL_MS);
  if (getDeviceToken()) socket.reconnect();
  else clearDeviceToken();
  return link;
}
