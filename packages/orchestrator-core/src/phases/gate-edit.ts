import { readFileSync } from 'node:fs';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { publishCrashPoint } from '../common/crash-points.ts';
import { readTextFile } from '../common/text-file.ts';
import { type Mask, REDACTION_PLACEHOLDER } from '../secrets/redactor.ts';

/** The user views and edits a gate's text with its secrets masked, in a field that normalizes line endings. */

export const AMBIGUOUS_SECRET_MESSAGE = `Reins can't tell which secret each ${REDACTION_PLACEHOLDER} in your edit stands for.`;

const normalizeLineEndings = (text: string) => text.replaceAll('\r\n', '\n');

/**
 * Verifies that the masked content of `file` still equals `displayedText`, and writes `editedText` to it. On failure,
 * leaves the file unchanged and returns the reason.
 */
export function approveFile(
  file: string,
  mask: Mask,
  displayedText: string | undefined,
  editedText?: string,
): string | undefined {
  const text = readTextFile(file);
  if (text === undefined && displayedText === undefined) {
    if (editedText !== undefined) writeFileAtomic(file, editedText);
    return undefined;
  }
  const unmaskedText =
    editedText === undefined
      ? undefined
      : restoreSecrets(normalizeLineEndings(editedText), normalizeLineEndings(text ?? ''), mask);
  // The user has edited the file directly, or a crash occurred after it was written.
  if (text !== undefined && unmaskedText === normalizeLineEndings(text)) return undefined;
  if (text === undefined || mask(text) !== displayedText)
    return 'The file has changed since it was shown, so it is not approved yet.';
  if (editedText === undefined) return undefined;
  if (unmaskedText === undefined) return `${AMBIGUOUS_SECRET_MESSAGE} Edit the file itself: ${file}`;

  const byteOrderMark = readFileSync(file, 'utf8').startsWith('\uFEFF') ? '\uFEFF' : '';
  const isCrlf = text.includes('\r\n') && !/(?<!\r)\n/.test(text);
  writeFileAtomic(file, byteOrderMark + (isCrlf ? unmaskedText.replaceAll('\n', '\r\n') : unmaskedText));
  publishCrashPoint('gate file written');
  return undefined;
}

interface Placeholder {
  /** The surrounding text: first on the placeholder's line, and then on the adjacent lines. */
  prefix: string;
  suffix: string;
}

function findPlaceholders(text: string): Placeholder[] {
  const parts = text.split(REDACTION_PLACEHOLDER);
  return parts.slice(1).map((suffix, index) => ({ prefix: parts[index] ?? '', suffix }));
}

function getCommonPrefixLength(left: string[], right: string[]): number {
  const length = left.findIndex((character, index) => character !== right[index]);
  return length === -1 ? left.length : length;
}

const CONTEXT_LENGTH = 200;
const getLastLine = (text: string) => text.slice(text.lastIndexOf('\n') + 1);
const reverseTail = (text: string) => [...text.slice(-CONTEXT_LENGTH)].reverse();

/**
 * Scores the similarity of two placeholders' contexts. The preceding text on the same line identifies the secret, and
 * the rest only breaks a tie.
 */
function scoreSimilarity(left: Placeholder, right: Placeholder): number {
  const hasSameLabel = getLastLine(left.prefix).trim() === getLastLine(right.prefix).trim();
  const contextScore =
    getCommonPrefixLength(reverseTail(left.prefix), reverseTail(right.prefix)) +
    getCommonPrefixLength([...left.suffix.slice(0, CONTEXT_LENGTH)], [...right.suffix.slice(0, CONTEXT_LENGTH)]);
  return (hasSameLabel ? CONTEXT_LENGTH * 3 : 0) + contextScore;
}

/**
 * Replaces each mask in `editedText` with the secret that has the same context in `originalText`. Returns undefined if
 * a match is ambiguous.
 */
export function restoreSecrets(editedText: string, originalText: string, mask: Mask): string | undefined {
  const originalPlaceholders = findPlaceholders(mask(originalText));
  // `originalText` may also contain the literal mask text.
  const originalSecrets =
    originalText.match(new RegExp(`${mask.secret.source}|${RegExp.escape(REDACTION_PLACEHOLDER)}`, 'g')) ?? [];
  const editedPlaceholders = findPlaceholders(editedText);
  const hasSingleSecret = new Set(originalSecrets).size <= 1 && editedPlaceholders.length <= originalSecrets.length;
  const secrets = editedPlaceholders.map((placeholder) => {
    if (originalSecrets.length === 0) return REDACTION_PLACEHOLDER;
    const scores = originalPlaceholders.map((originalPlaceholder) => scoreSimilarity(placeholder, originalPlaceholder));
    const bestScore = Math.max(...scores);
    const candidates = new Set(originalSecrets.filter((_, index) => scores[index] === bestScore));
    return candidates.size === 1 && (hasSingleSecret || bestScore >= CONTEXT_LENGTH * 3)
      ? [...candidates][0]
      : undefined;
  });
  if (secrets.includes(undefined)) return undefined;
  return editedText
    .split(REDACTION_PLACEHOLDER)
    .map((part, index) => part + (secrets[index] ?? ''))
    .join('');
}
