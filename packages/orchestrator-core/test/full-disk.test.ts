import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';
import { CHECKOUT_STATE_SCRIPT, createCommandPhases } from '../../../test/repository.ts';

/**
 * Runs `shellCommands` with a 4 MB tmpfs mounted at `$SMALL`. `sh -c "$FILL" - <kB>` fills it until only that much is
 * free.
 */
function runOnSmallDisk(fixture, shellCommands) {
  const script = `
    SMALL="$TEST_ROOT/small"; mkdir -p "$SMALL"; mount -t tmpfs -o size=4m small "$SMALL"
    reins() { "${process.execPath}" "${join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js')}" "$@"; }
    state() { ${CHECKOUT_STATE_SCRIPT}; }
    ${shellCommands}`;
  const env = {
    ...fixture.env,
    FILL: 'cat /dev/zero > "$TEST_ROOT/small/filler" 2>/dev/null; truncate -s -$1K "$TEST_ROOT/small/filler"',
  };
  return execa('unshare', ['--user', '--map-root-user', '--mount', 'sh', '-ec', script], {
    cwd: fixture.project,
    env,
    extendEnv: false,
  });
}

const WRITE_LARGE_FILES_COMMAND = 'for n in 1 2 3; do yes $n | head -c 300000 > large$n; done';

test('a merge that fills the disk changes nothing', async () => {
  const fixture = await createTestFixture();
  const workflow = fixture.writeWorkflow({
    phases: createCommandPhases(`echo run > README.md; ${WRITE_LARGE_FILES_COMMAND}`),
  });
  const { stdout } = await runOnSmallDisk(
    fixture,
    `cp -a . "$SMALL/shop"; cd "$SMALL/shop"; reins run "${workflow}" >&2; id=$(reins list --json | jq -r '.[0].id')
    state > "$TEST_ROOT/before"; sh -c "$FILL" - 500; reins merge $id 2>&1 || true; state > "$TEST_ROOT/after"
    rm "$SMALL/filler"; reins merge $id; cat large* | wc -c`,
  );
  expect(stdout).toMatch(/Nothing was merged.*large.*Merged into main.*900000$/s);
  expect(fixture.read('after', fixture.base)).toBe(fixture.read('before', fixture.base));
});

test("when the disk fills during an item's merge, the run's branch gets no truncated file and no resolver starts", async () => {
  const fixture = await createTestFixture();
  const workPhase = {
    id: 'work',
    run: `${WRITE_LARGE_FILES_COMMAND}; test -f "$TEST_ROOT/freed" || sh -c "$FILL" - 500`,
  };
  const workflow = fixture.writeWorkflow({ phases: [{ id: 'fan', each: { items: ['a'], phases: [workPhase] } }] });
  const { stdout } = await runOnSmallDisk(
    fixture,
    `mkdir "$TEST_ROOT/data"; ln -s "$SMALL" "$TEST_ROOT/data/worktrees"
    reins run "${workflow}" || true; rm "$SMALL/filler"; touch "$TEST_ROOT/freed"; reins resume $(reins list --json | jq -r '.[0].id')`,
  );
  expect([stdout, fixture.requests]).toEqual([expect.stringMatching(/Needs you.*Succeeded/s), []]);
  const fileSizes = fixture.sh(
    'git rev-list --branches | xargs -n1 git ls-tree -l | awk "/large/ { print \\$4 }" | sort -u',
  );
  expect(fileSizes).toBe('300000');
});
