import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import { ORPCError } from '@orpc/server';
import { RPCHandler } from '@orpc/server/node';
import { type Device, deviceNameSchema, getErrorMessage, WEBSOCKET_CONFIG } from '@reins/shared-types';
import { z } from 'zod';
import { ReinsError } from '../../common/errors.ts';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import type { Services } from '../../runs/services.ts';
import { JOBS_PATH, MAX_REPORT_BYTES } from '../../workers/protocol.ts';
import { createJobRouter } from '../../workers/server/router.ts';
import type { Router } from '../handlers/router.ts';
import { createRemoteRouter } from './access.ts';
import { type ListenAddress, type ListenOptions, startListening } from './address.ts';
import { limitRequestBody } from './body-limit.ts';
import { createAuthError, RequestAuth } from './request-auth.ts';
import { createRestHandler, generateOpenApiDocument, getBodyLimitBytes } from './rest.ts';
import { createSocketHandler, getSocketToken } from './socket.ts';
import { readStaticFile } from './static-files.ts';

const WORKER_TOKEN_REQUIRED_MESSAGE = "This needs a worker's token. Make one with: reins devices add <name> --worker";
const WORKER_TOKEN_SCOPE_MESSAGE = "A worker's token reaches only its own jobs.";
/** High, because each of a worker's jobs keeps two connections open. */
const MAX_CONNECTIONS = 2000;
const MAX_PAIRING_BODY_BYTES = 1000;

export interface RemoteServer extends ListenAddress {
  close(): void;
}

const pairingSchema = z.object({ code: z.string(), name: deviceNameSchema });

const isJobRequest = ({ url = '' }: IncomingMessage) => url.startsWith(`${JOBS_PATH}/`);
const toResponseError = (error: unknown) =>
  error instanceof ORPCError ? error : new ReinsError(getErrorMessage(error), 'internal');

const sendJson = (response: ServerResponse, status: number, body: unknown) =>
  void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

export async function startRemoteServer(
  services: Services,
  router: Router,
  installationDirectory: string,
  address: ListenOptions,
): Promise<RemoteServer> {
  const auth = new RequestAuth(services.devices, services.clock, address.host, address.url);
  const guardedRouter = createRemoteRouter(services, router);
  const [handleRest, handleUpgrade] = [createRestHandler(guardedRouter), createSocketHandler(guardedRouter)];

  const jobHandler = new RPCHandler(createJobRouter(services));

  // Close a token's open connections when any process revokes it.
  const connections = new Map<Duplex | ServerResponse, Device>();
  const closeRevoked = () => {
    for (const [connection, device] of connections) if (!services.devices.isPaired(device)) connection.destroy();
  };
  function authorizeConnection(request: IncomingMessage, connection: Duplex | ServerResponse, token?: string) {
    const device = auth.authenticate(request, token);
    const isWorker = device.access === 'worker';
    if (isWorker !== isJobRequest(request))
      throw createAuthError('FORBIDDEN', isWorker ? WORKER_TOKEN_SCOPE_MESSAGE : WORKER_TOKEN_REQUIRED_MESSAGE);
    connections.set(connection, device);
    connection.once('close', () => connections.delete(connection));
    return device;
  }

  async function handlePairing(request: IncomingMessage) {
    if (!(Number(request.headers['content-length']) <= MAX_PAIRING_BODY_BYTES))
      throw new ORPCError('PAYLOAD_TOO_LARGE');
    const pairingInput = pairingSchema.safeParse(await json(request).catch(() => undefined)).data;
    if (!pairingInput) throw new ReinsError('Pairing needs JSON with the code and a name for the device.');
    return { token: auth.pairDevice(request, pairingInput.code, pairingInput.name) };
  }

  async function handleRequest(request: IncomingMessage, response: ServerResponse) {
    auth.requireAllowedOrigin(request);
    const requestUrl = new URL(request.url ?? '', 'http://reins');
    const route = `${request.method} ${requestUrl.pathname}`;
    const createNotFoundError = () =>
      new ReinsError(`There is no route ${route}. They are listed in /api/openapi.json.`, 'not-found');
    if (route === 'POST /pair') return sendJson(response, 200, await handlePairing(request));
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (isJobRequest(request)) {
      const context = { device: authorizeConnection(request, response, token) };
      limitRequestBody(request, response, MAX_REPORT_BYTES);
      if (!(await jobHandler.handle(request, response, { prefix: JOBS_PATH, context })).matched)
        throw createNotFoundError();
      return;
    }
    if (!/^\/api(\/|$)/.test(requestUrl.pathname)) {
      // Static files contain no user data, so they need no token.
      const page = await readStaticFile(installationDirectory, requestUrl);
      if (!page) throw createNotFoundError();
      return void response.writeHead(200, page.headers).end(page.body);
    }
    response.setHeader('cache-control', 'no-store');
    const device = authorizeConnection(request, response, token);
    if (route === 'GET /api/openapi.json') return sendJson(response, 200, await generateOpenApiDocument());
    limitRequestBody(request, response, getBodyLimitBytes(route));
    if (!(await handleRest(request, response, device))) throw createNotFoundError();
  }

  const server = createServer((request, response) =>
    handleRequest(request, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      // Close the connection, so that the rest of a rejected body is never read.
      response.setHeader('connection', 'close');
      const responseError = toResponseError(error);
      // A worker's client expects the error in oRPC's envelope.
      sendJson(response, responseError.status, isJobRequest(request) ? { json: responseError } : responseError);
    }),
  );
  server.maxConnections = MAX_CONNECTIONS;
  server.on('upgrade', (request, connection, head) => {
    connection.on('error', () => connection.destroy());
    try {
      auth.requireAllowedOrigin(request);
      const device = authorizeConnection(request, connection, getSocketToken(request));
      if (request.url !== WEBSOCKET_CONFIG.path) throw new ORPCError('NOT_FOUND');
      handleUpgrade(request, connection, head, device);
    } catch (error) {
      const { status } = toResponseError(error);
      connection.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`, () =>
        connection.destroy(),
      );
    }
  });

  const listenAddress = await startListening(server, address);
  const subscription = services.changes.subscribe(['devices'], closeRevoked, { isViewer: true });
  services.devices.setServer(services.hostId, listenAddress.url);
  return {
    ...listenAddress,
    close() {
      // The journal may have been closed first.
      tryOrUndefined(() => services.devices.setServer(services.hostId));
      subscription[Symbol.dispose]();
      server.close().closeAllConnections();
      for (const connection of connections.keys()) connection.destroy();
    },
  };
}
