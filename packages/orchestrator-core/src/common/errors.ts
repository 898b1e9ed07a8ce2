import { ORPCError } from '@orpc/server';

const ERROR_CODES = {
  /** The request or a file is invalid. */
  'invalid-input': 'BAD_REQUEST',
  'not-found': 'NOT_FOUND',
  /** The request is valid, but unsafe in the current state. */
  conflict: 'CONFLICT',
  /** The run requires user input that the request did not provide. */
  precondition: 'PRECONDITION_FAILED',
  internal: 'INTERNAL_SERVER_ERROR',
} as const;

/** An error with a user-facing `message`: the cause, then the next step. */
export class ReinsError extends ORPCError<string, undefined> {
  constructor(message: string, kind: keyof typeof ERROR_CODES = 'invalid-input') {
    super(ERROR_CODES[kind], { message });
  }
}

export const getErrorCode = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : undefined;
