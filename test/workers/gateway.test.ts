import { once } from 'node:events';
import { connect, createSecureServer } from 'node:http2';
import { expect, onTestFinished, test } from 'vitest';
import { createFixture } from '../fixture.ts';
import { callBash, replySequence } from '../script.ts';
import { startTemporal } from './fleet.ts';
import { createFleetFixture, createWorkerPhases, waitForRunMessage } from './fleet-fixture.ts';

const API_KEY = 'temporal-key-0123456789';
const CERTIFICATE_COMMAND = `openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Temporal -keyout key -out cert \
  -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE`;

/** Starts a real Temporal server behind a gateway that requires TLS, an API key and a namespace, like a hosted one. */
async function startTemporalGateway() {
  const [temporal, certificateFixture] = await Promise.all([startTemporal(), createFixture()]);
  certificateFixture.sh(CERTIFICATE_COMMAND);
  await temporal.runCommand('operator', 'namespace', 'create', '--namespace', 'team');
  const upstreamSession = connect(`http://${temporal.address}`).on('error', () => {});
  const gateway = createSecureServer({ key: certificateFixture.read('key'), cert: certificateFixture.read('cert') });
  gateway.on('stream', (clientStream, headers) => {
    clientStream.on('error', () => {});
    if (headers.authorization !== `Bearer ${API_KEY}`) {
      const unauthorizedHeaders = {
        'content-type': 'application/grpc',
        'grpc-status': 16,
        'grpc-message': 'Request unauthorized',
      };
      return clientStream.respond(unauthorizedHeaders, { endStream: true });
    }
    const upstreamStream = upstreamSession
      .request({ ...headers, ':scheme': 'http' })
      .on('error', () => clientStream.destroy());
    const trailers = new Promise((resolve) => upstreamStream.once('trailers', resolve));
    clientStream.on('close', () => upstreamStream.close()).pipe(upstreamStream);
    clientStream.on('wantTrailers', () =>
      trailers.then((trailerHeaders) => clientStream.destroyed || clientStream.sendTrailers(trailerHeaders)),
    );
    upstreamStream.on('response', (responseHeaders) => {
      if (clientStream.destroyed) return;
      clientStream.respond(
        responseHeaders,
        'grpc-status' in responseHeaders ? { endStream: true } : { waitForTrailers: true },
      );
      if (!('grpc-status' in responseHeaders)) upstreamStream.pipe(clientStream);
    });
  });
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    gateway.close();
    upstreamSession.destroy();
    await Promise.all([temporal.close(), certificateFixture.close()]);
  });
  const { port } = gateway.address();
  const address = `localhost:${port}`;
  const env = {
    TEMPORAL_ADDRESS: address,
    TEMPORAL_NAMESPACE: 'team',
    TEMPORAL_API_KEY: API_KEY,
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: `${certificateFixture.project}/cert`,
  };
  return { port, address, env, runCommand: temporal.runCommand };
}

const script = replySequence(callBash('echo "key:$TEMPORAL_API_KEY" > seen'));

test("Temporal's TLS, API key and namespace are used, and the agent doesn't get the key", async () => {
  const temporal = await startTemporalGateway();
  const fixture = await createFleetFixture(temporal, { env: temporal.env, script });
  await fixture.startWorker('one', { env: temporal.env });
  const run = await fixture.waitForStatus(await fixture.start(createWorkerPhases(['a'])), 'succeeded');
  expect(fixture.git('show', `${run.branch}:seen`)).toBe('key:');
  const countJobs = async (namespace) =>
    JSON.parse((await temporal.runCommand('workflow', 'list', '-n', namespace, '-o', 'json')).stdout).length;
  expect([await countJobs('team'), await countJobs('default')]).toEqual([1, 0]);
});

test.for([
  ['key', { TEMPORAL_API_KEY: 'temporal-wrong-0123456789' }, /unauthorized/i],
  ['namespace', { TEMPORAL_NAMESPACE: 'nobody' }, /namespace.*not found/i],
  ['certificate', { TEMPORAL_TLS_SERVER_CA_CERT_PATH: undefined }, /certificate/i],
])(
  'an invalid Temporal %s is reported by the run and by the worker',
  { tags: 'long' },
  async ([, invalidEnv, expectedMessage]) => {
    const temporal = await startTemporalGateway();
    const env = { ...temporal.env, ...invalidEnv };
    const fixture = await createFleetFixture(temporal, { env, script });
    const { message } = await waitForRunMessage(
      fixture,
      await fixture.start(createWorkerPhases(['a'])),
      "Can't use Temporal",
    );
    expect(message).toMatch(expectedMessage);

    const worker = await fixture.startWorker('one', { env });
    expect(await worker.ended).toMatchObject({ failed: true, all: expect.stringMatching(expectedMessage) });
  },
);
