import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import type { McpServerConfig } from '@anthropic-ai/claude-agent-sdk';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';

interface ProjectEntry {
  mcpServers?: Record<string, McpServerConfig>;
  disabledMcpServers?: string[];
}

/**
 * The MCP servers that the user has added or disabled for the checkout at `root`. Claude Code keys them by the
 * repository's path, and so doesn't find them from a worktree of a private repository.
 */
export function readLocalServers(env: NodeJS.ProcessEnv, root: string) {
  const file = join(env.CLAUDE_CONFIG_DIR || env.HOME || homedir(), '.claude.json');
  const entry: ProjectEntry | undefined = tryOrUndefined(
    () => JSON.parse(readFileSync(file, 'utf8')).projects[root.replaceAll(sep, '/')],
  );
  const { mcpServers = {}, disabledMcpServers: disabledNames = [] } = entry ?? {};
  const servers = Object.fromEntries(Object.entries(mcpServers).filter(([name]) => !disabledNames.includes(name)));
  return { servers, disabledNames };
}
