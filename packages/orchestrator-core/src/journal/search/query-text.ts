import { segmentText } from './searchable-text.ts';

/** Converts user input to an FTS5 query, and a match to a snippet. */

const SNIPPET_SIZE = { leadingLength: 50, length: 200 };

const WORD_PATTERN = /[\p{L}\p{N}\p{M}]+/gu;

/** Parses `input` into required phrases, each a list of words. Paired double quotes are the only syntax. */
export function parsePhrases(input: string): string[][] {
  const parts = input.replace(/[“”„]/g, '"').match(/"[^"]*"|[^\s"]+/g) ?? [];
  return parts.map((part) => [...(segmentText(part).match(WORD_PATTERN) ?? [])]).filter((words) => words.length > 0);
}

export const toMatchExpression = (phrases: string[][]) => phrases.map((words) => `"${words.join(' ')}"`).join(' ');

export const removeDiacritics = (text: string) =>
  text.replace(/\p{sc=Latin}/gu, (letter) => letter.normalize('NFD').replace(/\p{M}/gu, ''));

/** Returns the text around the first match, as alternating unmatched and matched segments. */
export function buildSnippet(fullText: string, phrases: string[][]): string[] {
  const text = fullText.normalize('NFKC').replace(/\s+/g, ' ').trim();
  const patterns = phrases.map((words) =>
    words.map((word) => RegExp.escape(removeDiacritics(word))).join('[^\\p{L}\\p{N}]*'),
  );
  const matches = [
    ...removeDiacritics(text)
      .matchAll(new RegExp(`(?<!\\p{sc=Latin}(?=\\p{sc=Latin}))(?:${patterns.join('|')})`, 'giu'))
      .take(20),
  ];

  const firstMatchIndex = matches[0]?.index ?? 0;
  const minStartIndex = Math.max(0, firstMatchIndex - SNIPPET_SIZE.leadingLength);
  const startIndex = minStartIndex && Math.min(text.indexOf(' ', minStartIndex) + 1 || minStartIndex, firstMatchIndex);
  const endIndex = startIndex + SNIPPET_SIZE.length;
  const boundaries = matches
    .filter(({ index }) => index < endIndex)
    .flatMap((match) => [match.index, match.index + match[0].length]);
  const parts = [startIndex, ...boundaries].map((offset, index) =>
    text.slice(offset, boundaries[index] ?? endIndex).toWellFormed(),
  );
  return parts.map(
    (part, index) =>
      `${index === 0 && startIndex > 0 ? '…' : ''}${part}${index === boundaries.length && endIndex < text.length ? '…' : ''}`,
  );
}
