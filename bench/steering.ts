import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { query } from '@anthropic-ai/claude-agent-sdk';
import { openEngine } from '../packages/orchestrator-core/src/index.ts';
import { REPOSITORY_ROOT } from '../test/fixture.ts';
import { withFixture } from './harness.ts';
import { createDifferenceRow, getMedian } from './measure.ts';

/** Creates a reply that streams for minutes, so that there is always one to interrupt. */
export const createLongReply = () => ({ text: 'and so on '.repeat(5000), wordDelayMs: 20 });

/**
 * Measures median latencies at the model server: from `guide` to the request that contains the guidance, and from
 * `interrupt` to the connection closing. `resume` starts another reply. The fixture's script must be `createLongReply`,
 * and Claude must be about to send its first request.
 */
export async function measureControlLatency(fixture, { guide, interrupt, resume }, sampleCount = 15) {
  let activeResponse;
  const onRequest = ({ response, socket }) => {
    if (fixture.env.ANTHROPIC_BASE_URL.endsWith(`:${socket.localPort}`)) activeResponse = response;
  };
  const waitUntil = async (predicate) => {
    for (const deadline = Date.now() + 30_000; !predicate(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`Timed out after 30 s waiting for: ${predicate}`);
    }
  };
  const waitForStreaming = async () => {
    await waitUntil(() => activeResponse?.headersSent && !activeResponse.destroyed);
    // A random delay, so that the samples don't synchronize with a timer.
    await sleep(300 + Math.random() * 100);
  };

  const latencies = { guide: [], interrupt: [] };
  subscribe('http.server.request.start', onRequest);
  try {
    for (let sampleIndex = 0; sampleIndex < sampleCount; sampleIndex++) {
      await waitForStreaming();
      const text = `advice-${sampleIndex}.`;
      const findGuidedRequest = () => fixture.requests.find((request) => request.promptText.includes(text));
      const guidedAt = Date.now();
      await guide(text);
      await waitUntil(findGuidedRequest);
      latencies.guide.push(findGuidedRequest().at - guidedAt);

      await waitForStreaming();
      const closeTime = new Promise((resolve) => activeResponse.once('close', () => resolve(performance.now())));
      const interruptedAt = performance.now();
      await interrupt();
      latencies.interrupt.push((await closeTime) - interruptedAt);
      if (sampleIndex < sampleCount - 1) await resume();
    }
  } finally {
    unsubscribe('http.server.request.start', onRequest);
  }
  return { guide: getMedian(latencies.guide), interrupt: getMedian(latencies.interrupt) };
}

/** The baseline: the Agent SDK's own `interrupt()`, and a message with `priority: 'now'`. */
export const measureSdkLatency = (sampleCount) =>
  withFixture({ script: createLongReply }, async (fixture) => {
    const promptStream = new PassThrough({ objectMode: true });
    const sendMessage = (content, priority) =>
      promptStream.write({ type: 'user', message: { role: 'user', content }, parent_tool_use_id: null, priority });
    const options = { cwd: fixture.project, env: fixture.env, model: 'sonnet', includePartialMessages: true };
    const session = query({ prompt: promptStream, options });
    // The iterator throws when the last result is an interruption.
    const sessionEnd = Array.fromAsync(session).catch(() => {});
    sendMessage('Go');
    try {
      const controls = {
        guide: (text) => sendMessage(text, 'now'),
        interrupt: () => session.interrupt(),
        resume: () => sendMessage('On'),
      };
      return await measureControlLatency(fixture, controls, sampleCount);
    } finally {
      promptStream.end();
      await sessionEnd;
    }
  });

export const createLatencyRows = (sourceLabel, reinsLatency, sdkLatency, maxDifferenceMs = 150) => [
  createDifferenceRow(
    `interrupt now ${sourceLabel}, against the bare SDK`,
    reinsLatency.interrupt,
    sdkLatency.interrupt,
    maxDifferenceMs,
  ),
  createDifferenceRow(
    `guidance now ${sourceLabel}, against the bare SDK`,
    reinsLatency.guide,
    sdkLatency.guide,
    maxDifferenceMs,
  ),
];

/** Controls a run from an engine in this process. `startRun` determines which process owns the run. */
const measureReinsLatency = (sampleCount, startRun) =>
  withFixture({ script: createLongReply }, async (fixture) => {
    const { api, close } = await openEngine({
      installation: REPOSITORY_ROOT,
      env: fixture.env,
      onStorageError: console.error,
    });
    const getRun = async () => (await api.runs.list({}))[0];
    let id;
    const controls = {
      guide: (text) => api.runs.guide({ id, text, now: true }),
      interrupt: () => api.runs.pause({ id, now: true }),
      async resume() {
        while ((await getRun()).status !== 'paused') await sleep(20);
        await api.runs.resume({ id });
      },
    };
    try {
      await api.projects.trust({ project: fixture.project });
      await startRun(fixture, api, fixture.writeWorkflow({ phases: [{ id: 'talk', prompt: 'Go' }] }));
      const latencies = measureControlLatency(fixture, controls, sampleCount);
      while (!id) id = (await sleep(10).then(getRun))?.id;
      return await latencies;
    } finally {
      await close();
    }
  });

export async function benchmarkControlLatency({ rounds }) {
  const sdkLatency = await measureSdkLatency(rounds);
  const crossProcessLatency = await measureReinsLatency(
    rounds,
    (fixture, _, workflow) => void fixture.reins(['run', workflow]),
  );
  const inProcessLatency = await measureReinsLatency(rounds, ({ project }, api, workflow) =>
    api.runs.start({ project, workflow }),
  );
  return [
    ...createLatencyRows('from another process', crossProcessLatency, sdkLatency),
    ...createLatencyRows('in the same process', inProcessLatency, sdkLatency),
  ];
}
