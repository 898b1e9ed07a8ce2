import { type Block, getErrorMessage } from '@reins/shared-types';
import { isStorageError } from '../journal/storage-errors.ts';

/**
 * Unwinds a run, or one of its parallel items. With a `block` it requires user action; without one, a stop was
 * requested. Resuming traverses the workflow again and skips finished phases.
 */
export class HaltError extends Error {
  readonly block?: Block;

  constructor(block?: Block) {
    super(block?.message ?? 'Halted');
    this.block = block;
  }
}

/**
 * Converts `error` into a `HaltError` that blocks the phase at `path`, so that no work is lost and the user can
 * investigate. A storage error is rethrown instead.
 */
export function toHaltError(error: unknown, path: string): HaltError {
  if (isStorageError(error)) throw error;
  return error instanceof HaltError ? error : new HaltError({ reason: 'error', path, message: getErrorMessage(error) });
}
