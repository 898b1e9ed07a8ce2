import { EventPublisher } from '@orpc/server';
import { parseUrlFragment, type WindowAction } from '@reins/shared-types';
import { showWindow } from './window.ts';

export const commandPublisher = new EventPublisher<{ order: WindowAction }>();

/** Sends `message` to the renderer. If no window is open, opens one on the screen that `message` specifies. */
export function sendToRenderer(message: WindowAction) {
  if (showWindow('screen' in message ? message.screen : parseUrlFragment(`#${message.command}`)))
    commandPublisher.publish('order', message);
}
