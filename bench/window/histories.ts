import { createFixture } from '../../test/fixture.ts';
import { fillHistory } from '../../test/history.ts';

const SESSIONS_PER_RUN = 4;
const ROWS_PER_SESSION = 80;
const fixtureCache = new Map();

async function createHistoryFixture(sessionCount, longRunRowCount) {
  const fixture = await createFixture();
  await fillHistory(fixture, { runs: sessionCount / SESSIONS_PER_RUN, rows: ROWS_PER_SESSION * SESSIONS_PER_RUN });
  await fillHistory(fixture, { runs: 1, rows: 200, name: 'short' });
  await fillHistory(fixture, { runs: 1, rows: longRunRowCount, name: 'long' });
  return fixture;
}

/**
 * Returns a fixture with six weeks of history and one run of `sessionCount` × 8 rows. It takes minutes to create, so it
 * is cached.
 */
export function getHistoryFixture(sessionCount = 25_000) {
  if (!fixtureCache.has(sessionCount))
    fixtureCache.set(sessionCount, createHistoryFixture(sessionCount, sessionCount * 8));
  return fixtureCache.get(sessionCount);
}

export const closeHistoryFixtures = () =>
  Promise.all(fixtureCache.values().map(async (fixture) => (await fixture).close()));
