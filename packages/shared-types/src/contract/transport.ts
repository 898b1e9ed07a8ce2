/** The only IPC channel. It transfers a MessagePort that serves both contracts. */
export const PORT_CHANNEL = 'reins:port';

/**
 * A browser cannot set headers on a WebSocket, so the token is sent as a second subprotocol that starts with
 * `tokenPrefix`.
 */
export const WEBSOCKET_CONFIG = { path: '/api/socket', protocol: 'reins', tokenPrefix: 'token.' };

/** Builds a device pairing link. `code` is in the URL fragment, which servers and proxies do not log. */
export const buildPairingLink = (url: string, code: string) => `${url}/#pair=${code}`;
