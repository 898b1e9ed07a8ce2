import type { IncomingMessage, ServerResponse } from 'node:http';
import { OpenAPIGenerator } from '@orpc/openapi';
import { OpenAPIHandler } from '@orpc/openapi/node';
import type { TraverseContractProcedureCallbackOptions } from '@orpc/server';
import { experimental_ZodSmartCoercionPlugin as Coercion, ZodToJsonSchemaConverter } from '@orpc/zod/zod4';
import { ATTACHMENT_LIMITS, contract, type Device } from '@reins/shared-types';
import type { RemoteRouter } from './access.ts';

/** Fits the longest text that the contract accepts, in any Unicode script. */
export const MAX_BODY_BYTES = 4 * 1024 * 1024;

/** The limit for an upload includes the form data overhead. */
export const getBodyLimitBytes = (route: string) =>
  route === 'POST /api/attachments' ? ATTACHMENT_LIMITS.maxBytes + MAX_BODY_BYTES : MAX_BODY_BYTES;

const isRemoteProcedure = ({ contract: procedure }: TraverseContractProcedureCallbackOptions) =>
  procedure['~orpc'].meta.remote !== undefined;

/** Creates the REST request handler, which resolves to whether a route matched. */
export function createRestHandler(router: RemoteRouter) {
  const handler = new OpenAPIHandler(router, { filter: isRemoteProcedure, plugins: [new Coercion()] });
  return async (request: IncomingMessage, response: ServerResponse, device: Device) => {
    // Clients send a single status as `status=running`, which the handler would not parse as an array.
    request.url = request.url?.replace(/([?&]status)=/g, '$1[]=');
    return (await handler.handle(request, response, { prefix: '/api', context: { device } })).matched;
  };
}

export const generateOpenApiDocument = () =>
  new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] }).generate(contract, {
    filter: isRemoteProcedure,
    info: {
      title: 'Reins',
      version: '1',
      description: 'Every GET takes a view-only token. All else needs one with control.',
    },
    servers: [{ url: '/api' }],
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  });
