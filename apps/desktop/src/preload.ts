import type { PORT_CHANNEL } from '@reins/shared-types';
import { ipcRenderer } from 'electron';

const channel: typeof PORT_CHANNEL = 'reins:port';

// Exposes no Electron API to the page. It only forwards the page's message port to the main process.
window.addEventListener('message', ({ source, data, ports }) => {
  if (source === window && data === channel) ipcRenderer.postMessage(channel, null, [...ports]);
});
