import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { createCacheEntry, getToolCachePath } from './cache.ts';

/** The other agents, pinned to the versions that the conformance suite tests. Reins itself ships none. */
export const PINNED_AGENT_PACKAGES = new Map([
  ['codex', '@agentclientprotocol/codex-acp@2.18.0'],
  ['gemini', '@google/gemini-cli@0.74.1'],
  ['opencode', 'opencode-ai@1.19.6'],
]);

/** Returns the directory of agent `name`'s executable, and installs it on first use. */
export async function ensureAgent(name: string): Promise<string> {
  const spec = PINNED_AGENT_PACKAGES.get(name) ?? '';
  const installDirectory = getToolCachePath(spec.replace(/.*\//, ''));
  if (!existsSync(installDirectory)) {
    console.log(`Installing ${spec}…`);
    await createCacheEntry(installDirectory, async (scratchDirectory) => {
      await execa('npm', ['install', '--prefix', scratchDirectory, '--no-audit', '--no-fund', spec]);
      return scratchDirectory;
    });
  }
  return join(installDirectory, 'node_modules', '.bin');
}

/** A command prefix that runs the command in a network namespace with only loopback. */
export const LOOPBACK_ONLY_PREFIX = ['bwrap', '--unshare-net', '--die-with-parent', '--dev-bind', '/', '/'];
