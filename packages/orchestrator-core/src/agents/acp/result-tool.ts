import { readFileSync, writeFileSync } from 'node:fs';
import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { createValidator, RESULT_SERVER, RESULT_TOOL } from './result.ts';

/** A stdio MCP server that the agent spawns. Its only tool validates a result against a schema and saves it. */

const [schemaFile = '', resultFile = ''] = process.argv.slice(2);
const inputSchema = JSON.parse(readFileSync(schemaFile, 'utf8'));
const validateResult = createValidator(inputSchema);
const server = new Server({ name: RESULT_SERVER, version: '1' }, { capabilities: { tools: {} } });

server.setRequestHandler('tools/list', () => ({
  tools: [
    {
      name: RESULT_TOOL,
      description: 'Hands in your result. Call it before your final reply. A later call replaces an earlier one.',
      inputSchema,
      annotations: { readOnlyHint: true },
    },
  ],
}));

server.setRequestHandler('tools/call', ({ params }) => {
  const { valid, errorMessage } = validateResult(params.arguments ?? {});
  if (valid) writeFileSync(resultFile, JSON.stringify(params.arguments ?? {}));
  const text = valid ? 'The result is accepted.' : `The result does not match its schema: ${errorMessage}`;
  return { isError: !valid, content: [{ type: 'text', text }] };
});

await server.connect(new StdioServerTransport());
