import { join } from 'node:path';

/**
 * Returns the complete environment for a Claude Code process that may reach only the scripted model at `url`, with no
 * account and no user settings. Windows can't start a process without `SystemRoot`.
 */
export function createScriptedEnvironment(url: string, homeDirectory: string): Record<string, string> {
  const { PATH = '', SystemRoot } = process.env;
  return {
    PATH,
    ...(SystemRoot && { SystemRoot, USERPROFILE: homeDirectory }),
    HOME: homeDirectory,
    CLAUDE_CONFIG_DIR: join(homeDirectory, '.claude'),
    ANTHROPIC_API_KEY: 'dummy',
    ANTHROPIC_BASE_URL: url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
}
