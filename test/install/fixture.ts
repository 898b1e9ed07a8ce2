import { delimiter } from 'node:path';
import { test as baseTest } from '@playwright/test';
import { createFixture, REPOSITORY_ROOT } from '../fixture.ts';

/** A user's PATH: it includes their Node, and excludes this checkout's tools. */
export const PATH = process.env.PATH.split(delimiter)
  .filter((directory) => !directory.startsWith(REPOSITORY_ROOT))
  .join(delimiter);

/** The fixture is outside the checkout, at a path with spaces. */
export const test = baseTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  fixture: async ({}, use) => {
    const fixture = await createFixture({ env: { PATH } });
    await use(fixture);
    await fixture.close();
  },
});

/** Resolves to the first capture group of `pattern` in the first matching line. `stream` stays in flowing mode. */
export function waitForOutputMatch(stream, pattern) {
  return new Promise((resolve, reject) => {
    let text = '';
    stream.on('data', (chunk) => {
      text += chunk;
      const match = pattern.exec(text.slice(0, text.lastIndexOf('\n')));
      if (match) resolve(match[1]);
    });
    stream.on('close', () => reject(new Error(`The stream closed without a match for ${pattern}:\n${text}`)));
  });
}
