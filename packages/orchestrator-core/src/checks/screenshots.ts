import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getErrorMessage } from '@reins/shared-types';
import type { Page } from 'playwright-core';
import { ReinsError } from '../common/errors.ts';
import { createBrowserNotFoundError, findBrowser } from '../processes/browser.ts';
import type { CheckOutcome, ExecuteOptions } from './types.ts';

const VIEWPORT = { width: 1280, height: 800 };
const NETWORK_IDLE_TIMEOUT_MS = 5000;
/** The maximum number of retries, 500 ms apart, for a page that renders late. */
const MAX_BLANK_PAGE_RETRIES = 6;

/** The name is stable across executions of a check, so that the baseline and final screenshots can be paired. */
export const getScreenshotName = (path: string, index: number) =>
  `page-${index + 1}${`-${path}`
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/-$/, '')
    .slice(0, 60)
    .toWellFormed()}.png`;

/**
 * Opens each of `paths` in a browser and saves a screenshot. Fails on an uncaught error, an HTTP error status, a
 * missing script or a blank page.
 */
export async function checkPages(url: string, paths: string[], options: ExecuteOptions): Promise<CheckOutcome> {
  const { scope, env, print } = options;
  const executablePath = findBrowser(env);
  if (!executablePath) throw createBrowserNotFoundError(env);
  // Loaded on demand, because it is large and most runs never need it.
  const { chromium } = await import('playwright-core');
  const signalOptions = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  await using browser = await chromium
    .launch({ executablePath, env: { ...env, ...scope.markerEnv }, ...signalOptions })
    .catch((error: unknown) => {
      throw new ReinsError(`The browser ${executablePath} did not start: ${getFirstErrorLine(error)}`, 'internal');
    });
  const failures: { summary: string; name: string }[] = [];
  for (const [index, path] of paths.entries()) {
    options.signal.throwIfAborted();
    const page = await browser.newPage({ viewport: VIEWPORT, ignoreHTTPSErrors: true });
    const name = getScreenshotName(path, index);
    const printForPage = (text: string) => print(`${path}: ${text}\n`);
    const { screenshot, failureReason } = await visitPage(page, new URL(path, url).href, printForPage);
    if (screenshot && env.REINS_ARTIFACTS) await writeFile(join(env.REINS_ARTIFACTS, name), screenshot);
    if (failureReason) failures.push({ summary: `the page ${path} ${failureReason}`, name });
    print(`The page ${path} ${failureReason ?? 'is shown without an error'}.\n`);
    await page.close();
  }
  const summary = failures[0]?.summary ?? 'its pages are shown';
  return { passed: failures.length === 0, summary, failedScreenshots: failures.map(({ name }) => name) };
}

const getFirstErrorLine = (error: unknown) => getErrorMessage(error).split('\n', 1).join().slice(0, 200);

async function visitPage(page: Page, url: string, print: (text: string) => void) {
  const errors: Error[] = [];
  page.on('pageerror', (error) => {
    errors.push(error);
    print(`Uncaught ${error.stack || error.message}`);
  });
  page.on('console', (message) => {
    const sourceUrl = message.location().url;
    if (message.type() === 'error' && !sourceUrl.endsWith('/favicon.ico')) print(`${message.text()} (${sourceUrl})`);
  });
  const failedScripts: string[] = [];
  page.on('response', (response) => {
    const isSameOriginScript =
      response.request().resourceType() === 'script' && new URL(response.url()).origin === new URL(url).origin;
    if (isSameOriginScript && response.status() >= 400) failedScripts.push(new URL(response.url()).pathname);
  });
  try {
    const status = (await page.goto(url))?.status() ?? 200;
    // A page that polls never goes idle.
    await page.waitForLoadState('networkidle', { timeout: NETWORK_IDLE_TIMEOUT_MS }).catch(() => {});
    let capture = await capturePage(page);
    for (let retry = 0; retry < MAX_BLANK_PAGE_RETRIES && capture.isBlank && errors.length === 0; retry++) {
      await page.waitForTimeout(500);
      capture = await capturePage(page);
    }
    const failureReasons = [
      status >= 400 && `answers with status ${status}`,
      errors[0] && `has an uncaught error: ${getFirstErrorLine(errors[0])}`,
      failedScripts[0] && `could not load its script ${failedScripts[0]}`,
      capture.isBlank && 'is blank',
    ];
    const failureReason = failureReasons.find((reason) => typeof reason === 'string');
    return { screenshot: capture.screenshot, failureReason };
  } catch (error) {
    return { failureReason: `did not load: ${getFirstErrorLine(error)}` };
  }
}

/** Takes a screenshot, and tests whether the page is blank by comparing it with a screenshot at opacity 0. */
async function capturePage(page: Page) {
  const takeScreenshot = () => page.screenshot({ animations: 'disabled' });
  const screenshot = await takeScreenshot();
  // Uses an inline style, because the page's Content Security Policy may block a style sheet.
  const styleExpression = '(document.body ?? document.documentElement).style';
  const opacity = await page.evaluate(`${styleExpression}?.opacity`);
  const setOpacity = (value: unknown) =>
    page.evaluate(`${styleExpression}?.setProperty('opacity', ${JSON.stringify(value)})`);
  await setOpacity('0');
  const isBlank = screenshot.equals(await takeScreenshot());
  await setOpacity(opacity);
  return { screenshot, isBlank };
}
