import { setTimeout as sleep } from 'node:timers/promises';
import { withFixture } from '../harness.ts';
import { createAmountRow, getPercentile } from '../measure.ts';
import { createLatencyRows, createLongReply, measureControlLatency, measureSdkLatency } from '../steering.ts';
import { startRun, withApp } from './app.ts';

const MEASUREMENT_MS = 15_000;

const withRun = (script, phase, callback) =>
  withFixture(
    { script, files: { '.reins/workflows/test.yaml': JSON.stringify({ phases: [phase] }) } },
    async (fixture) => {
      await fixture.reins(['trust']);
      await fixture.reins(['config', 'set', 'maxSessions', '64']);
      return withApp(fixture, (appContext) => callback({ ...appContext, fixture }));
    },
  );

/** Clicks the buttons from inside the page, so that the latency excludes Playwright's locator resolution. */
export async function benchmarkButtons({ rounds }) {
  const sdkLatency = await measureSdkLatency(rounds);
  const reinsLatency = await withRun(createLongReply, { id: 'talk', prompt: 'Go' }, async ({ page, fixture }) => {
    const clickButton = (name, text) =>
      page.evaluate(
        async ([label, inputText]) => {
          if (inputText) await type(document.querySelector('[aria-label=Guidance]'), inputText);
          [...document.querySelectorAll('button')].find((button) => button.textContent.trim() === label).click();
        },
        [name, text],
      );
    const controls = {
      guide: (text) => clickButton('Interrupt now', text),
      interrupt: () => clickButton('Interrupt now', 'Stop that.'),
      resume() {},
    };
    const [latencies] = await Promise.all([measureControlLatency(fixture, controls, rounds), startRun(page, 'test')]);
    return latencies;
  });
  return createLatencyRows('from the window', reinsLatency, sdkLatency, 50);
}

/**
 * Runs in the page. Records the age of each stream's newest word in every frame, and the latency from keystroke to
 * render.
 */
function installLatencyProbes() {
  const samples = { ages: [], keys: [] };
  const runAfterFrame = (callback) => requestAnimationFrame(() => setTimeout(callback));
  let timestamps = [];
  (function sampleFrame() {
    // The previous frame's words reach their maximum age when this frame replaces them.
    samples.ages.push(...timestamps.map((sentAt) => Date.now() - sentAt));
    const drafts = [...document.querySelectorAll('[role=log] [aria-busy]')];
    timestamps = drafts.map(({ textContent }) => Number(textContent.trimEnd().slice(-13)));
    runAfterFrame(sampleFrame);
  })();
  addEventListener('keydown', ({ timeStamp }) => runAfterFrame(() => samples.keys.push(performance.now() - timeStamp)));
  window.seen = samples;
}

/** Types for `MEASUREMENT_MS`, and resolves to the page's latencies and the main process's longest event loop delay. */
async function measureWhileTyping({ app, page }) {
  await page.evaluate(installLatencyProbes);
  await app.evaluate(() => {
    globalThis.delay = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 5 });
    globalThis.delay.enable();
  });
  await page.getByLabel('Guidance').focus();
  for (const deadline = Date.now() + MEASUREMENT_MS; Date.now() < deadline; await sleep(120))
    await page.keyboard.press('a');
  const stallMs = await app.evaluate(() => globalThis.delay.max / 1e6);
  return { ...(await page.evaluate(() => window.seen)), stall: stallMs };
}

export async function benchmarkStreams({ parallel = 16 }) {
  const idleResult = await withRun(createLongReply, { id: 'talk', run: 'sleep 600' }, async (appContext) => {
    await startRun(appContext.page, 'test');
    return measureWhileTyping(appContext);
  });

  let deltaCount = 0;
  const barrier = Promise.withResolvers();
  /** Yields 100 words per second of wall-clock time, in paragraphs of 50. Each word is its own send timestamp. */
  async function* generateTimestamps() {
    await barrier.promise;
    for (let wordCount = 1, dueAt = performance.now(); ; wordCount++) {
      dueAt += 10;
      if (dueAt > performance.now()) await sleep(dueAt - performance.now());
      deltaCount++;
      yield `${Date.now()}${wordCount % 50 === 0 ? '\n\n' : ' '}`;
    }
  }
  let requestCount = 0;
  const script = () => {
    if (++requestCount === parallel) barrier.resolve();
    return { words: generateTimestamps() };
  };
  const items = Array.from({ length: parallel }, (_, index) => `item ${index}`);
  const streamingResult = await withRun(
    script,
    { id: 'talk', each: { items, parallel, prompt: 'Go' } },
    async (appContext) => {
      await startRun(appContext.page, 'test');
      await barrier.promise;
      await sleep(5000);
      const [initialDeltaCount, startedAt] = [deltaCount, Date.now()];
      const measurements = await measureWhileTyping(appContext);
      return { ...measurements, rate: ((deltaCount - initialDeltaCount) / (Date.now() - startedAt)) * 1000 };
    },
  );

  const createComparisonRow = (label, getMetric, limitMs) => ({
    ...createAmountRow(label, getMetric(streamingResult), 'ms', limitMs),
    baseline: `${Math.round(getMetric(idleResult))} ms`,
  });
  return [
    createAmountRow(`${parallel} sessions streaming`, streamingResult.rate, 'deltas a second'),
    createAmountRow(
      'from the model to the screen, 95th percentile',
      getPercentile(streamingResult.ages, 0.95),
      'ms',
      100,
    ),
    createComparisonRow("the main process's longest stall, against an idle window", ({ stall }) => stall, 50),
    createComparisonRow('from a key to the screen, 95th percentile', ({ keys }) => getPercentile(keys, 0.95), 50),
  ];
}
