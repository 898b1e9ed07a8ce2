import { expect, test } from 'vitest';
import { blockOnBarrier, deferReply, replySequence } from '../script.ts';
import { ACP_AGENTS, callShellTool, createAgentFixture } from './fixture.ts';

const files = { '.gitignore': '.env\n' };

test.each(ACP_AGENTS)(
  "a file that %s deletes in the checkout is flagged and preserved, and the user's edits are not flagged",
  async (agent) => {
    const script = replySequence(callShellTool(blockOnBarrier('a')), callShellTool('rm "$TEST_ROOT/shop/.env"'));
    const fixture = await createAgentFixture({ files, script });
    fixture.write({ '.env': 'KEY=1', draft: 'mine' });
    const run = await fixture.start([{ id: 'a', prompt: 'Go', agent }]);
    await fixture.waitForBarrier('a');
    fixture.write({ draft: 'edited' });
    fixture.releaseBarrier('a');
    const { flags } = await fixture.waitUntilInactive(run);
    expect(flags).toEqual([{ kind: 'checkout-changed', message: expect.stringContaining('`. Deleted: .env. The') }]);
    expect(fixture.read('.env', /is kept in (.*)\.$/.exec(flags[0].message)[1])).toBe('KEY=1');
  },
);

// Codex's sandbox makes `.git` read-only, so it can't delete a branch.
test.each(ACP_AGENTS.filter((agent) => agent !== 'codex'))(
  'in place, a branch that %s deletes is flagged, and one that the user deletes is not',
  async (agent) => {
    const reply = deferReply(callShellTool('git branch -D theirs'));
    const fixture = await createAgentFixture({ files, script: replySequence(reply) });
    fixture.sh('git branch theirs; git branch mine');
    const run = await fixture.start([{ id: 'a', prompt: 'Go', agent }], { inPlace: true });
    await reply.requested;
    fixture.git('branch', '-D', 'mine');
    reply.release();
    expect((await fixture.waitUntilInactive(run)).flags).toEqual([
      {
        kind: 'checkout-changed',
        message: expect.stringMatching(/run\. The branch theirs was deleted, and is kept as \S+$/),
      },
    ]);
  },
);
