import { statfsSync } from 'node:fs';
import { getErrorMessage } from '@reins/shared-types';
import { formatInstallAdvice } from '../agents/capabilities.ts';
import { runGit } from '../git/git.ts';
import { formatStorageError } from '../journal/storage-errors.ts';
import type { Services } from '../runs/services.ts';
import { getClaudeCredential } from '../runs/start/start.ts';

const MIN_GIT_VERSION = '2.38';
const LOCK_TIMEOUT_MS = 2000;
const LOW_DISK_BYTES = 1e9;

/**
 * Checks the installation. Each diagnostic resolves to a status message, or throws an error that describes the failure
 * and its fix.
 */
export function runDiagnostics(
  services: Pick<Services, 'agents' | 'dataDirectory' | 'env' | 'health' | 'settings' | 'supervisor'>,
) {
  const { dataDirectory, health } = services;
  const diagnostics: Record<string, () => Promise<string>> = {
    async git() {
      const version = /\d+(\.\d+)+/.exec(await runGit({ from: dataDirectory }, ['--version']))?.[0] ?? '';
      if (version.localeCompare(MIN_GIT_VERSION, 'en', { numeric: true }) >= 0) return version;
      throw new Error(`${version} is too old for trial merges. Install git ${MIN_GIT_VERSION} or newer.`);
    },
    'Claude Code': async () => `starts, and would bill ${await getClaudeCredential(services, dataDirectory)}`,
    async 'Data directory'() {
      const { bavail, bsize } = statfsSync(dataDirectory);
      const freeSpaceText = `${dataDirectory}, ${((bavail * bsize) / 1e9).toFixed(1)} GB free`;
      if (bavail * bsize < LOW_DISK_BYTES) throw new Error(`${freeSpaceText}. Free some space, or discard old runs.`);
      return freeSpaceText;
    },
    async Journal() {
      try {
        health.requireIntact();
        health.requireWritable(LOCK_TIMEOUT_MS);
      } catch (error) {
        throw new Error(`${formatStorageError(dataDirectory, error)}.`);
      }
      return 'intact';
    },
  };
  // The other agents are optional, so a missing one is an error only if it is the default.
  const agents = services.agents.list(services.env).filter(({ command }) => command);
  const { agent: defaultAgent } = services.settings.read();
  for (const agent of agents)
    diagnostics[agent.label] = async () => {
      if (agent.found) return `found (${agent.command}), and uses its own login`;
      if (agent.name === defaultAgent || !agent.install) throw new Error(formatInstallAdvice(agent));
      return `not installed. To use it: ${agent.install}`;
    };
  return Promise.all(
    Object.entries(diagnostics).map(([name, runDiagnostic]) =>
      runDiagnostic().then(
        (detail) => ({ name, ok: true, detail }),
        (error: unknown) => ({ name, ok: false, detail: getErrorMessage(error) }),
      ),
    ),
  );
}
