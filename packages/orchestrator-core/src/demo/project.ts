import { cp, mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import type { StartInput } from '@reins/shared-types';
import { runGit } from '../git/git.ts';
import { REINS_IDENTITY } from '../git/repository.ts';
import { findBrowser } from '../processes/browser.ts';

export interface DemoContext {
  dataDirectory: string;
  resources: string;
  env: NodeJS.ProcessEnv;
}

/** Provides `node` to the demo's commands, because the machine may not have Node.js. */
export const getDemoToolsEnv = (resourcesDirectory: string, { PATH }: NodeJS.ProcessEnv) => ({
  PATH: join(resourcesDirectory, 'demo-bin') + delimiter + PATH,
  REINS_NODE: process.execPath,
});

/** Creates a new copy of the sample project on each call, so that a merged demo doesn't affect the next one. */
export async function createDemoProject({ dataDirectory, resources, env }: DemoContext): Promise<StartInput> {
  await mkdir(join(dataDirectory, 'demo'), { recursive: true });
  const project = join(await mkdtemp(join(dataDirectory, 'demo', 'copy-')), 'tip-splitter');
  await cp(join(resources, 'demo'), project, { recursive: true });
  const workflowPath = join(project, '.reins', 'workflows', 'demo.yaml');
  // The demo must run on any machine, so it skips screenshots if no browser is installed.
  if (!findBrowser(env))
    await writeFile(workflowPath, (await readFile(workflowPath, 'utf8')).replace(/^ *screenshots:.*\n/m, ''));
  await runGit({ from: project }, ['init', '--initial-branch=main']);
  await runGit({ from: project }, ['add', '--all']);
  await runGit({ from: project }, ['commit', '--no-gpg-sign', '-m', 'Start the tip splitter'], { env: REINS_IDENTITY });
  return { project, workflow: 'demo', goal: 'Split a bill fairly, to the cent', inputs: {} };
}
