import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { createEngineFixture } from '../engine.ts';
import { openFleet, startTemporal } from './fleet.ts';

/** Creates a fixture that uses `temporal`, with the owner and its server in this process. */
export async function createFleetFixture(temporal, { env, shouldServe = true, ...options } = {}) {
  const fixture = await createEngineFixture({ ...options, env: { TEMPORAL_ADDRESS: temporal.address, ...env } });
  const fleet = await openFleet(fixture, temporal);
  onTestFinished(fleet.close);
  const serve = () => fixture.engine.serve({ host: '127.0.0.1', port: Number(new URL(fleet.url).port) });
  if (shouldServe) await serve();
  return Object.assign(fixture, { temporal, fleet, serve, startWorker: fleet.startWorker });
}

/** Starts a Temporal server for the calling test file, and returns a function that creates fixtures that use it. */
export function createFleetFixtureFactory() {
  let temporal;
  beforeAll(async () => {
    temporal = await startTemporal();
  }, 60_000);
  afterAll(() => temporal.close());

  return (options) => createFleetFixture(temporal, options);
}

export const createWorkerPhases = (items, options = {}, phaseOverrides = {}) => [
  { id: 'fan', each: { items, prompt: 'Item {{ item }}!', workers: true, ...options }, ...phaseOverrides },
];
export const getItemName = ({ promptText }) => /Item (\S+)!/.exec(promptText)?.[1];
export const indexItemsById = (run) => Object.fromEntries(run.phases[0].phases.map((item) => [item.id, item]));
export const waitForRunMessage = (fixture, run, expectedText) =>
  fixture.waitForStatus(run, ({ message }) => message?.includes(expectedText));
