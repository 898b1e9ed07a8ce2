import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openEngine } from '../packages/orchestrator-core/src/index.ts';
import { createAdvanceableClock } from './clock.ts';
import { createFixture, REPOSITORY_ROOT, writeFiles } from './fixture.ts';

/** Creates a fixture that is closed when the test finishes. */
export async function createTestFixture(options) {
  const fixture = await createFixture(options);
  onTestFinished(fixture.close);
  return Object.assign(fixture, {
    /** Waits until a `blockOnBarrier(name)` command is blocked. `releaseBarrier` unblocks it. */
    waitForBarrier: (name) => expect.poll(() => existsSync(join(fixture.base, `${name}.waiting`))).toBe(true),
    releaseBarrier: (name) => writeFiles(fixture.base, { [name]: '' }),
    /** Reads the newest run through a newly opened engine. Much faster than `reins list`. */
    async getNewestRun() {
      const { api, close } = await openEngine({
        installation: REPOSITORY_ROOT,
        env: fixture.env,
        onStorageError: console.error,
      });
      return (await api.runs.list({}).finally(close))[0];
    },
  });
}

/** Creates a fixture with an engine open in this process. */
export async function createEngineFixture({ settings = {}, attended = false, ...options } = {}) {
  const fixture = await createTestFixture(options);
  const engineErrors = [];
  const clock = createAdvanceableClock();
  const engine = await openEngine({
    installation: REPOSITORY_ROOT,
    env: fixture.env,
    attended,
    clock,
    onStorageError: (text) => engineErrors.push(text),
  });
  onTestFinished(engine.close);
  const { api } = engine;
  await api.projects.trust({ project: fixture.project });
  for (const [key, value] of Object.entries(settings)) await api.settings.set({ key, value });

  const createStartInput = (workflow, overrides) => ({
    project: fixture.project,
    workflow: /^[\w-]+$/.test(workflow)
      ? workflow
      : fixture.writeWorkflow(Array.isArray(workflow) ? { phases: workflow } : workflow),
    ...overrides,
  });
  /** Resolves to the run's report once it matches `expected`, which is a status or a predicate. */
  async function waitForStatus({ id }, expected) {
    let run;
    const predicate = typeof expected === 'string' ? ({ status }) => status === expected : expected;
    const pollStatus = async () => {
      run = await api.runs.show({ id });
      return predicate(run) ? 'reached' : `${run.status}: ${run.message}`;
    };
    await expect.poll(pollStatus).toBe('reached');
    return run;
  }
  // Passes a known credential, as the app does. Otherwise each start spawns an extra Claude Code process to detect it.
  const credential = fixture.env.ANTHROPIC_API_KEY && 'the API key from ANTHROPIC_API_KEY';
  const start = (workflow, overrides) => api.runs.start(createStartInput(workflow, { credential, ...overrides }));
  const waitUntilInactive = (run) =>
    waitForStatus(run, ({ status }) => !['running', 'queued', 'waiting'].includes(status));

  return Object.assign(fixture, {
    engine,
    api,
    runs: api.runs,
    engineErrors,
    clock,
    start,
    waitForStatus,
    waitUntilInactive,
    preview: (workflow, overrides) => api.runs.preview(createStartInput(workflow, overrides)),
    /** Starts a run, and waits until it ends or halts. */
    run: async (workflow, overrides) => waitUntilInactive(await start(workflow, overrides)),
    resume: async ({ id }, overrides) => waitUntilInactive(await api.runs.resume({ id, ...overrides })),
    /** Rewinds a run for the first time, and waits until it ends or halts again. */
    async rewind({ id }, phase) {
      await api.runs.rewind({ id, phase });
      return waitUntilInactive(await waitForStatus({ id }, ({ rewound }) => rewound.length > 0));
    },
    getTranscript: async ({ id }) => (await api.runs.entries({ id, from: 0, limit: 1000 })).map(({ body }) => body),
  });
}
