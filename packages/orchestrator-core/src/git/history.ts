import { RAW_DIFF_OPTIONS } from './diff.ts';
import { type Checkout, readGitFields, readGitLines } from './git.ts';

export interface CommitNode {
  id: string;
  parents: string[];
}

/** The commits of `tips` that none of `excludedRefs` has, parents first. A missing ref or object is ignored. */
export async function listCommits(checkout: Checkout, tips: string[], excludedRefs: string[]): Promise<CommitNode[]> {
  const options = ['--parents', '--topo-order', '--reverse', '--ignore-missing'];
  const lines = await readGitLines(checkout, ['rev-list', ...options, ...tips, '--not', ...excludedRefs, '--']);
  return lines.map((line) => {
    const [id = '', ...parents] = line.split(' ');
    return { id, parents };
  });
}

export interface WrittenEntry {
  /** Absent in a comparison of two trees. */
  commit?: string;
  file: string;
  mode: string;
  id: string;
  /** The entry's object id in each parent that contains it. */
  previousIds: string[];
}

function parseEntries(fields: string[]): WrittenEntry[] {
  const entries: WrittenEntry[] = [];
  let commit: string | undefined;
  const iterator = fields.values();
  for (const field of iterator) {
    const parentCount = /^:*/.exec(field)?.[0].length ?? 0;
    if (parentCount === 0) {
      commit = field;
      continue;
    }
    const columns = field.slice(parentCount).split(' ');
    const [file = '', mode = '', id = ''] = [iterator.next().value, columns[parentCount], columns.at(-2)];
    const previousIds = columns
      .slice(parentCount + 1, -2)
      .filter((_, index) => columns[index]?.slice(0, 2) === mode.slice(0, 2));
    if (mode !== '000000') entries.push({ commit, file, mode, id, previousIds });
  }
  return entries;
}

/** The entries that each of `commits` adds or changes. For a merge, these are the ones that differ from all parents. */
export async function listCommitEntries(checkout: Checkout, commits: string[]): Promise<WrittenEntry[]> {
  if (commits.length === 0) return [];
  const args = ['diff-tree', '--stdin', '--root', '-c', ...RAW_DIFF_OPTIONS];
  return parseEntries(await readGitFields(checkout, args, { input: `${commits.join('\n')}\n` }));
}

export const listTreeEntries = async (checkout: Checkout, from: string, to: string) =>
  from === to ? [] : parseEntries(await readGitFields(checkout, ['diff-tree', ...RAW_DIFF_OPTIONS, from, to, '--']));
