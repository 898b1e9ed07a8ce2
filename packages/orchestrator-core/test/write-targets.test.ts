/** @module-tag unit */

import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeFiles } from '../../../test/fixture.ts';
import { isPathInside, toGitPath } from '../src/common/paths.ts';
import { findWriteTargets } from '../src/guards/write-targets.ts';

const tempDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'reins [w] ')));
const [checkout, cwd] = [join(tempDirectory, 'shop'), join(tempDirectory, 'worktree')];
afterAll(() => rmSync(tempDirectory, { recursive: true }));
writeFiles(checkout, { '.env': '', 'src/app.js': '' });
writeFiles(cwd, {
  'package.json': JSON.stringify({ scripts: { postinstall: 'cp "$REINS_CHECKOUT/.env" .', sync: './sync.sh a.txt' } }),
  'sync.sh':
    '#!/bin/sh\npush() { cp "$1" "$REINS_CHECKOUT/src/"; }\nfor file in "$@"; do push "$file"; done\n./sync.sh "$@"',
  'reset.py': "import os\nos.remove(os.path.join(os.environ['REINS_CHECKOUT'], 'dev.db'))",
  'read.py': "import os\nprint(open(os.environ['REINS_CHECKOUT'] + '/.env').read())",
  Makefile: 'test:\n\tpytest\nreset:\n\t@rm -f "$(REINS_CHECKOUT)/dev.db"\n',
});
symlinkSync(join(checkout, '.env'), join(cwd, '.env'));

/** Returns the write targets of `command` in the checkout. A `?` suffix marks an uncertain target. */
function listTargets(command) {
  return findWriteTargets(command, {
    cwd,
    checkout,
    env: { HOME: tempDirectory, REINS_CHECKOUT: checkout },
    isInPlace: false,
  })
    .filter(({ path }) => isPathInside(path, checkout))
    .map(({ path, pattern = '', isCertain }) => join(toGitPath(checkout, path), pattern) + (isCertain ? '' : '?'));
}

test.each([
  'npm test 2>&1 | tail -20',
  'cp "$REINS_CHECKOUT/.env" . && npm ci',
  'cp -r ~/shop/src/. src; rsync -a ../shop/ .',
  'ln -sfn "$REINS_CHECKOUT/.env" .env; npm ci',
  'diff -r src "$REINS_CHECKOUT/src"; grep -rn tax ../shop | sort > found',
  'source "$REINS_CHECKOUT/.env"; node --env-file="$REINS_CHECKOUT/.env" server.js',
  '(cd "$REINS_CHECKOUT" && ls); npm test',
  'tar -C "$REINS_CHECKOUT" -cf - src | tar -xf -',
  'git -C "$REINS_CHECKOUT" reset --hard',
  'rm .env; rm -rf "$unset/src" "$(mktemp -d)"',
  'python read.py; make test',
  'if [ unfinished "$(',
])('`%s` writes nothing in the checkout', (command) => {
  expect(listTargets(command)).toEqual([]);
});

test.each([
  ['echo x >> .env', ['.env']],
  ['echo x &> ~/shop/log', ['log']],
  ['root="$REINS_CHECKOUT"; export dir=$root/src; rm "$dir"/*.{js,ts}', ['src/*.{js,ts}']],
  ['mv "${REINS_CHECKOUT:-.}/.env" backup', ['.env']],
  ['cp a b ../shop/src', ['src/a', 'src/b']],
  ['cd ../shop && sed -n 1p .env && npm test', ['.?', 'test?']],
  ['find "$REINS_CHECKOUT" -name "*.db" -exec rm {} +', ['**/*.db']],
  ['find ../shop/src -type f | xargs -n 1 rm', ['src/**/*']],
  ['ls ../shop/*.db | while read file; do rm "$file"; done', ['*.db']],
  ['cd "$(dirname "$REINS_CHECKOUT/.env")"; truncate --size=0 .env', ['.env']],
  [`timeout 5 env A=1 bash -ec 'tee "$REINS_CHECKOUT/out"'`, ['out']],
  ['ln -s ../shop link; rm link/.env', ['.env']],
  ['npm run sync', ['src/a.txt']],
  ['make reset', ['dev.db']],
  ['python reset.py', ['dev.db?']],
  ['git --work-tree=../shop checkout .', ['.?']],
])('`%s` may write %j', (command, expected) => {
  expect(listTargets(command)).toEqual(expected);
});
