import { oc } from '@orpc/contract';
import { z } from 'zod';

export interface AccessPolicy {
  /** The access level that a network caller needs. If undefined, the procedure is not exposed on the network. */
  remote?: Access;
  /** Whether agents may call the procedure. By default, only users may. */
  agents?: true;
}

export const ALLOW_AGENTS: AccessPolicy = { agents: true };

export const localProcedure = oc.$meta<AccessPolicy>({});
export const defineViewRoute = (path: `/${string}`, summary: string) =>
  localProcedure.meta({ remote: 'view', ...ALLOW_AGENTS }).route({ method: 'GET', path, summary });
export const defineControlRoute = (path: `/${string}`, summary: string, method: 'POST' | 'DELETE' = 'POST') =>
  localProcedure.meta({ remote: 'control' }).route({ method, path, summary });

export const accessSchema = z.enum(['view', 'control']);

export type Access = z.infer<typeof accessSchema>;
