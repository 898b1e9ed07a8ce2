import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { REPOSITORY_ROOT, writeFiles } from './fixture.ts';

/** Runs `reins` with `args`, and expects it to be killed when it first reaches `crashPoint`. */
export async function runUntilCrash(fixture, crashPoint, args) {
  writeFiles(fixture.base, { 'crash-at.json': JSON.stringify({ [crashPoint]: 0 }) });
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(join(REPOSITORY_ROOT, 'test/crash-at.js'))}` };
  const { signal, stderr } = await fixture.reins(args, { env });
  expect(signal, stderr).toBe('SIGKILL');
}
