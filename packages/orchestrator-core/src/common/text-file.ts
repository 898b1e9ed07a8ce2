import { readFileSync, statSync } from 'node:fs';
import { getErrorMessage } from '@reins/shared-types';
import { getErrorCode, ReinsError } from './errors.ts';

const DEFAULT_MAX_BYTES = 1024 * 1024;

/** Reads a user-authored UTF-8 file of at most `maxBytes`. Returns undefined if it doesn't exist. */
export function readTextFile(file: string, maxBytes = DEFAULT_MAX_BYTES): string | undefined {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > maxBytes) throw new Error(`it is larger than the limit of ${maxBytes / 1024 / 1024} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const errorCode = getErrorCode(error);
    if (errorCode === 'ENOENT' || errorCode === 'ENOTDIR') return undefined;
    if (errorCode === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw new ReinsError(`Can't read ${file}: it is not UTF-8 text. Save it as UTF-8.`);
    throw new ReinsError(`Can't read ${file}: ${getErrorMessage(error)}.`);
  }
}

export function parseJson(source: string, name: string): unknown {
  try {
    return JSON.parse(source);
  } catch (error) {
    const reason = source.trimStart().startsWith('```') ? 'it is inside a Markdown code fence' : getErrorMessage(error);
    throw new ReinsError(`${name} is not valid JSON: ${reason.replace(/\s+/g, ' ')}.`);
  }
}
