import type { QueueStatus, RunSummary } from '@reins/shared-types';
import { create } from 'zustand';
import { isDesktop } from './is-desktop.ts';

interface ConnectionState {
  status: 'connecting' | 'open' | 'lost' | 'unpaired';
  /** Why this browser is not paired. */
  unpairedReason?: string;
  /** All open runs and the most recently ended ones, whichever process executes them. */
  open?: RunSummary[];
  ended?: RunSummary[];
  /** The ended runs whose changes are neither merged nor discarded. */
  toReview?: RunSummary[];
  queue?: QueueStatus;
}

/** The store for the connection status and the live data received from Reins. */
export const useConnection = create<ConnectionState>(() => ({ status: isDesktop ? 'open' : 'connecting' }));

export const useIsOnline = () => useConnection(({ status }) => status === 'open');

export function waitUntilOnline() {
  const { promise, resolve } = Promise.withResolvers<void>();
  const resolveIfOnline = ({ status }: ConnectionState) => status === 'open' && resolve();
  resolveIfOnline(useConnection.getState());
  return promise.finally(useConnection.subscribe(resolveIfOnline));
}

/** Calls `listener` when a lost connection is restored. Returns the unsubscribe function. */
export const onReconnect = (listener: () => void) =>
  useConnection.subscribe((current, previous) => current.status === 'open' && previous.status === 'lost' && listener());
