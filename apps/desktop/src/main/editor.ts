import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isOnPath, ReinsError } from '@reins/orchestrator-core';
import { shell } from 'electron';

const DEFAULT_EDITORS = ['code', 'cursor', 'zed', 'windsurf', 'subl', 'idea'];
const LAUNCH_FAILURE_TIMEOUT_MS = 1500;

/**
 * Opens `path` in an editor. If none is found, reveals the file in the file manager and throws. The system's default
 * action is not used, because it could execute a file that an agent wrote.
 */
export async function openInEditor(configuredEditor: string, path: string) {
  const editor = configuredEditor || DEFAULT_EDITORS.find((name) => isOnPath(name, process.env));
  if (!editor) {
    shell.showItemInFolder(path);
    throw new ReinsError(
      `Reins found no editor (it looked for ${DEFAULT_EDITORS.join(', ')}). Name yours in Settings, or open ${path} yourself.`,
    );
  }
  // The setting is a shell command. `path` is passed in an environment variable, so the shell never parses it as code.
  const command = `${editor} ${process.platform === 'win32' ? '"%REINS_FILE%"' : '"$REINS_FILE"'}`;
  const child = spawn(command, {
    shell: true,
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
    env: { ...process.env, REINS_FILE: path },
  });
  child.unref();
  const [exitCode] = await Promise.race([once(child, 'exit'), sleep(LAUNCH_FAILURE_TIMEOUT_MS, [0])]);
  if (exitCode) throw new ReinsError(`The editor command "${editor}" failed (exit ${exitCode}). Check it in Settings.`);
}
