import { APP_COMMAND_LIST, APP_COMMANDS, type AppCommand, type CommandId } from '@reins/shared-types';
import { useEffect, useEffectEvent } from 'react';
import { navigateTo } from '../app/screen.ts';
import { api } from '../connection/api.ts';

export const isMac = /Mac|iP/.test(navigator.platform);

const handlers = new Map<CommandId, () => void>();

/** Registers command `id` for the keyboard, menus and palette while the component is mounted and `handler` is set. */
export function useCommand(id: CommandId, handler: (() => unknown) | false | undefined) {
  const runHandler = useEffectEvent(handler || (() => {}));
  const isEnabled = Boolean(handler);
  useEffect(() => {
    if (!isEnabled) return undefined;
    handlers.set(id, () => runHandler());
    return () => void handlers.delete(id);
  }, [id, isEnabled]);
}

export const listEnabledCommands = () => APP_COMMAND_LIST.filter(({ id }) => handlers.has(id));
export const runCommand = (id: CommandId) => handlers.get(id)?.();

export function formatShortcut(id: CommandId): string | undefined {
  const { key }: AppCommand = APP_COMMANDS[id];
  return key && (isMac ? `⌘${key.replace('Shift+', '⇧')}` : `Ctrl+${key}`);
}

export function handleShortcut(event: KeyboardEvent) {
  if (!(isMac ? event.metaKey : event.ctrlKey) || event.altKey || event.repeat) return;
  // Fall back to the physical key on a non-Latin layout, or on one where digits need Shift.
  const keyName = /^[a-z\d,[]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit)/, '');
  const command = listEnabledCommands().find(({ key }) => key === `${event.shiftKey ? 'Shift+' : ''}${keyName}`);
  if (!command) return;
  event.preventDefault();
  runCommand(command.id);
}

export async function subscribeToMainCommands() {
  for await (const message of await api.desktop.orders()) {
    if ('screen' in message) navigateTo(message.screen);
    else runCommand(message.command);
  }
}
