import { once } from 'node:events';
import { isIPv6, type Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getErrorMessage } from '@reins/shared-types';
import { z } from 'zod';
import { getErrorCode, ReinsError } from '../../common/errors.ts';

const PLAIN_HTTP_WARNING =
  'This is plain HTTP beyond this computer: whoever can see the network can read tokens, and run commands with them. Listen on 127.0.0.1, behind SSH or Tailscale.';

export interface ListenOptions {
  host: string;
  port: number;
  /** The public URL of a tunnel or proxy. */
  url?: string;
}

export interface ListenAddress {
  /** The URL for devices to open. It differs from `localUrl` behind a proxy. */
  url: string;
  localUrl: string;
  warning?: string;
}

export const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);

export async function startListening(server: Server, { host, port, url }: ListenOptions): Promise<ListenAddress> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const cause =
      getErrorCode(error) === 'EADDRINUSE'
        ? 'something else is using that port. Choose another'
        : getErrorMessage(error);
    throw new ReinsError(`Can't listen on ${host}, port ${port}: ${cause}.`);
  });
  const localUrl = `http://${getReachableHost(host)}:${z.object({ port: z.number() }).parse(server.address()).port}`;
  return {
    localUrl,
    url: url ? new URL(url).origin : localUrl,
    warning: isLoopback(host) ? undefined : PLAIN_HTTP_WARNING,
  };
}

/** The host to put in a link. For a wildcard address, that is the first external IPv4 address. */
function getReachableHost(host: string): string {
  if (host !== '0.0.0.0' && host !== '::') return isIPv6(host) ? `[${host}]` : host;
  const addresses = Object.values(networkInterfaces()).flat();
  return (
    addresses.find((networkAddress) => networkAddress?.family === 'IPv4' && !networkAddress.internal)?.address ??
    '127.0.0.1'
  );
}
