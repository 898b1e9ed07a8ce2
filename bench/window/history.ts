import { createRatioRow, getPercentile } from '../measure.ts';
import { withApp } from './app.ts';
import { getHistoryFixture } from './histories.ts';

/** Frequent, rare and absent terms, alone and combined, and a prefix. */
const QUERIES = [
  'test',
  'name70',
  'OAuth login',
  'name4321',
  '"config value"',
  'error name99',
  'modu',
  'a.ts:12',
  'name7777 the',
];

/** Runs in the page. Measures each screen from the click or keystroke to the rendered frame. */
async function measureScreens({ queries, rounds }) {
  const main = document.querySelector('main');
  const createNavigator = (hash) => () => {
    location.hash = hash;
  };
  const createMatcher = (selector) => () => main.querySelector(selector) !== null;
  const durations = { list: [], search: [], cost: [] };
  const waitForIdle = () => new Promise((resolve) => setTimeout(resolve, 100));
  for (let sampleIndex = -1; sampleIndex < rounds; sampleIndex++) {
    const listMs = await stopwatch(
      createNavigator('history'),
      () => createMatcher('search')() && createMatcher('li')(),
    );
    const searchInput = main.querySelector('[name=history]');
    await waitForIdle();
    const text = queries.at(sampleIndex % queries.length);
    const searchMs = await stopwatch(
      () => type(searchInput, text),
      () => createMatcher('[aria-label=Results]')() || main.textContent.includes('Nothing was found'),
    );
    await stopwatch(() => type(searchInput, ''), createMatcher('ul:not([aria-label]) li'));
    await waitForIdle();
    const costMs = await stopwatch(createNavigator('spend'), createMatcher('[aria-label="By day"]'));
    await waitForIdle();
    // The first pass only loads the screens' code, and is not recorded.
    if (sampleIndex >= 0)
      for (const [name, durationMs] of Object.entries({ list: listMs, search: searchMs, cost: costMs }))
        durations[name].push(durationMs);
  }
  return durations;
}

export async function benchmarkHistory({ sessions = 25_000, rounds = 90 }) {
  const measureHistory = async (sessionCount) =>
    withApp(await getHistoryFixture(sessionCount), ({ page }) =>
      page.evaluate(measureScreens, { queries: QUERIES, rounds }),
    );
  const [smallDurations, largeDurations] = [await measureHistory(sessions / 10), await measureHistory(sessions)];
  const rows = [
    ['list', 'history page', 50],
    ['search', 'search', 100],
    ['cost', 'cost charts', 200],
  ];
  return rows.map(([key, label, maxMs]) => {
    const durationMs = getPercentile(largeDurations[key], 0.95);
    const row = createRatioRow(
      `${label}, 95th percentile, against a tenth of the data`,
      durationMs,
      getPercentile(smallDurations[key], 0.95),
      2,
    );
    return { ...row, target: `${maxMs} ms, and ${row.target}`, met: row.met && durationMs <= maxMs };
  });
}
