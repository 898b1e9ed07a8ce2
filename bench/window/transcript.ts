import { createAmountRow, createRatioRow, getMedian, sampleInterleaved } from '../measure.ts';
import { withApp } from './app.ts';
import { getHistoryFixture } from './histories.ts';

const JUMP_COUNT = 500;

/** Runs in the page. Measures opening run `id` at row `at`, or at its last row. */
async function measureOpen({ id, last, at }) {
  await stopwatch(
    () => location.assign('#home'),
    () => !document.querySelector('[role=log]'),
  );
  await new Promise((resolve) => setTimeout(resolve, 100));
  function findRow() {
    // An ended run opens on its report, which is the first tab.
    if (!document.querySelector('[role=log]')) document.querySelectorAll('[role=tab]')[1]?.click();
    return document.querySelector(`[role=log] [data-index="${at ?? last}"]`);
  }
  return stopwatch(
    () => location.assign(`#run?id=${id}${at === undefined ? '' : `&at=${at}`}`),
    () =>
      findRow()?.textContent &&
      findRow().getBoundingClientRect().top < innerHeight &&
      findRow().getBoundingClientRect().top > 0,
  );
}

/** Runs in the page. Scrolls to `scrollFraction` of the transcript, and measures until those rows are rendered. */
function measureDrag(scrollFraction) {
  const log = document.querySelector('[role=log]');
  const findCenterRow = () => {
    const { x, y, width, height } = log.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.closest('[data-index]');
  };
  return stopwatch(
    () => log.scrollTo(0, (log.scrollHeight - log.clientHeight) * scrollFraction),
    () => findCenterRow()?.textContent,
  );
}

export async function benchmarkTranscript({ sessions = 25_000, rounds = 21 }) {
  const runs = [
    { id: 'long-0', last: sessions * 8 - 1 },
    { id: 'short-0', last: 199 },
  ];
  const comparisonLabel = `a run of ${(sessions * 8).toLocaleString('en')} entries, against one of 200`;
  return withApp(await getHistoryFixture(sessions), async ({ page }) => {
    const getScrollFraction = (sampleIndex) => 0.1 + ((sampleIndex * 0.618) % 0.8);
    const compareRuns = async (measure) =>
      (await sampleInterleaved(rounds, ...runs.map((run) => (sampleIndex) => measure(run, sampleIndex)))).map(
        getMedian,
      );
    const openDurations = await compareRuns((run) => page.evaluate(measureOpen, run));
    const jumpDurations = await compareRuns((run, sampleIndex) =>
      page.evaluate(measureOpen, { ...run, at: Math.floor(run.last * getScrollFraction(sampleIndex)) }),
    );
    const dragDurations = await compareRuns(async (run, sampleIndex) => {
      await page.evaluate(measureOpen, run);
      return page.evaluate(measureDrag, getScrollFraction(sampleIndex) / 2);
    });

    const cdpSession = await page.context().newCDPSession(page);
    async function measureHeapMb(startIndex, endIndex) {
      for (let sampleIndex = startIndex; sampleIndex < endIndex; sampleIndex++)
        await page.evaluate(measureDrag, getScrollFraction(sampleIndex));
      await cdpSession.send('HeapProfiler.collectGarbage');
      return (await cdpSession.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
    }
    await page.evaluate(measureOpen, runs[0]);
    return [
      createRatioRow(`open ${comparisonLabel}`, ...openDurations, 2),
      createRatioRow('open it at a search hit', ...jumpDurations, 2),
      createRatioRow('drag its scroll bar to any point', ...dragDurations, 2),
      createAmountRow(
        `the page's heap after ${JUMP_COUNT / 5} such jumps`,
        await measureHeapMb(0, JUMP_COUNT / 5),
        'MB',
      ),
      createAmountRow(`and after ${JUMP_COUNT}`, await measureHeapMb(JUMP_COUNT / 5, JUMP_COUNT), 'MB'),
    ];
  });
}
