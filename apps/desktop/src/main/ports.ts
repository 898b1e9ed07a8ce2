import { PORT_CHANNEL } from '@reins/shared-types';
import { ipcMain, type MessagePortMain } from 'electron';
import { APP_ORIGIN } from './security.ts';

type PortHandler = (port: MessagePortMain) => void;

/**
 * Receives one message port per page load, and returns a function that sets their handler. A port that arrives before
 * the engine opens buffers its messages until then.
 */
export function listenForPorts(): (handlePort: PortHandler) => void {
  const deferredHandler = Promise.withResolvers<PortHandler>();
  ipcMain.on(PORT_CHANNEL, async ({ senderFrame, ports: [port] }) => {
    if (!port || senderFrame?.origin !== APP_ORIGIN) return;
    (await deferredHandler.promise)(port);
    port.start();
  });
  return deferredHandler.resolve;
}
