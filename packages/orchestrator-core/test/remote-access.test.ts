import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/websocket';
import { traverseContractProcedures } from '@orpc/server';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createEngineFixture } from '../../../test/engine.ts';
import { blockOnBarrier } from '../../../test/script.ts';

/** Creates an engine that serves on loopback, with a view token and a control token. */
async function setupServer(options, address) {
  const fixture = await createEngineFixture(options);
  const dashboard = await fixture.engine.serve({ host: '127.0.0.1', port: 0, ...address });
  onTestFinished(dashboard.close);
  const [viewToken, controlToken] = await Promise.all(
    ['view', 'control'].map((access) => fixture.api.devices.add({ name: access, access })),
  );

  /** Uses `node:http` because `fetch` forbids setting the Host header and normalizes the path. */
  async function sendRequest(method, path, token, { body, headers } = {}) {
    const request = httpRequest(dashboard.localUrl, {
      method,
      path,
      agent: false,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const [response] = await once(request.end(body && JSON.stringify(body)), 'response');
    request.on('error', () => {});
    return response;
  }
  async function fetchResponse(...requestArgs) {
    const response = await sendRequest(...requestArgs);
    const responseText = await text(response);
    const isJson = response.headers['content-type']?.includes('json') && responseText;
    return { status: response.statusCode, body: isJson ? JSON.parse(responseText) : responseText };
  }
  async function connectSocket(token, socketOptions) {
    const protocols = token ? ['reins', `token.${token}`] : ['reins'];
    const websocket = new WebSocket(`${dashboard.localUrl}/api/socket`, protocols, socketOptions);
    await once(websocket, 'open');
    return { websocket, client: createORPCClient(new RPCLink({ websocket })) };
  }
  return Object.assign(fixture, { dashboard, viewToken, controlToken, sendRequest, fetchResponse, connectSocket });
}

/** The procedures that a view-only token may call. Add a procedure only if it has no side effects. */
const READ_ONLY_PROCEDURES =
  `about limits history.facets history.search history.spend projects.list projects.workflows runs.diff
  queue.list queue.status queue.watch schedules.list schedules.upcoming workers.list
  attachments.picture runs.artifact runs.checkout runs.describe runs.previewRewind
  runs.entries runs.export runs.find runs.list runs.open runs.show runs.timeline runs.watch runs.watchList`.split(
    /\s+/,
  );

test('every procedure rejects a missing token, mutations reject a view-only token, and local procedures reject all tokens', async () => {
  const fixture = await setupServer();
  const procedures = [];
  traverseContractProcedures({ router: fixture.engine.router, path: [] }, ({ contract, path }) =>
    procedures.push({ keys: path, name: path.join('.'), ...contract['~orpc'].route }),
  );
  expect(procedures.map(({ name }) => name)).toEqual(
    expect.arrayContaining([...READ_ONLY_PROCEDURES, 'runs.start', 'settings.set']),
  );
  await expect(fixture.connectSocket()).rejects.toThrow('401');
  const [viewConnection, controlConnection] = [
    await fixture.connectSocket(fixture.viewToken),
    await fixture.connectSocket(fixture.controlToken),
  ];
  const { paths } = (await fixture.fetchResponse('GET', '/api/openapi.json', fixture.viewToken)).body;

  const localProcedures = [];
  for (const { keys, name, method = 'POST', path } of procedures) {
    const url = `/api${path?.replace('{id}', 'none') ?? `/${keys.join('/')}`}`;
    const callOverSocket = ({ client }) =>
      keys
        .reduce(
          (routerNode, key) => routerNode[key],
          client,
        )({})
        .then(
          () => 200,
          ({ status }) => status,
        );
    const callOverRest = async (token) => (await fixture.sendRequest(method, url, token)).destroy().statusCode;
    const isRead = READ_ONLY_PROCEDURES.includes(name);
    expect({
      name,
      missing: await callOverRest(),
      viewRefused: [
        (await callOverSocket(viewConnection)) === 403,
        path ? (await callOverRest(fixture.viewToken)) === 403 : true,
      ],
      documented: paths[path]?.[method.toLowerCase()]?.operationId,
    }).toEqual({ name, missing: 401, viewRefused: [!isRead, !isRead], documented: path && name });
    if (path) continue;
    expect([name, await callOverSocket(controlConnection), await callOverRest(fixture.controlToken)]).toEqual([
      name,
      403,
      404,
    ]);
    localProcedures.push(name);
  }
  const sensitivePattern =
    /^(settings|devices|worktrees|doctor|tasks|runs\.serve|projects\.(trust|relocate|distrust|inspect|copyWorkflow|draft|trial|save))/;
  expect(localProcedures).toEqual(procedures.map(({ name }) => name).filter((name) => sensitivePattern.test(name)));
  await expect(controlConnection.client.desktop.terminal.open({ id: 'a', kind: 'shell' })).rejects.toMatchObject({
    status: 404,
  });
});

test('a run starts only in a trusted project, from a workflow referenced by name', async () => {
  const fixture = await setupServer();
  const startRun = async (body) =>
    (await fixture.fetchResponse('POST', '/api/runs', fixture.controlToken, { body: { goal: 'x', ...body } })).body;
  const file = fixture.writeWorkflow({ phases: [{ id: 'a', run: 'true' }] });
  expect((await startRun({ project: fixture.base, workflow: 'build' })).message).toContain('not a trusted project');
  expect((await startRun({ project: fixture.project, workflow: file })).message).toContain('by its name');
  expect(
    (
      await fixture.fetchResponse(
        'GET',
        `/api/workflows?project=${encodeURIComponent(fixture.base)}`,
        fixture.viewToken,
      )
    ).status,
  ).toBe(403);
  await fixture.reins(['trust', '--revoke']);
  expect((await startRun({ project: fixture.project, workflow: 'build' })).message).toContain('not a trusted project');
  expect(await fixture.runs.list({})).toEqual([]);
});

test('rejects a foreign Host or Origin, and serves only the built page without a token', async () => {
  const fixture = await setupServer({}, { url: 'https://reins.example' });
  const getStatusCode = async (headers) =>
    (await fixture.fetchResponse('GET', '/api/runs', fixture.viewToken, { headers })).status;
  const sameOriginHeaders = [
    {},
    { origin: fixture.dashboard.localUrl },
    { host: 'reins.example' },
    { origin: 'https://reins.example' },
  ];
  const crossOriginHeaders = [
    { host: 'other.example' },
    { origin: 'http://other.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
  ];
  expect(await Promise.all([...sameOriginHeaders, ...crossOriginHeaders].map(getStatusCode))).toEqual([
    200, 200, 200, 200, 403, 403, 403, 403,
  ]);
  await expect(fixture.connectSocket(fixture.controlToken, { origin: 'http://other.example' })).rejects.toThrow('403');

  expect((await fixture.sendRequest('GET', '/')).destroy().headers['content-security-policy']).toContain(
    "default-src 'none'",
  );
  for (const path of ['/../main/index.cjs', '/%2e%2e/main/index.cjs', '/..%2fmain/index.cjs', '/..\\main\\index.cjs']) {
    expect([path, (await fixture.fetchResponse('GET', path)).status]).toEqual([path, 404]);
  }
  expect(fixture.dashboard.warning).toBeUndefined();
  const port = Number(new URL(fixture.dashboard.localUrl).port);
  await expect(fixture.engine.serve({ host: '127.0.0.1', port })).rejects.toThrow('something else is using that port');
});

test('a pairing code is single-use and expires, no secret is stored, and failed logins and body sizes are limited', async () => {
  const fixture = await setupServer();
  const pairDevice = (code) => fixture.fetchResponse('POST', '/pair', undefined, { body: { code, name: 'Phone' } });
  const { code } = await fixture.api.devices.invite({ access: 'view' });
  const { token } = (await pairDevice(code)).body;
  expect((await fixture.fetchResponse('GET', '/api/about', token)).body.access).toBe('view');
  expect((await pairDevice(code)).status).toBe(401);

  const expiredInvitation = await fixture.api.devices.invite({ access: 'control' });
  const file = join(fixture.env.REINS_HOME, 'reins.db');
  new Sqlite(file).exec('UPDATE invitations SET expires_at = expires_at - 600001').close();
  expect((await pairDevice(expiredInvitation.code)).body.message).toContain('expired');
  const databaseBytes = Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]);
  expect([token, code, expiredInvitation.code, 'Phone'].map((value) => databaseBytes.includes(value))).toEqual([
    false,
    false,
    false,
    true,
  ]);

  const contentLengthRequest = { headers: { 'content-length': 5_000_000, 'content-type': 'application/json' } };
  expect(
    (await fixture.sendRequest('POST', '/api/runs', fixture.controlToken, contentLengthRequest)).destroy().statusCode,
  ).toBe(413);
  const chunkedRequest = { headers: { 'transfer-encoding': 'chunked' }, body: { goal: 'x'.repeat(4_200_000) } };
  expect(
    (await fixture.sendRequest('POST', '/api/runs', fixture.controlToken, chunkedRequest)).destroy().statusCode,
  ).toBe(413);
  expect((await pairDevice('x'.repeat(2000))).status).toBe(413);
  const streamFrame = JSON.stringify({ i: '1', t: 3, p: { e: 'message', d: 'x' } });
  for (const message of [JSON.stringify({ i: '1', p: { u: '/about', b: 'x'.repeat(5_000_000) } }), streamFrame]) {
    const { websocket } = await fixture.connectSocket(token);
    websocket.on('error', () => {}).send(message);
    await new Promise((resolve) => websocket.once('close', resolve));
  }

  const statusCodes = [];
  for (let index = 0; index < 10; index++)
    statusCodes.push((await fixture.fetchResponse('GET', '/api/runs', `wrong${index}`)).status);
  expect(statusCodes).toEqual([...Array(8).fill(401), 429, 429]);
  expect((await fixture.fetchResponse('GET', '/api/runs', token)).status).toBe(200);
});

test('revoking a token from another process closes its socket and its stream, and no other', async () => {
  const fixture = await setupServer();
  const [revokedConnection, otherConnection] = [
    await fixture.connectSocket(fixture.viewToken),
    await fixture.connectSocket(fixture.controlToken),
  ];
  const stream = (await fixture.sendRequest('GET', '/api/events', fixture.viewToken)).resume();
  const closePromise = Promise.all([once(revokedConnection.websocket, 'close'), once(stream, 'error')]);
  const { id } = (await fixture.runJson('devices', 'list')).find(({ name }) => name === 'view');
  await fixture.reins(['devices', 'revoke', id]);
  await closePromise;
  expect([
    (await fixture.fetchResponse('GET', '/api/runs', fixture.viewToken)).status,
    await otherConnection.client.runs.list({}),
  ]).toEqual([401, []]);
});

test('an event stream resumes from its last event id without gaps or duplicates', async () => {
  const fixture = await setupServer();
  const phases = ['a', 'b', 'c'].map((id) => ({ id, run: blockOnBarrier(id) }));
  const run = await fixture.start(phases);
  const sequenceNumbers = [];
  let headers = {};
  for (const id of ['a', 'b', 'c', undefined]) {
    if (id) await fixture.waitForBarrier(id);
    else await fixture.waitForStatus(run, 'succeeded');
    let receivedText = '';
    for await (const chunk of await fixture.sendRequest('GET', `/api/runs/${run.id}/events`, fixture.viewToken, {
      headers,
    })) {
      receivedText += chunk;
      if (/data: .*\n\n/.test(receivedText)) break;
    }
    headers = { 'last-event-id': /^id: (.*)/m.exec(receivedText)[1] };
    sequenceNumbers.push(...JSON.parse(/^data: (.*)/m.exec(receivedText)[1]).events.map(({ seq }) => seq));
    if (id) fixture.releaseBarrier(id);
  }
  const { seq } = (await fixture.runs.open(run)).state;
  expect(sequenceNumbers).toEqual(Array.from({ length: seq }, (_, index) => index + 1));
});

test('a client that stops reading does not block the run, and no updates are queued for it', async () => {
  const fixture = await setupServer();
  const run = await fixture.start([{ id: 'a', run: blockOnBarrier('a') }]);
  const { websocket, client } = await fixture.connectSocket(fixture.viewToken);
  const updates = await client.runs.watch({ id: run.id });
  websocket.pause();

  // Far exceeds the socket buffers. If the server queued updates, each message would arrive as a separate update.
  const messageCount = 40;
  const countGuidanceEvents = (update) => update.events.filter(({ type }) => type === 'guidance.queued').length;
  const localStream = await fixture.runs.watch({ id: run.id });
  for (let index = 0; index < messageCount; index++) {
    await fixture.runs.guide({ id: run.id, text: '.'.repeat(400_000) });
    while (countGuidanceEvents((await localStream.next()).value) === 0);
  }
  await localStream.return();
  fixture.releaseBarrier('a');
  await fixture.waitForStatus(run, 'succeeded');

  websocket.resume();
  const guidanceCounts = [];
  for await (const update of updates) {
    guidanceCounts.push(countGuidanceEvents(update));
    if (update.events.at(-1)?.type === 'run.ended') break;
  }
  expect(guidanceCounts.reduce((sum, count) => sum + count)).toBe(messageCount);
  expect(Math.max(...guidanceCounts)).toBeGreaterThan(messageCount / 3);
});
