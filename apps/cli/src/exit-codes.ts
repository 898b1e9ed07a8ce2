import type { RunStatus } from '@reins/shared-types';

export const EXIT_CODES = { ok: 0, failed: 1, invalidInput: 2, userActionRequired: 3 } as const;

export const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

export function getExitCodeForStatus(status: RunStatus): number {
  if (status === 'succeeded') return EXIT_CODES.ok;
  return status === 'failed' || status === 'stopped' ? EXIT_CODES.failed : EXIT_CODES.userActionRequired;
}

export function getExitCodeForError(error: unknown): number {
  const errorCode = error instanceof Error && 'code' in error ? error.code : undefined;
  if (errorCode === 'BAD_REQUEST' || errorCode === 'NOT_FOUND') return EXIT_CODES.invalidInput;
  return errorCode === 'PRECONDITION_FAILED' ? EXIT_CODES.userActionRequired : EXIT_CODES.failed;
}
