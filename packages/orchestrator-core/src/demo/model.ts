import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createScriptedEnvironment, startScriptedModel } from '@reins/scripted-model';
import { findBrowser } from '../processes/browser.ts';
import { type DemoContext, getDemoToolsEnv } from './project.ts';
import { demoScript } from './script.ts';

/** Starts the demo's scripted model. Returns an environment in which Claude Code can reach no other endpoint. */
export async function startDemoModel({ dataDirectory, resources, env: hostEnv }: DemoContext) {
  const claudeHome = join(dataDirectory, 'demo', 'claude');
  mkdirSync(claudeHome, { recursive: true });
  const { url, close } = await startScriptedModel(demoScript);
  const env = createScriptedEnvironment(url, claudeHome);
  const browser = findBrowser(hostEnv);
  return {
    env: { ...env, ...getDemoToolsEnv(resources, env), ...(browser && { REINS_BROWSER: browser }) },
    [Symbol.dispose]: close,
  };
}
