import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { REPOSITORY_ROOT } from '../../test/fixture.ts';

export const APP_DIRECTORY = join(REPOSITORY_ROOT, 'apps/desktop');

/** Returns the Electron launch options for `fixture`. Reins and the empty baseline window both use them. */
export function getLaunchOptions(fixture, appDirectory) {
  const { REINS_ELECTRON, DISPLAY, XAUTHORITY } = process.env;
  return {
    executablePath: REINS_ELECTRON,
    args: [appDirectory, '--disable-gpu', ...(process.getuid() === 0 ? ['--no-sandbox'] : [])],
    env: { ...fixture.env, DISPLAY, XAUTHORITY, TERM: 'dumb' },
  };
}

/** Launches the built app on `fixture`, and closes it when `callback` finishes. */
export async function withApp(fixture, callback) {
  const app = await _electron.launch(getLaunchOptions(fixture, APP_DIRECTORY));
  try {
    const page = await app.firstWindow();
    await page.getByRole('heading', { level: 1 }).waitFor();
    // Without a GPU, a spinner animation is rendered on the CPU.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.evaluate(installStopwatch);
    return await callback({ app, page });
  } finally {
    await app.close();
  }
}

/**
 * Runs in the page. `stopwatch(action, isShown)` measures from `action` until the frame that shows its result is
 * rendered.
 */
function installStopwatch() {
  window.stopwatch = async (action, isShown) => {
    const startedAt = performance.now();
    action();
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() - startedAt > 20_000) throw new Error(`Timed out after 20 s waiting for: ${isShown}`);
    } while (!isShown());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - startedAt;
  };
  window.type = (field, text) => {
    Object.getOwnPropertyDescriptor(field.constructor.prototype, 'value').set.call(field, text);
    field.dispatchEvent(new Event('input', { bubbles: true }));
  };
}

export async function startRun(page, workflow) {
  await page.getByRole('button', { name: 'New run' }).click();
  await page.getByLabel('Workflow', { exact: true }).selectOption(workflow);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.getByLabel('Guidance').waitFor();
}
