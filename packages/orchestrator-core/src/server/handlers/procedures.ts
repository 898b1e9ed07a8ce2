import { implement } from '@orpc/server';
import { contract, type Device } from '@reins/shared-types';

export interface CallContext {
  /** The paired device of a remote caller. Undefined for the app and the CLI. */
  device?: Device;
  /** The name of a client of `reins mcp`. */
  client?: string;
}

export const procedures = implement(contract).$context<CallContext>();
