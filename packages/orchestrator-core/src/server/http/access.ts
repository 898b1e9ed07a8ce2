import { os } from '@orpc/server';
import type { AccessPolicy, Device } from '@reins/shared-types';
import { z } from 'zod';
import type { Storage } from '../../journal/storage.ts';
import { isWorkflowFilePath } from '../../workflow/catalog.ts';
import type { Router } from '../handlers/router.ts';
import { createAuthError } from './request-auth.ts';

const pathFieldsSchema = z
  .object({ project: z.string().optional().catch(undefined), workflow: z.string().optional().catch(undefined) })
  .catch({});

/**
 * Wraps `router` with access control for remote callers. A procedure without `remote` metadata is rejected, so none is
 * exposed by default.
 */
export function createRemoteRouter({ devices, projects }: Storage, router: Router) {
  return os
    .$meta<AccessPolicy>({})
    .$context<{ device: Device }>()
    .use(({ context: { device }, procedure, path, next }, input) => {
      const { remote } = procedure['~orpc'].meta;
      if (!devices.isPaired(device))
        throw createAuthError('UNAUTHORIZED', 'This token has been revoked. Pair the device again.');
      if (!remote) throw createAuthError('FORBIDDEN', 'This can be done only on the computer that runs Reins.');
      if (remote === 'control' && device.access !== 'control')
        throw createAuthError('FORBIDDEN', 'This device has view-only access. Pair it again with control access.');

      // In a filter, `project` and `workflow` are only compared with stored values. Elsewhere they are file system
      // paths.
      const isFilter = remote === 'view' && path[0] !== 'projects';
      const { project, workflow } = isFilter ? {} : pathFieldsSchema.parse(input);
      if (project !== undefined && !projects.list().includes(project)) {
        throw createAuthError(
          'FORBIDDEN',
          `${project} is not a trusted project. Add it on the computer that runs Reins, with: reins trust`,
        );
      }
      if (workflow && isWorkflowFilePath(workflow))
        throw createAuthError('FORBIDDEN', 'Over the network a workflow is given by its name, not as a file.');
      return next();
    })
    .router(router);
}

export type RemoteRouter = ReturnType<typeof createRemoteRouter>;
