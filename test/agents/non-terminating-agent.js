import { createInterface } from 'node:readline';

/** An agent that leaves a command running, reuses one tool call id, and never ends its turn. Each call costs $0.10. */

const sendMessage = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const sendUpdate = (sessionUpdate, fields) =>
  sendMessage({ method: 'session/update', params: { sessionId: 's', update: { sessionUpdate, ...fields } } });
let costUsd = 0;

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  if (method === 'initialize') sendMessage({ id, result: { protocolVersion: 1 } });
  if (method === 'session/new') sendMessage({ id, result: { sessionId: 's' } });
  if (method === 'session/cancel') process.exit();
  if (method !== 'session/prompt') continue;
  sendUpdate('tool_call', { toolCallId: 'server', title: 'npm run dev', kind: 'execute' });
  setInterval(() => {
    costUsd += 0.1;
    if (process.argv[2] !== 'quietly') {
      sendUpdate('tool_call', { toolCallId: 'same', title: 'true', kind: 'execute' });
      sendUpdate('tool_call_update', { toolCallId: 'same', status: 'completed' });
    }
    sendUpdate('usage_update', { used: 1, size: 9, cost: { amount: costUsd, currency: 'USD' } });
  }, 300);
}
