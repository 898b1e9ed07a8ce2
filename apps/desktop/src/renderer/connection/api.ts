import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/message-port';
import { createTanstackQueryUtils } from '@orpc/tanstack-query';
import { type Api, type DesktopApi, PORT_CHANNEL } from '@reins/shared-types';
import { isDesktop } from './is-desktop.ts';

function createPortLink() {
  const { port1, port2 } = new MessageChannel();
  window.postMessage(PORT_CHANNEL, window.origin, [port2]);
  port1.start();
  return new RPCLink({ port: port1 });
}

const link = isDesktop ? createPortLink() : import('./socket.ts').then(({ createSocketLink }) => createSocketLink());

export const api: Api & { desktop: DesktopApi } = createORPCClient({
  call: async (...args) => (await link).call(...args),
});

/** TanStack Query's options for each procedure. */
export const queries = createTanstackQueryUtils(api);
