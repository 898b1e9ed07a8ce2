import { Command, Help } from '@commander-js/extra-typings';
import manifest from '../../../package.json' with { type: 'json' };
import { addAdviseCommand } from './commands/advise.ts';
import { addAgentCommands } from './commands/agents.ts';
import { addCompletionCommands } from './commands/completion.ts';
import { addRunControlCommands } from './commands/control.ts';
import { addConversationCommands } from './commands/conversation.ts';
import { addFinishCommands } from './commands/finish.ts';
import { addHistoryCommands } from './commands/history.ts';
import { addInitCommand } from './commands/init.ts';
import { addInspectCommands } from './commands/inspect.ts';
import { addLoopCommands } from './commands/loop.ts';
import { addPreviewCommand } from './commands/preview.ts';
import { addPullRequestCommand } from './commands/pull-request.ts';
import { addQueueCommands } from './commands/queue.ts';
import { addRemoteCommands } from './commands/remote.ts';
import { addRunCommands } from './commands/run.ts';
import { addScheduleCommands } from './commands/schedule.ts';
import { addSettingsCommands } from './commands/settings.ts';
import { addWorkerCommands } from './commands/worker.ts';
import { addWorkflowsCommand } from './commands/workflows.ts';

/** The headings of `reins --help` and docs/commands.md, each with its commands in display order. */
const COMMAND_GROUPS = {
  'Common commands': ['init', 'run', 'list', 'show', 'guide', 'resume', 'follow-up', 'diff', 'merge', 'queue'],
  'Starting runs': ['demo', 'loop', 'tasks', 'schedule', 'advise'],
  'Steering runs': ['pause', 'stop', 'skip', 'approve', 'reject', 'answer', 'rewind', 'undo', 'attach'],
  'Reviewing and delivering': ['preview', 'check', 'update', 'pr', 'discard'],
  'History and storage': ['logs', 'search', 'export', 'delete', 'clean', 'relocate'],
  'Remote access': ['serve', 'devices', 'trust', 'mcp', 'worker', 'workers'],
  Setup: ['config', 'workflows', 'agents', 'doctor', 'completion', 'help'],
};

function groupCommands(program: Command) {
  const visibleCommands = new Help().visibleCommands(program);
  for (const [heading, names] of Object.entries(COMMAND_GROUPS))
    for (const command of visibleCommands) if (names.includes(command.name())) command.helpGroup(`${heading}:`);
  const orderedNames = Object.values(COMMAND_GROUPS).flat();
  visibleCommands.sort((left, right) => orderedNames.indexOf(left.name()) - orderedNames.indexOf(right.name()));
  // Subcommands copy the help configuration when they are created, so this applies only to the top level.
  program.configureHelp({
    visibleCommands: () => visibleCommands,
    groupItems: (_allItems, visibleItems, getGroup) => Map.groupBy(visibleItems, getGroup),
    subcommandTerm: (command) => command.name(),
  });
}

/** Defines every command, without opening the engine. */
export function createProgram() {
  const program = new Command('reins')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('See the options with --help.')
    .addHelpText(
      'after',
      `
Examples:
  reins demo                                          watch a sample build; needs no account
  reins init                                          detect, test and save this project's setup and checks
  reins run "Add a dark mode" --check "npm test"
  reins follow-up last "make it the default"
  reins queue add --from TODO.md && reins queue run   each task on its own branch
  reins guide k3f9 "keep the cookie httpOnly"         a prefix of a run's id is enough

Exit codes: 0 succeeded, 1 failed or stopped, 2 bad usage or input, 3 needs user action,
130 or 143 paused by a signal.`,
    );

  addRunCommands(program);
  addLoopCommands(program);
  addQueueCommands(program);
  addScheduleCommands(program);
  addAdviseCommand(program);
  addInspectCommands(program);
  addHistoryCommands(program);
  addRunControlCommands(program);
  addConversationCommands(program);
  addFinishCommands(program);
  addPullRequestCommand(program);
  addPreviewCommand(program);
  addInitCommand(program);
  addWorkflowsCommand(program);
  addSettingsCommands(program);
  addAgentCommands(program);
  addCompletionCommands(program);
  addRemoteCommands(program);
  addWorkerCommands(program);

  groupCommands(program);
  return program;
}
