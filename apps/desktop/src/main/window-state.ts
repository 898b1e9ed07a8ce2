import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type Rectangle } from 'electron';

const SAVE_DELAY_MS = 500;

/** Window state that persists across restarts. It is needed before the engine has opened. */
interface WindowState {
  bounds?: Rectangle;
  maximized?: boolean;
  theme?: 'system' | 'light' | 'dark';
  /** The renderer's serialized view state: layout, drafts and seen runs. */
  view?: string;
}

const getStateFilePath = () => join(app.getPath('userData'), 'window.json');

let cachedState: WindowState | undefined;
let saveTimer: NodeJS.Timeout | undefined;

export function loadWindowState(): WindowState {
  try {
    cachedState ??= { ...JSON.parse(readFileSync(getStateFilePath(), 'utf8')) };
  } catch {
    // The file is missing or corrupt, so the window opens with the defaults.
  }
  return cachedState ?? {};
}

export function updateWindowState(changes: WindowState) {
  cachedState = { ...loadWindowState(), ...changes };
  saveTimer ??= setTimeout(flushWindowState, SAVE_DELAY_MS);
}

function flushWindowState() {
  if (!saveTimer) return;
  clearTimeout(saveTimer);
  saveTimer = undefined;
  try {
    writeFileSync(`${getStateFilePath()}.new`, JSON.stringify(cachedState));
    renameSync(`${getStateFilePath()}.new`, getStateFilePath());
  } catch (error) {
    console.error(error);
  }
}

app.on('will-quit', flushWindowState);
