import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileAtomic } from '../../common/atomic-write.ts';
import { listNames } from '../../common/paths.ts';

interface SessionMetadata {
  /** The session ID that the agent assigned. */
  id: string;
  /** The IDs of Reins' messages that the model has replied to, and that a resumed session's history contains. */
  heard: string[];
}

/** Stores Reins' metadata for one session, because ACP messages have no IDs. */
export class SessionFile {
  readonly #path: string;

  constructor(directory: string, sessionId: string) {
    this.#path = join(directory, `${sessionId}.json`);
  }

  read(): SessionMetadata | undefined {
    return existsSync(this.#path) ? JSON.parse(readFileSync(this.#path, 'utf8')) : undefined;
  }

  add(id: string, messageId: string) {
    mkdirSync(dirname(this.#path), { recursive: true });
    writeFileAtomic(this.#path, JSON.stringify({ id, heard: [...(this.read()?.heard ?? []), messageId] }));
  }
}

export function listAcpSessionFiles(directory: string): Map<string, string[]> {
  const namesBySessionId = Map.groupBy(listNames(directory), (name) => name.split('.', 1).join());
  return new Map([...namesBySessionId].map(([id, fileNames]) => [id, fileNames.map((name) => join(directory, name))]));
}

export interface AcpPaths {
  /** The directory for Reins' per-session metadata files. */
  sessionsDirectory: string;
  /** The path of the MCP server script that receives structured output. */
  resultToolScript: string;
}
