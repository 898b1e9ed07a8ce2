import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, sep } from 'node:path';

const listEntries = (directory: string) =>
  existsSync(directory)
    ? readdirSync(directory, { withFileTypes: true }).map((entry) => ({ entry, path: join(directory, entry.name) }))
    : [];

const getConfigDirectory = (env: NodeJS.ProcessEnv) =>
  env.CLAUDE_CONFIG_DIR ?? join((process.platform === 'win32' ? env.USERPROFILE : env.HOME) ?? homedir(), '.claude');

/** Claude Code stores conversations in one directory per working directory. */
export const listConversationDirectories = (env: NodeJS.ProcessEnv) =>
  listEntries(join(getConfigDirectory(env), 'projects')).flatMap(({ entry, path }) => (entry.isFile() ? [] : path));

export function isMemoryFile(env: NodeJS.ProcessEnv, file: string): boolean {
  const [project, directory] = relative(join(getConfigDirectory(env), 'projects'), file).split(sep);
  return project !== '..' && directory === 'memory';
}

const SESSION_DATA_DIRECTORIES = ['file-history', 'session-env', 'tasks', 'todos', 'debug'];
const SESSION_ID_LENGTH = 36;

/** Groups the paths that Claude Code stores by session ID, which is the prefix of every such name. */
export function listClaudeSessionFiles(env: NodeJS.ProcessEnv): Map<string, string[]> {
  const directories = [
    ...listConversationDirectories(env),
    ...SESSION_DATA_DIRECTORIES.map((name) => join(getConfigDirectory(env), name)),
  ];
  const entriesBySessionId = Map.groupBy(directories.flatMap(listEntries), ({ entry }) =>
    entry.name.slice(0, SESSION_ID_LENGTH),
  );
  return new Map([...entriesBySessionId].map(([id, entries]) => [id, entries.map(({ path }) => path)]));
}
