import { once } from 'node:events';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createRouterClient } from '@orpc/server';
import type { Caller } from '@reins/shared-types';
import type { Router } from '../handlers/router.ts';
import { type McpOptions, registerMcpTools } from './tools.ts';

const INSTRUCTIONS = `Reins builds things with coding agents: each task on a git branch of its own, within a budget, and checked by the project's own commands. Hand a task to it when the person asks for that, or wants it done later or in the background. The builder sees none of your conversation. Only the person can approve, merge or raise a limit, so tell them when a run needs that.`;

export async function serveMcp(router: Router, getClientCaller: (clientName: string) => Caller, options: McpOptions) {
  const server = new McpServer({ name: 'reins', version: options.version }, { instructions: INSTRUCTIONS });
  // Sanitized, because the name is shown to users and stored in an environment variable.
  const getClientName = () =>
    server.server
      .getClientVersion()
      ?.name.replace(/[^\w .-]/g, '')
      .slice(0, 40)
      .trim() || 'MCP client';
  const api = createRouterClient(router, { context: () => ({ client: getClientName() }) });
  registerMcpTools(server, api, () => getClientCaller(getClientName()), options);
  await server.connect(new StdioServerTransport());
  await once(process.stdin, 'end');
  await server.close();
}
