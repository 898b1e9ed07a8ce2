import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { runGit } from '../src/git/git.ts';
import { openRunRepository } from '../src/runs/workspace.ts';
import { takeSnapshot } from '../src/workspace/snapshot.ts';

const EDIT_COMMANDS = [
  'true',
  'echo one > new; echo edit > README.md',
  'echo two > new',
  'git checkout -q README.md',
  'rm new',
  `echo > "it's \\\\ 100%"; echo > '1 $(odd)\nname'`,
  `echo > "$(printf 'caf\\351[1].txt')"`,
  'rm README.md; mkdir README.md; echo > README.md/inside',
  'rm -r README.md; ln -s nowhere README.md',
  'echo staged > new; git add new; echo changed > new',
  'echo > intended; git add -N intended; chmod +x new',
  'git add -A; git commit -qm all',
  'rm caf*',
  'mkdir -p lib/deep; echo > lib/deep/x; git add lib; git commit -qm lib',
  'mkdir packages; mv lib packages/lib; ln -s packages/lib lib',
  'rm lib; echo > lib',
  'git rm -q --cached new',
  'echo new > .gitignore',
];

test('an incremental snapshot matches the tree of `git add -A` after any edit', async () => {
  const fixture = await createTestFixture();
  const runShell = (command) =>
    execFileSync('sh', ['-ec', command], { cwd: fixture.project, env: fixture.env, encoding: 'utf8' }).trim();
  const writeTreeCommand = `export GIT_INDEX_FILE="${join(fixture.base, 'index')}"; cp -p .git/index "$GIT_INDEX_FILE"; git add -A; git write-tree`;
  const repository = openRunRepository(fixture.project, 'test');
  const rules = {
    repository,
    trustedCommit: fixture.git('rev-parse', 'HEAD'),
    isExcluded: () => false,
    isWorktree: false,
  };
  let previousSnapshot;
  for (const editCommand of EDIT_COMMANDS) {
    const expectedTree = runShell(`${editCommand}\n${writeTreeCommand}`);
    previousSnapshot = await takeSnapshot(repository, rules, previousSnapshot);
    expect(previousSnapshot.tree, editCommand).toBe(expectedTree);
  }
});

test('git input and output pass through the pooled shells unchanged', async () => {
  const fixture = await createTestFixture();
  const text = `'"\\c \\0 \0${'123'} %s $(false) \`false\` ü\n${'long '.repeat(100_000)}end`;
  const blobId = await runGit({ from: fixture.project }, ['hash-object', '-w', '--stdin'], { input: text });
  expect((await runGit({ from: fixture.project }, ['cat-file', 'blob', blobId])) === text).toBe(true);
  await expect(runGit({ from: fixture.project }, ['cat-file', 'blob', "it's"])).rejects.toThrow(
    /git cat-file failed.*it's/,
  );
});
