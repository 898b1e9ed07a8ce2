import { type ComponentType, lazy } from 'react';
import { waitUntilOnline } from '../connection/connection.ts';

/** `lazy` that waits for an open connection, because browsers never retry a failed import. */
export const createLazyComponent = <Props extends object>(
  loadModule: () => Promise<{ default: ComponentType<Props> }>,
) => lazy(() => waitUntilOnline().then(loadModule));
