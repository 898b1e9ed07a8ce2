import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { McpServer } from '@agentclientprotocol/sdk';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/server/validators/ajv';
import { tryOrUndefined } from '../../common/try-or-undefined.ts';
import type { AcpPaths } from './session-file.ts';

/** Structured output, for which ACP has no field. The agent submits it through an MCP tool that Reins provides. */

export const RESULT_SERVER = 'result';
export const RESULT_TOOL = 'submit_result';
export const SUBMIT_RESULT_PROMPT = `Before your final reply, hand in your result by calling the ${RESULT_TOOL} tool of the MCP server "${RESULT_SERVER}". Only a call after this message counts.`;

export const createValidator = (schema: Record<string, unknown>) => new AjvJsonSchemaValidator().getValidator(schema);

/**
 * Prepares the MCP server that receives a session's structured output. `scopeEnv` lets Reins find and terminate it,
 * even if the agent forwards no environment variables.
 */
export function createResultTool(
  { sessionsDirectory, resultToolScript }: AcpPaths,
  sessionId: string,
  schema: Record<string, unknown>,
  scopeEnv: Record<string, string>,
) {
  const schemaFile = join(sessionsDirectory, `${sessionId}.schema`);
  const resultFile = join(sessionsDirectory, `${sessionId}.result`);
  mkdirSync(sessionsDirectory, { recursive: true });
  writeFileSync(schemaFile, JSON.stringify(schema));
  const env = Object.entries({ ...scopeEnv, ELECTRON_RUN_AS_NODE: '1' }).map(([name, value]) => ({ name, value }));
  const args = [resultToolScript, schemaFile, resultFile];
  const server: McpServer = { name: RESULT_SERVER, command: process.execPath, args, env };
  return {
    server,
    /** Returns the output that was last submitted, if it is valid, and deletes it. */
    consumeOutput(): unknown {
      const output = tryOrUndefined(() => JSON.parse(readFileSync(resultFile, 'utf8')));
      rmSync(resultFile, { force: true });
      return createValidator(schema)(output).data;
    },
  };
}
