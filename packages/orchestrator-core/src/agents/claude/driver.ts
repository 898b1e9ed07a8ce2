import type { BundledDriver } from '../driver.ts';
import { findCredential } from './account.ts';
import { listCommandsAndModels } from './commands-and-models.ts';
import { readSavedMessageIds } from './conversation.ts';
import { CLAUDE_CREDENTIALS } from './credentials.ts';
import { listClaudeProjectFiles } from './instructions.ts';
import { launchForInspection, loadSdk, resolveClaudeProgram, withStartupTimeout } from './launch.ts';
import { ClaudeProcess } from './process.ts';
import { listClaudeSessionFiles } from './session-files.ts';
import { fetchRunningTotal } from './usage.ts';

/** The driver for Claude Code, based on the Agent SDK. */
export const claudeDriver: BundledDriver = {
  name: 'claude',
  capabilities: {
    cost: 'per reply',
    steering: true,
    interceptsEdits: true,
    tellsOfRetries: true,
    commands: true,
    honours: ['sandbox', 'tools', 'effort'],
  },
  isInstalled: () => true,
  credentialNames: CLAUDE_CREDENTIALS,
  hidesCredentials: true,
  configNames: ['.claude'],
  listProjectFiles: listClaudeProjectFiles,
  findCredential,
  listCommandsAndModels,
  run: async (launch, request, delegate) => new ClaudeProcess(await loadSdk(), launch, request, delegate).run(),
  readSavedMessageIds,
  listSessionFiles: listClaudeSessionFiles,
  async readSavedUsage(launch, sessionId) {
    const child = await launchForInspection(launch, { resume: sessionId, tools: [] });
    return withStartupTimeout(fetchRunningTotal(child.query)).finally(child.close);
  },
  // The interactive session allows edits, as the managed session did.
  getInteractiveCommand: (launch, { id, model, briefing }) => ({
    ...resolveClaudeProgram(launch),
    args: [
      ...(briefing ? ['--session-id', id, `--append-system-prompt=${briefing}`] : ['--resume', id]),
      ...['--permission-mode', 'acceptEdits', `--model=${model}`],
    ],
  }),
};
