import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { Checkout } from './git.ts';

/**
 * A hooks directory whose `pre-push` asks the host for permission, and whose hooks all chain to the repository's own.
 * Requests and responses are files in that directory, because an agent's sandbox may forbid sockets.
 */

export interface PushRequest {
  checkout: Checkout;
  url: string;
  /** One entry for each ref. An id is all zeros if the ref is deleted or new. */
  updates: { localId: string; remoteId: string }[];
}

const CLIENT_HOOKS = [
  ...['applypatch', 'auto-gc', 'commit', 'merge-commit', 'push', 'rebase'].map((event) => `pre-${event}`),
  ...['applypatch', 'checkout', 'commit', 'index-change', 'merge', 'rewrite'].map((event) => `post-${event}`),
  ...['applypatch-msg', 'commit-msg', 'prepare-commit-msg', 'reference-transaction', 'sendemail-validate'],
];

const HOOK_SOURCE = `#!/bin/sh
# Only the lookup drops the override of core.hooksPath, so that a push from the repository's hook is scanned too.
_config=$GIT_CONFIG_PARAMETERS _hook=$0
while [ "$_hook" -ef "$0" ]; do
  case $_config in *"'core.hooksPath'="*) _config=\${_config%"'core.hooksPath'="*} ;; *) _hook=; break ;; esac
  _hook=$(GIT_CONFIG_PARAMETERS=$_config git rev-parse --git-path "hooks/\${0##*/}" 2>/dev/null)
done
if [ "\${0##*/}" = pre-push ]; then
  _file=$(mktemp "\${0%/*}/push.XXXXXX") && cat > "$_file" || exit 1
  { git rev-parse --absolute-git-dir && pwd && printf '%s\\n' "$2" && cat "$_file"; } > "$_file.new" || exit 1
  mv "$_file.new" "$_file.request" || exit 1
  until [ -e "$_file.response" ]; do [ -e "$_file" ] || exit 1; sleep 0.05; done
  if [ -s "$_file.response" ]; then cat "$_file.response" >&2; exit 1; fi
  [ -z "$REINS_NO_VERIFY" ] || exit 0
  exec < "$_file"
fi
[ ! -x "$_hook" ] || exec "$_hook" "$@"
`;

export function writePushHooks(directory: string) {
  for (const name of CLIENT_HOOKS) writeFileSync(join(directory, name), HOOK_SOURCE, { mode: 0o700 });
}

/** Responds to each pending request in `directory`. `findObjection` resolves to the reason to refuse it, if any. */
export async function respondToPushRequests(
  directory: string,
  findObjection: (request: PushRequest) => Promise<string | undefined>,
) {
  const names = tryOrUndefined(() => readdirSync(directory)) ?? [];
  for (const file of names.filter((name) => name.endsWith('.request')).map((name) => join(directory, name))) {
    const [gitDir = '', root = '', url = '', ...lines] = readFileSync(file, 'utf8').trimEnd().split('\n');
    // The first field is the source as it was typed, which may contain spaces.
    const updates = lines.map((line) => {
      const [localId = '', , remoteId = ''] = line.split(' ').slice(-3);
      return { localId, remoteId };
    });
    const objection = await findObjection({ checkout: { root, gitDir }, url, updates });
    writeFileAtomic(file.replace(/request$/, 'response'), objection ? `${objection}\n` : '', { flush: false });
    rmSync(file);
  }
}
