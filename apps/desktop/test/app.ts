import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { _electron, test as baseTest } from '@playwright/test';
import { createFixture, REPOSITORY_ROOT } from '../../../test/fixture.ts';

/** Returns locators for the main elements of `page`, in Electron or in a browser, and collects its console errors. */
export async function createPageObject(page) {
  // Without a GPU, a spinner animation uses a whole CPU core.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const consoleErrors = [];
  page.on('pageerror', (error) => consoleErrors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && consoleErrors.push(message.text()));
  const getRegion = (name) => page.getByRole('main').getByRole('region', { name });
  return {
    page,
    consoleErrors,
    getRegion,
    getButton: (name, container = page) => container.getByRole('button', { name, exact: typeof name === 'string' }),
    openTab: (name) => page.getByRole('tab', { name }).click(),
    async chooseMenuItem(label, menuName = 'More') {
      await page.getByRole('button', { name: menuName, exact: true }).click();
      await page.getByRole('menuitem', { name: label }).click();
    },
    status: page.getByRole('status'),
    transcript: page.getByRole('log'),
    needsYou: getRegion('Needs you'),
  };
}

/** Lists the serious and critical axe violations in both themes, and any horizontal overflow. */
export async function findAccessibilityIssues(page) {
  const issues = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // Electron can't open the extra page that axe uses to aggregate results. Only colors differ between the themes.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const seriousViolations = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    issues.push(
      ...seriousViolations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    );
  }
  const hasHorizontalOverflow = () =>
    [...document.querySelectorAll('html, main > [tabindex]')].some(
      (element) => element.scrollWidth > element.clientWidth,
    );
  if (await page.evaluate(hasHorizontalOverflow)) issues.push('too wide');
  return issues;
}

/**
 * Makes `app.evaluate` wait for the main process's current task to end. The inspector otherwise interrupts that task, and
 * the result can be garbage collected before it is sent.
 */
function deferEvaluateCalls(app) {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (callback, input) =>
    evaluate(
      (electron, [source, argument]) =>
        new Promise((resolve) => setImmediate(resolve)).then(() =>
          new Function(`return ${source}`)()(electron, argument),
        ),
      [String(callback), input],
    );
}

/** Launches the built app in Electron, using the data directory of `fixture`. */
async function launchApp(fixture) {
  const { REINS_ELECTRON, DISPLAY, XAUTHORITY } = process.env;
  if (!REINS_ELECTRON) throw new Error('REINS_ELECTRON is not set. Run these tests with `npm test`, which sets it.');
  const app = await _electron.launch({
    executablePath: REINS_ELECTRON,
    args: [
      join(REPOSITORY_ROOT, 'apps/desktop'),
      '--disable-gpu',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
    // When TERM is set, the app doesn't load environment variables from this machine's login shell.
    env: { TERM: 'dumb', ...fixture.env, DISPLAY, XAUTHORITY },
  });
  deferEvaluateCalls(app);
  const page = await app.firstWindow();
  const pageObject = await createPageObject(page);
  const { getButton } = pageObject;

  async function pickDirectory(directory, name = 'Add a project') {
    // Playwright can't operate the native directory dialog, so it is stubbed.
    await app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, directory);
    await getButton(name).first().click();
  }

  return {
    app,
    ...pageObject,
    pickDirectory,
    /** Adds and trusts the project, and starts `workflow` with `goal`, all through the UI. */
    async start(workflow, goal) {
      await pickDirectory(fixture.project);
      await getButton('Trust this project').click();
      await page.getByLabel('Workflow', { exact: true }).selectOption(workflow);
      if (goal) await page.getByLabel('Goal').fill(goal);
      await getButton('Start').click();
    },
  };
}

/** `open(options, prepare)` creates a fixture and launches the app on it. `open.relaunch()` launches it again. */
export const test = baseTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  open: async ({}, use) => {
    const launchedApps = [];
    let fixture;
    const relaunch = async () => {
      launchedApps.push(await launchApp(fixture));
      return { ...launchedApps.at(-1), fixture };
    };
    const open = async (options, prepare) => {
      fixture = await createFixture(options);
      await prepare?.(fixture);
      return relaunch();
    };
    await use(Object.assign(open, { relaunch }));
    for (const { app } of launchedApps) await app.close().catch(() => {});
    await fixture?.close();
    baseTest.expect(launchedApps.flatMap(({ consoleErrors }) => consoleErrors)).toEqual([]);
  },
});

/** Clicks `target`, then keeps clicking any button at that position for 300 ms after `target` disappears. */
export async function slowDoubleClick(target, waitForChange) {
  // Runs in the page, so that a slow machine can't lengthen the interval between the clicks.
  await target.evaluate((button) =>
    button.addEventListener('click', ({ clientX, clientY }) => {
      let deadline = Number.POSITIVE_INFINITY;
      const clickAtPointer = () => {
        if (performance.now() > deadline) return;
        if (!button.checkVisibility()) {
          deadline = Math.min(deadline, performance.now() + 300);
          document.elementFromPoint(clientX, clientY)?.closest('button')?.click();
        }
        requestAnimationFrame(clickAtPointer);
      };
      requestAnimationFrame(clickAtPointer);
    }),
  );
  await target.click();
  await waitForChange();
}

export const createWorkflowFile = (phases) => ({
  '.reins/workflows/test.yaml': JSON.stringify({ inputs: { goal: { default: 'A job' } }, phases }),
});
