import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { ORPCError } from '@orpc/server';
import type { Device } from '@reins/shared-types';
import type { Clock } from '../../common/clock.ts';
import type { DeviceStore } from '../../journal/tables/devices.ts';
import { isLoopback } from './address.ts';

const MAX_FAILURES_PER_WINDOW = 10;
const RATE_LIMIT_WINDOW_MS = 60_000;

export const createAuthError = (code: 'UNAUTHORIZED' | 'FORBIDDEN' | 'TOO_MANY_REQUESTS', message: string) =>
  new ORPCError(code, { message });

/** Validates each request's Host, Origin and token, and rate-limits authentication failures per address. */
export class RequestAuth {
  readonly #devices: DeviceStore;
  readonly #clock: Clock;
  readonly #listenHost: string;
  readonly #publicUrl?: URL;
  readonly #failuresByAddress = new Map<string, number[]>();

  constructor(devices: DeviceStore, clock: Clock, listenHost: string, publicUrl?: string) {
    this.#clock = clock;
    this.#devices = devices;
    this.#listenHost = listenHost;
    this.#publicUrl = publicUrl ? new URL(publicUrl) : undefined;
  }

  /** Rejects an unknown Host, which may be DNS rebinding, and an unknown Origin, which is a cross-site request. */
  requireAllowedOrigin({ headers: { host = '', origin } }: IncomingMessage) {
    const requestedUrl = URL.parse(`http://${host}`);
    if (!requestedUrl || !this.#isAllowedHostname(requestedUrl.hostname)) {
      throw createAuthError(
        'FORBIDDEN',
        `Reins does not accept the host name "${host}". If that is its address, give it as --url or the remoteUrl setting.`,
      );
    }
    if (origin === undefined || origin === this.#publicUrl?.origin || URL.parse(origin)?.host === requestedUrl.host)
      return;
    throw createAuthError('FORBIDDEN', `Reins does not accept requests from origin ${origin}.`);
  }

  authenticate(request: IncomingMessage, token: string | undefined): Device {
    if (!token)
      throw createAuthError(
        'UNAUTHORIZED',
        'This needs a token, as "Authorization: Bearer <token>". Make one with: reins devices add <name>',
      );
    const device = this.#devices.findByToken(token);
    // A valid token is never rate-limited. Behind a proxy all callers share one address, and an unauthenticated client
    // must not lock out a paired device.
    if (device) return device;
    this.#enforceRateLimit(request);
    throw this.#recordFailure(request, 'This token is unknown, or has been revoked. Pair the device again.');
  }

  pairDevice(request: IncomingMessage, code: string, name: string): string {
    this.#enforceRateLimit(request);
    const token = this.#devices.acceptInvitation(code, name);
    if (token) return token;
    throw this.#recordFailure(request, 'This link has been used, or has expired. Make a new one.');
  }

  #isAllowedHostname(name: string): boolean {
    if (isLoopback(name) || name === this.#publicUrl?.hostname) return true;
    if (isLoopback(this.#listenHost)) return false;
    const machineName = hostname().toLowerCase();
    return (
      isIP(name.replace(/^\[|\]$/g, '')) !== 0 || [this.#listenHost, machineName, `${machineName}.local`].includes(name)
    );
  }

  #enforceRateLimit({ socket }: IncomingMessage) {
    for (const [address, timestamps] of this.#failuresByAddress) {
      const recentTimestamps = timestamps.filter((timestamp) => timestamp > this.#clock.now() - RATE_LIMIT_WINDOW_MS);
      if (recentTimestamps.length > 0) this.#failuresByAddress.set(address, recentTimestamps);
      else this.#failuresByAddress.delete(address);
    }
    if ((this.#failuresByAddress.get(socket.remoteAddress ?? '')?.length ?? 0) < MAX_FAILURES_PER_WINDOW) return;
    throw createAuthError('TOO_MANY_REQUESTS', 'Too many failed attempts from this address. Try again in a minute.');
  }

  #recordFailure({ socket: { remoteAddress = '' } }: IncomingMessage, message: string) {
    this.#failuresByAddress.getOrInsert(remoteAddress, []).push(this.#clock.now());
    return createAuthError('UNAUTHORIZED', message);
  }
}
