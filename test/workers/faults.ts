import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openEngine } from '../../packages/orchestrator-core/src/index.ts';
import { createFixture, REPOSITORY_ROOT } from '../fixture.ts';
import { callBash, replyWithText, withTenCentCost } from '../script.ts';
import { openFleet, startTemporal } from './fleet.ts';

const FAULT_COUNT = 4;

/**
 * Runs items on workers while one worker is killed, another is partitioned, and the owner and Temporal are each killed
 * and restarted. Every item appends one line to its own file, so both duplicated and lost work are detectable.
 */
export async function runFaultScenario({ items, workers: workerCount, slots, cutOffMs, replyMs }) {
  const temporal = await startTemporal();
  const itemIds = Array.from({ length: items }, (_, index) => `item${index}`);

  const fixture = await createFixture({
    env: { TEMPORAL_ADDRESS: temporal.address },
    async script({ promptText }) {
      const [, id] = /Item (\w+)!/.exec(promptText) ?? [];
      await sleep(replyMs);

      return withTenCentCost(
        promptText.includes('has:run')
          ? replyWithText('Done.')
          : callBash(`[ -e ${id} ] || echo "$WORKER" >> ${id}; printf '%s:%s' has run`),
      );
    },
  });
  const fleet = await openFleet(fixture, temporal);
  const { api, close } = await openEngine({
    installation: REPOSITORY_ROOT,
    env: fixture.env,
    onStorageError: console.error,
  });
  try {
    await fleet.serve();
    const workers = await Promise.all(
      Array.from({ length: workerCount }, (_, index) =>
        fleet.startWorker(`w${index}`, { flags: ['--slots', String(slots)] }),
      ),
    );
    const eachConfig = { items: itemIds, prompt: 'Item {{ item }}!', workers: true, check: 'true' };
    const workflow = {
      limits: { budget: 1000 },
      phases: [{ id: 'fan', check: '! wc -l item* | grep -v total | grep -qv " *1 "', each: eachConfig }],
    };
    const startedAt = Date.now();
    let owner = fixture.reins(['run', fixture.writeWorkflow(workflow)]);
    const getRun = () => api.runs.show({ id: 'last' }).catch(() => undefined);
    async function waitForProgress(completedFraction, worker) {
      for (; ; await sleep(100)) {
        const { phases: [{ phases = [] } = {}] = [], status, message } = (await getRun()) ?? {};
        assert(
          !['succeeded', 'blocked'].includes(status),
          `The run is ${status} before all faults were injected. ${message}`,
        );
        const isBusy = phases.some(
          (item) =>
            item.status === 'running' &&
            item.phases[0]?.status === 'running' &&
            item.worker === (worker ?? item.worker),
        );
        if (isBusy && phases.filter((item) => item.status === 'succeeded').length >= items * completedFraction) return;
      }
    }

    await waitForProgress(0.1, 'w0');
    await workers[0].kill();
    await waitForProgress(0.2, 'w1');
    workers[1].partition();
    const reconnection = sleep(cutOffMs).then(workers[1].reconnect);
    await waitForProgress(0.4);
    owner.kill('SIGKILL');
    fleet.server.kill('SIGKILL');
    await Promise.all([owner, fleet.server]);
    await fleet.serve();
    owner = fixture.reins(['resume', 'last']);
    await waitForProgress(0.6);
    await temporal.kill();
    await temporal.start();
    const { exitCode, stderr } = await owner;
    const durationSeconds = (Date.now() - startedAt) / 1000;
    assert.equal(exitCode, 0, stderr);
    await reconnection;
    while (!workers[1].log.includes('Connected to')) await sleep(100);

    const [run, servedRequests] = [await getRun(), fixture.requests.filter((request) => request.served)];
    const files = fixture.git('ls-tree', '--name-only', run.branch).split('\n');
    const committedPhases = fixture
      .git('log', '--format=%(trailers:key=Reins-Phase,valueonly)', run.branch)
      .split('\n');
    const workPhases = committedPhases.filter((phase) => phase.endsWith('/work'));
    return {
      run,
      durationSeconds,
      faultCount: FAULT_COUNT,
      lost: itemIds.filter((id) => !files.includes(id)),
      twice: workPhases.filter((phase, index) => workPhases.indexOf(phase) !== index),

      missedReplies: Math.round(servedRequests.length - run.costUsd * 10),
      repeatedReplies: servedRequests.length - items * 2,
      byWorker: Object.entries(Object.groupBy(run.phases[0].phases, ({ worker }) => worker)).map(
        ([name, workerItems]) => `${name}: ${workerItems.length}`,
      ),
      fsck: fixture.git('fsck', '--no-dangling'),
      processes: fixture.listRunProcesses(),
    };
  } finally {
    await close();
    await fleet.close();
    await fixture.close();
    await temporal.close();
  }
}
