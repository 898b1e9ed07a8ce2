import { type ChildProcess, spawn } from 'node:child_process';
import { defer } from '../common/disposable.ts';

const WINDOWS_INHIBIT_SCRIPT = `$call = '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'
(Add-Type -MemberDefinition $call -Name Power -Namespace Reins -PassThru)::SetThreadExecutionState(2147483649)
[Console]::In.ReadToEnd()`;

/** Each command inhibits system sleep until its stdin closes, which also happens if the host crashes. */
const INHIBIT_COMMANDS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['caffeinate', '-i', 'cat'],
  linux: ['systemd-inhibit', '--what=sleep', '--who=Reins', '--why=A run is at work', 'cat'],
  win32: [
    'powershell.exe',
    '-NoProfile',
    '-EncodedCommand',
    Buffer.from(WINDOWS_INHIBIT_SCRIPT, 'utf16le').toString('base64'),
  ],
};

/**
 * Returns a function that keeps the computer awake until its result is disposed. All holders share one
 * process. On a system that lacks the program, nothing happens.
 */
export function createWakeLock(env: NodeJS.ProcessEnv, isEnabled: () => boolean) {
  const [program, ...args] = INHIBIT_COMMANDS[process.platform] ?? [];
  let referenceCount = 0;
  let child: ChildProcess | undefined;
  return () => {
    referenceCount++;
    if (program && !child && isEnabled()) {
      child = spawn(program, args, {
        env,
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: process.platform !== 'win32',
        windowsHide: true,
      });
      for (const emitter of [child, child.stdin]) emitter?.on('error', () => {});
      child.unref();
    }
    return defer(() => {
      if (--referenceCount > 0) return;
      child?.stdin?.end();
      child = undefined;
    });
  };
}
