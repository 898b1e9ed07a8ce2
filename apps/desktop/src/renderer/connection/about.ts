import { useQuery } from '@tanstack/react-query';
import { queries } from './api.ts';
import { isDesktop } from './is-desktop.ts';

/** Returns server information, including this client's access level. It is refetched only after a reconnect. */
export const useServerInfo = () => useQuery(queries.about.queryOptions({ refetchOnMount: false })).data;

export const useCanControl = () => useServerInfo()?.access === 'control' || isDesktop;
