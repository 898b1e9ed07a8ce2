import assert from 'node:assert/strict';
import { callBash, callWrite, replySequence } from '../test/script.ts';
import { runToCompletion, withFixture } from './harness.ts';
import { createRatioRow, measureDuration } from './measure.ts';

const CHECK_SECONDS = 5;
const CHECK_COMMAND = `printf . >> "$TEST_ROOT/checks"; sleep ${CHECK_SECONDS}; test -z "$(cat port-* 2>/dev/null | sort | uniq -d)"`;

/** Each item writes a port number. The resolver changes the duplicated one. */
const script = (conversation) => {
  const [, name, port] = /Make (\S+) (\d+)/.exec(conversation.promptText) ?? [];
  return replySequence(
    conversation.system.includes('You resolve a merge') ? callBash('echo 999 > port-20') : callWrite(name, `${port}\n`),
  )(conversation);
};

function measureTrain(ports) {
  return withFixture({ script }, async (fixture) => {
    const items = ports.map((port, index) => `port-${index} ${port}`);
    const eachConfig = { items, prompt: 'Make {{ item }}', check: 'true' };
    const workflow = fixture.writeWorkflow({
      baseline: false,
      phases: [{ id: 'all', check: CHECK_COMMAND, each: eachConfig }],
    });
    let branch;
    const durationMs = await measureDuration(async () => {
      branch = (await runToCompletion(fixture, ['run', workflow]))[0].spec.worktree.branch;
    });
    assert.equal(fixture.git('ls-tree', '--name-only', branch).split('\n').length, ports.length + 1);
    return { ms: durationMs, checks: fixture.read('checks', fixture.base).length };
  });
}

const createRange = (count) => Array.from({ length: count }, (_, index) => index);

/** The baseline is the lower bound for merging one item at a time: only the checks, with no time for agents or git. */
export async function benchmarkTrain({ items = 64 }) {
  const conflictFreeResult = await measureTrain(createRange(items));
  const { checks } = await measureTrain(createRange(32).with(20, 7));
  return [
    createRatioRow(
      `${items} passing items with a ${CHECK_SECONDS} s check, against one check each`,
      conflictFreeResult.ms,
      items * CHECK_SECONDS * 1000,
      0.2,
    ),
    { work: '  runs of the check', reins: String(conflictFreeResult.checks) },
    {
      work: 'runs of the check for 32 items, of which two conflict',
      reins: String(checks),
      target: 'at most 20',
      met: checks <= 20,
    },
  ];
}
