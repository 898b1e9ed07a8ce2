import type { Screen } from './screens.ts';

export interface AppCommand {
  label: string;
  menu: 'File' | 'Edit' | 'View' | 'Run' | 'Help';
  /** Pressed with Ctrl, or with Cmd on a Mac. */
  key?: string;
}

/** The commands shared by the menus, the command palette and the keyboard shortcuts. */
export const APP_COMMANDS = {
  new: { label: 'New run', menu: 'File', key: 'N' },
  settings: { label: 'Settings', menu: 'File', key: ',' },
  find: { label: 'Find in the transcript', menu: 'Edit', key: 'F' },
  search: { label: 'Search the history', menu: 'Edit', key: 'Shift+F' },
  palette: { label: 'Command palette', menu: 'View', key: 'K' },
  back: { label: 'Back', menu: 'View', key: '[' },
  home: { label: 'Home', menu: 'View', key: '1' },
  history: { label: 'History', menu: 'View', key: '2' },
  spend: { label: 'Cost over time', menu: 'View', key: '3' },
  workflows: { label: 'Workflows', menu: 'View', key: '4' },
  projects: { label: 'Projects', menu: 'View', key: '5' },
  queue: { label: 'Queue', menu: 'View', key: '6' },
  sidebar: { label: 'Show or hide the sidebar', menu: 'View', key: 'B' },
  next: { label: 'Next run that needs you', menu: 'Run', key: 'J' },
  pause: { label: 'Pause or resume', menu: 'Run', key: 'P' },
  guide: { label: 'Write to the agent', menu: 'Run', key: 'G' },
  changes: { label: 'Review the changes', menu: 'Run', key: 'D' },
  send: { label: 'Send the comments', menu: 'Run' },
  terminal: { label: 'Terminal', menu: 'Run', key: 'T' },
  takeOver: { label: 'Continue in Claude Code', menu: 'Run' },
  edit: { label: 'Open in the editor', menu: 'Run', key: 'E' },
  again: { label: 'Run again', menu: 'Run' },
  export: { label: 'Export as Markdown', menu: 'Run' },
  stop: { label: 'Stop', menu: 'Run' },
  manual: { label: 'Manual', menu: 'Help' },
  shortcuts: { label: 'Keyboard shortcuts', menu: 'Help' },
  demo: { label: 'Watch the demo', menu: 'Help' },
  doctor: { label: 'Check this computer', menu: 'Help' },
} satisfies Record<string, AppCommand>;

export type CommandId = keyof typeof APP_COMMANDS;

const isCommandId = (id: string): id is CommandId => id in APP_COMMANDS;

export const APP_COMMAND_LIST: (AppCommand & { id: CommandId })[] = Object.keys(APP_COMMANDS)
  .filter(isCommandId)
  .map((id) => ({ id, ...APP_COMMANDS[id] }));

export type WindowAction = { command: CommandId } | { screen: Screen };
