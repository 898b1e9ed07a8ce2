import { formatTruncatedList } from '@reins/shared-types';
import { closest, distance } from 'fastest-levenshtein';

export function findClosestMatch(input: string, candidates: readonly string[]): string | undefined {
  const match = candidates.length > 0 && closest(input.toLowerCase(), candidates);
  const maxDistance = Math.max(2, input.length / 3);
  return match && distance(input.toLowerCase(), match.toLowerCase()) <= maxDistance ? match : undefined;
}

/** Returns a sentence that suggests the closest of `candidates` to `input`, or lists them. */
export function formatSuggestion(input: string, candidates: readonly string[]): string {
  if (candidates.length === 0) return '';
  const match = findClosestMatch(input, candidates);
  return match ? `Did you mean "${match}"?` : `Choose from: ${formatTruncatedList(candidates, 30)}.`;
}
