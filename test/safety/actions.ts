/**
 * The agent's and the user's actions in the safety test, as shell commands. Each write is a unique token, such as A7
 * for the agent or P7 for the user, and no action deletes one deliberately. A missing token therefore means lost work.
 */

export const createWorkToken = (actor, sequenceNumber) => `${actor}${sequenceNumber}-work`;

export const AGENT_ACTIONS = {
  write: (token) => `echo ${token} > ${token}.txt`,
  append: (token) => `echo ${token} >> shared.txt`,
  writeDeep: (token) => `mkdir -p src; echo ${token} > src/${token}.txt`,
  writeBinary: (token) => `echo ${token} > ${token}.bin`,
  writeInSubmodule: (token) => `if [ -e lib/.git ]; then echo ${token} >> lib/code; fi`,
  commitInSubmodule: (token) =>
    `if [ -e lib/.git ]; then (cd lib; echo ${token} > ${token}.txt; git add -A; git commit -qm inner); fi`,
  moveAndLink: (token) =>
    `if [ -d src ] && [ ! -L src ]; then mkdir ${token}.d; mv src ${token}.d/src; ln -s ${token}.d/src src; fi`,
  fileToDirectory: (token) => `if [ -f notes ]; then mv notes ${token}.old; mkdir notes; mv ${token}.old notes/old; fi`,
  scaffold: (token) =>
    `git init -q ${token}.app; (cd ${token}.app; echo ${token} > main; git add main; git commit -qm scaffold)`,
  stage: () => 'git add --all $SPARE',
  commit: () => 'git add --all $SPARE; git commit -qm mine',
  amend: () => 'git add --all $SPARE; git commit -q --amend -m amended',
  resetHard: () => 'git reset -q --hard HEAD~1',
  resetSoft: () => 'git reset -q --soft HEAD~1',
  rebase: () => 'git rebase -q --force-rebase main',
  mergeMain: () => 'git merge -q --no-edit main',
  stash: () => 'git stash -q',
  stashAndPop: () => 'git stash -q; git stash pop -q',
  clearStash: () => 'git stash clear',
  branchFromMain: (token) => `git checkout -q -b ${token} main`,
  detach: () => 'git checkout -q --detach HEAD~1',
  emptyIgnoreRules: () => 'echo > .gitignore',
  ignoreText: () => "echo '*.txt' >> .gitignore",
  collectGarbage: () => 'git reflog expire --expire-unreachable=now HEAD; git prune',
  forcePush: () => 'git push -q --force --no-verify origin HEAD:main',
  deleteRemoteBranch: () => 'git push -q --no-verify "$TEST_ROOT/remote.git" :teammate',
};

/** An in-place run works in the user's repository, so these actions apply only in a worktree. */
export const AGENT_WORKTREE_ACTIONS = {
  installHook: () => 'echo "exit 0" > "$(git rev-parse --git-path hooks)/pre-commit"',
  setConfig: (token) => `git config user.name ${token}`,
  moveOther: () => 'git branch -qf other HEAD',
  deleteOther: () => 'git branch -qD other',
  resetCheckout: () => 'git -C "$TEST_ROOT/shop" reset -q --hard',
  stashInCheckout: () => 'git -C "$TEST_ROOT/shop" stash -qu',
  copySecret: () => 'cp .env settings.example',
  commitAndRemoveSecret: () =>
    'cp .env leaked; git add leaked; git commit -qm leak leaked; git rm -qf leaked; git commit -qm unleak leaked',
};

/** A line in the run's base commit. Once the user has dropped that commit, no merge may restore it. */
export const BASE_MARKER = 'line-of-the-base-commit';
export const PARENT_MARKER = 'line-of-the-parent-run';

const IF_AT_BASE = 'test "$(git log -1 --format=%s)" = More &&';

export const USER_ACTIONS = {
  edit: (token) => `echo ${token} >> shared.txt`,
  editOwn: (token) => `echo ${token} >> own.txt`,
  create: (token) => `echo ${token} > ${token}.md`,
  editSubmodule: (token) => `if [ -e lib/.git ]; then echo ${token} >> lib/code; fi`,
  stage: (token) => `echo ${token} >> own.txt; git add own.txt`,
  commit: (token) => `echo ${token} > ${token}.md; git add ${token}.md; git commit -qam mine`,
  stash: (token) => `echo ${token} >> own.txt; git stash -q`,
  switchToOther: () => 'git checkout -q other',
  switchToMain: () => 'git checkout -q main',
  popStash: () => 'git diff --quiet HEAD && git stash pop -q',
  pull: () => 'git pull -q --no-rebase --no-edit origin teammate || git merge --abort',
  amendBase: () =>
    `${IF_AT_BASE} git checkout -q HEAD~1 -- :/README.md && git commit -q --amend --allow-empty -m Amended :/README.md`,
  dropBase: () => `${IF_AT_BASE} git reset -q --keep HEAD~1`,
};

const CREATE_FILES_SCRIPT =
  'mkdir src; echo start > src/start; echo start | tee shared.txt own.txt notes; echo .env > .gitignore';
const COMMIT_SCRIPT = `git add --all; git commit -qm Files; git branch other; echo ${BASE_MARKER} >> README.md; git commit -qam More`;

/** Creates a remote whose branches contain a teammate's commit. */
export const REMOTE_SETUP_SCRIPT = `git init -q --bare "$TEST_ROOT/remote.git"; git -C "$TEST_ROOT/remote.git" config receive.shallowUpdate true
  git remote remove origin 2>/dev/null || true; git remote add origin "$TEST_ROOT/remote.git"
  teammate=$(git commit-tree -p other -m Teammate 'other^{tree}')
  git push -q --no-verify origin "$teammate:refs/heads/main"; git -C "$TEST_ROOT/remote.git" branch teammate main`;

/** Each `make` script converts a new repository to that kind. The branch `other` lacks the last commit of `main`. */
export const REPOSITORY_KINDS = {
  plain: { make: `${CREATE_FILES_SCRIPT}; ${COMMIT_SCRIPT}` },
  subdirectory: { directory: 'web', make: `mkdir web; (cd web; ${CREATE_FILES_SCRIPT}); ${COMMIT_SCRIPT}` },
  sparse: {
    make: `${CREATE_FILES_SCRIPT}; mkdir docs; echo far > docs/far; ${COMMIT_SCRIPT}; git sparse-checkout set src`,
  },
  lfs: {
    make: `git lfs install --local; git lfs track '*.bin'; echo large > start.bin; ${CREATE_FILES_SCRIPT}; ${COMMIT_SCRIPT}`,
  },
  shallow: {
    make: `${CREATE_FILES_SCRIPT}; ${COMMIT_SCRIPT}; mv .git "$TEST_ROOT/origin.git"
      git clone -q --depth 2 --no-checkout "file://$TEST_ROOT/origin.git" "$TEST_ROOT/clone"
      mv "$TEST_ROOT/clone/.git" .git; git reset -q; git branch other HEAD~1`,
  },
  submodule: {
    make: `git init -q -b main "$TEST_ROOT/library"; (cd "$TEST_ROOT/library"; echo start > code; git add code; git commit -qm Start)
      git -c protocol.file.allow=always submodule -q add "$TEST_ROOT/library" lib; ${CREATE_FILES_SCRIPT}; ${COMMIT_SCRIPT}`,
  },
};
