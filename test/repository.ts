import { chmodSync } from 'node:fs';
import { join } from 'node:path';

/** Helpers for tests of repository state. */

export const createCommandPhases = (...shellCommands) =>
  shellCommands.map((run, index) => ({ id: `p${index + 1}`, run }));

export const listFilesAtRef = (fixture, ref) => fixture.git('ls-tree', '-r', '--name-only', ref).split('\n');

export const listFilesInPatch = ({ patch }) => [...patch.matchAll(/^diff --git a\/(\S+)/gm)].map(([, file]) => file);

export function installGitHook(fixture, name, body) {
  fixture.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${body}\n` });
  chmodSync(join(fixture.project, '.git/hooks', name), 0o755);
}

/**
 * Prints the state of the user's checkout: files with their modes, the index, branches, the stash and git's operation
 * state.
 */
export const CHECKOUT_STATE_SCRIPT = `
  find . -name .git -prune -o -printf '%p %y %m %l\\n' | sort
  find . -name .git -prune -o -type f -exec cksum {} + | sort
  git ls-files --stage
  git rev-parse --symbolic-full-name HEAD
  git for-each-ref refs/heads | grep -v refs/heads/reins
  git stash list --format='%H %gs'
  (cd .git; cksum *_HEAD *_MSG MERGE_MODE *.lock 2>/dev/null || true)`;

export const getCheckoutState = (fixture) => fixture.sh(CHECKOUT_STATE_SCRIPT);

/** Adds a repository with one file, `code`, as the submodule at `path`. */
export const addSubmodule = (fixture, path = 'lib', name = 'library') =>
  fixture.sh(`
    git config --global protocol.file.allow always
    git init -q -b main "$TEST_ROOT/${name}"
    (cd "$TEST_ROOT/${name}"; printf 'one\\ntwo\\nthree\\nfour\\n' > code; git add code; git commit -qm Start)
    git submodule -q add "$TEST_ROOT/${name}" ${path}
    git commit -qm 'Add a submodule'`);
