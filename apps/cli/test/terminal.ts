import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { REPOSITORY_ROOT } from '../../../test/fixture.ts';

/** Runs `reins` with `args` in a real terminal, on a tmux server that is private to `fixture`. */
export function spawnInTerminal(fixture, args) {
  const options = { cwd: fixture.project, env: { ...fixture.env, LANG: 'C.UTF-8' }, encoding: 'utf8' };
  const runTmux = (...tmuxArgs) =>
    execFileSync('tmux', ['-S', join(fixture.base, 'tmux'), '-f', '/dev/null', ...tmuxArgs], options);
  const shellArgs = ['sh', '-c', 'trap : INT; "$@"; echo "exit code $?"; exec cat', 'sh'];
  runTmux(
    'new-session',
    '-d',
    '-x',
    '120',
    '-y',
    '50',
    ...shellArgs,
    process.execPath,
    join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js'),
    ...args,
  );
  onTestFinished(() => void runTmux('kill-server'));
  const readScreen = () => runTmux('capture-pane', '-p', '-J');
  return {
    readScreen,
    waitForText: (text) => expect.poll(readScreen).toContain(text),
    press: (key) => runTmux('send-keys', key),
    type: (text) => runTmux('send-keys', '-l', `${text}\r`),
  };
}
