import fuzzysort from 'fuzzysort';
import { LRUCache } from 'lru-cache';
import { readGitFields } from '../git/git.ts';

const MAX_RESULTS = 12;
const LIST_FILES_ARGS = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--deduplicate'];

/** Cached briefly, because the list is requested on every keystroke. */
const fileListCache = new LRUCache<string, string[]>({
  max: 4,
  ttl: 3000,
  fetchMethod: (directory) => readGitFields({ from: directory }, LIST_FILES_ARGS),
});

/** Fuzzy-searches the files in `directory` that git doesn't ignore, best match first. */
export async function searchProjectFiles(directory: string, text: string): Promise<string[]> {
  const files = (await fileListCache.fetch(directory)) ?? [];
  if (text !== '') return fuzzysort.go(text, files, { limit: MAX_RESULTS, threshold: 0 }).map(({ target }) => target);
  return files.filter((file) => !file.startsWith('.')).slice(0, MAX_RESULTS);
}
