import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { listConversationDirectories } from './session-files.ts';

const rowSchema = z.object({
  type: z.string(),
  uuid: z.string(),
  /** A message injected into a running turn is stored as an attachment. */
  attachment: z.object({ source_uuid: z.string().optional() }).optional(),
});

/**
 * Returns the IDs of the messages that Claude Code has saved for `sessionId`, which form the model's history on resume.
 * Empty when there is nothing to resume. The SDK's `getSessionMessages` is unsuitable: it reads only this process's
 * config directory, which is not the demo's, and it omits messages from before a compaction.
 */
export async function readSavedMessageIds(env: NodeJS.ProcessEnv, sessionId: string): Promise<Set<string>> {
  const file = listConversationDirectories(env)
    .map((directory) => join(directory, `${sessionId}.jsonl`))
    .find(existsSync);
  const ids = new Set<string>();
  if (!file) return ids;
  for await (const line of createInterface({ input: createReadStream(file) })) {
    try {
      const { type, uuid, attachment } = rowSchema.parse(JSON.parse(line));
      const id = type === 'user' ? uuid : attachment?.source_uuid;
      if (id) ids.add(id);
    } catch {
      // Not a message, or a line truncated by a crash.
    }
  }
  return ids;
}
