import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { callWrite, replySequence } from '../test/script.ts';
import { runShellScript, runToCompletion, withFixture } from './harness.ts';
import {
  createAmountRow,
  createRatioRow,
  getMedian,
  measureDuration,
  readMemoryMb,
  sampleInterleaved,
} from './measure.ts';

/**
 * Delays all replies until `parallel` requests are pending, and then calls `onAllWaiting`. Instant replies would end
 * the first sessions before the last had started.
 */
function createBarrierScript(parallel, onAllWaiting = () => {}) {
  const barrier = Promise.withResolvers();
  let waitingCount = 0;
  return async (conversation) => {
    if (++waitingCount === parallel) barrier.resolve(onAllWaiting());
    await barrier.promise;
    return replySequence(callWrite(/Make (item\d+)/.exec(conversation.promptText)[1]))(conversation);
  };
}

/** Proportional set size, which counts the pages that the processes share only once. */
function readPssMb(pid) {
  try {
    return Number(/Pss:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024;
  } catch {
    // A short-lived child of Claude Code has exited since the processes were listed.
    return 0;
  }
}

function assertAllMerged(fixture, itemNames) {
  assert.deepEqual(fixture.git('ls-files').split('\n'), ['README.md', ...itemNames].sort());
  assert.equal(fixture.sh('ls "$REINS_HOME/worktrees"'), '');
  assert.equal(fixture.git('branch', '--format=%(refname:short)'), 'main');
  assert.equal(fixture.git('fsck', '--no-dangling'), '');
}

async function measureReins(fixture, itemNames, parallel) {
  for (const [key, value] of Object.entries({ callsPerHour: 0, maxSessions: parallel, maxChecks: parallel })) {
    await fixture.reins(['config', 'set', key, String(value)]);
  }
  const eachConfig = { items: itemNames, parallel, prompt: 'Make {{ item }}' };
  const workflow = fixture.writeWorkflow({ limits: { budget: 1000 }, phases: [{ id: 'all', each: eachConfig }] });
  const memoryUsage = { hostMb: 0, sessionsMb: 0 };
  fixture.script = createBarrierScript(parallel, () => {
    memoryUsage.sessionsMb = fixture.listRunProcesses().reduce((sum, pid) => sum + readPssMb(pid), 0);
  });
  const durationMs = await measureDuration(() =>
    runToCompletion(fixture, ['run', workflow], ({ type }, pid) => {
      if (type === 'worktree.removed') memoryUsage.hostMb = readMemoryMb(pid, 'VmHWM') || memoryUsage.hostMb;
    }),
  );
  await fixture.reins(['merge', (await fixture.runJson('list'))[0].id]);
  assertAllMerged(fixture, itemNames);
  return { ms: durationMs, ...memoryUsage };
}

/** Git can't add or remove worktrees or merge concurrently, so those steps take a lock. */
const ITEM_SCRIPT = `
  flock "$TEST_ROOT/worktrees.lock" git worktree add --quiet -b $0 "$TEST_ROOT/$0"
  (cd "$TEST_ROOT/$0"; "$CLAUDE" -p "Make $0" $FLAGS </dev/null; git add --all; git commit --quiet -m $0)
  flock "$TEST_ROOT/merge.lock" git merge --quiet --no-edit $0
  flock "$TEST_ROOT/worktrees.lock" sh -ec 'git worktree remove "$TEST_ROOT/$0"; git branch --quiet -D $0' $0`;

async function measureXargs(fixture, itemNames, parallel) {
  fixture.script = createBarrierScript(parallel);
  const command = `xargs -n 1 -P ${parallel} sh -ec '${ITEM_SCRIPT.replaceAll("'", "'\\''")}'`;
  const durationMs = await measureDuration(() => runShellScript(fixture, command, { input: itemNames.join('\n') }));
  assertAllMerged(fixture, itemNames);
  return durationMs;
}

/**
 * Measures items that each write a file in a worktree and are merged, with the limits disabled. Includes CLI startup
 * time.
 */
export async function benchmarkItems({ items: itemCount = 194, parallel: maxParallel = 64, rounds = 3 }) {
  const parallel = Math.min(maxParallel, itemCount);
  const itemNames = Array.from({ length: itemCount }, (_, index) => `item${index}`);
  const samplers = [measureReins, measureXargs].map(
    (measure) => () => withFixture({}, (fixture) => measure(fixture, itemNames, parallel)),
  );
  const [reinsSamples, baselineSamples] = await sampleInterleaved(rounds, ...samplers);
  const [reinsMedian, baselineMs] = [
    reinsSamples.toSorted((a, b) => a.ms - b.ms)[Math.floor(rounds / 2)],
    getMedian(baselineSamples),
  ];
  return [
    createRatioRow(`${itemCount} items, ${parallel} at once, against xargs -P`, reinsMedian.ms, baselineMs, 1.1),
    createAmountRow("  the host's peak memory", reinsMedian.hostMb, 'MB', 500),
    createAmountRow("  each Claude Code's memory, with all of them running", reinsMedian.sessionsMb / parallel, 'MB'),
  ];
}
