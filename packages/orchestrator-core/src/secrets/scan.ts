import type { SecretFinding } from '@reins/shared-types';
import { computeJsonDigest } from '../common/digest.ts';
import { readObjectChunks } from '../git/blobs.ts';
import { runGit } from '../git/git.ts';
import { type CommitNode, listCommitEntries, listCommits, listTreeEntries, type WrittenEntry } from '../git/history.ts';
import { type Repository, resolveCommit } from '../git/repository.ts';
import { findSubmoduleWithCommits, GITLINK_MODE } from '../git/submodules.ts';
import type { KnownSecrets } from './known-secrets.ts';
import type { Mask } from './redactor.ts';
import type { Secret } from './secret-values.ts';
import { findFormattedSecrets } from './secretlint.ts';

/** Finds the secrets that commits or files add. */

/** Longer than any secret, so that a secret that spans a chunk boundary is complete in the second chunk. */
const CHUNK_OVERLAP_BYTES = 32 * 1024;

export interface SecretScan {
  repository: Repository;
  mask: Mask;
  /** Commits or refs. A value that any of them contains is not reported. */
  trustedRevisions: string[];
}

interface SecretMatch extends Secret {
  /** Undefined for a match in a commit message. */
  file?: string;
  commit?: string;
}

/** The secrets in each of `objects`, which maps an id to its file's name, or to undefined for a commit. */
async function scanObjects({ repository, mask }: SecretScan, objects: Map<string, string | undefined>) {
  const secretsById = new Map<string, Secret[]>();
  for await (const { id, content } of readObjectChunks(repository, [...objects.keys()], CHUNK_OVERLAP_BYTES)) {
    const text = content.toString();
    const formatMatches = content.includes(0) ? [] : await findFormattedSecrets(objects.get(id) ?? 'COMMIT_MSG', text);
    const knownMatches = mask.knownSecrets.findInText(text);
    const unknownMatches = formatMatches.filter(({ value }) => !knownMatches.some((secret) => secret.value === value));
    const secrets = [...knownMatches.filter(({ isFixture }) => !isFixture), ...unknownMatches];
    if (secrets.length > 0) secretsById.set(id, [...(secretsById.get(id) ?? []), ...secrets]);
  }
  return secretsById;
}

/** The secrets that `entries` have and their previous versions don't, and those in the messages of `commits`. */
async function scanEntries(scan: SecretScan, entries: WrittenEntry[], commits: string[] = []): Promise<SecretMatch[]> {
  const blobs = entries.filter(({ mode }) => mode !== GITLINK_MODE);
  const objects = [
    ...blobs.map(({ id, file }) => [id, file] as const),
    ...commits.map((id) => [id, undefined] as const),
  ];
  const currentSecretsById = await scanObjects(scan, new Map(objects));
  const blobsWithSecrets = blobs.filter(({ id }) => currentSecretsById.has(id));
  const previousObjects = blobsWithSecrets.flatMap(({ previousIds, file }) =>
    previousIds.map((id) => [id, file] as const),
  );
  const previousSecretsById = await scanObjects(scan, new Map(previousObjects));
  const matches: SecretMatch[] = blobsWithSecrets.flatMap(({ id, previousIds, file, commit }) => {
    const previousValues = new Set(
      previousIds.flatMap((previousId) => previousSecretsById.get(previousId) ?? []).map(({ value }) => value),
    );
    return (currentSecretsById.get(id) ?? [])
      .filter(({ value }) => !previousValues.has(value))
      .map((secret) => ({ ...secret, file, commit }));
  });
  for (const commit of commits)
    matches.push(...(currentSecretsById.get(commit) ?? []).map((secret) => ({ ...secret, commit })));
  for (const entry of entries) if (entry.mode === GITLINK_MODE) matches.push(...(await scanSubmodule(scan, entry)));
  return matches;
}

/** Scans all commits reachable from a submodule's entry, except those on its remotes. */
async function scanSubmodule(scan: SecretScan, { file, id, previousIds, commit }: WrittenEntry) {
  const repository =
    previousIds.length > 0 && (await findSubmoduleWithCommits(scan.repository, file, id, ...previousIds));
  if (!repository) return [];
  const submoduleScan = { ...scan, repository, trustedRevisions: previousIds };
  const commitIds = (await listCommits(repository, [id], [...previousIds, '--remotes'])).map((node) => node.id);
  const entries = await listCommitEntries(repository, commitIds);
  const matches = await dropTrustedMatches(submoduleScan, await scanEntries(submoduleScan, entries, commitIds));
  return matches.map((match) => ({ ...match, file: match.file ? `${file}/${match.file}` : file, commit }));
}

async function dropTrustedMatches({ repository, trustedRevisions }: SecretScan, matches: SecretMatch[]) {
  if (matches.length === 0) return [];
  const resolvedCommits = await Promise.all(trustedRevisions.map((name) => resolveCommit(repository, name)));
  const commits = [...new Set(resolvedCommits)].filter((commit) => commit !== undefined);
  if (commits.length === 0) return matches;
  const listLines = (value: string) => value.split(/\r?\n/).filter(Boolean);
  const patterns = new Set(matches.flatMap(({ value }) => listLines(value)));
  // The values go through stdin, because other processes can read a command line.
  const options = ['-h', '--only-matching', '--no-color', '--text', '--fixed-strings'];
  const args = ['grep', ...options, '-f', '-', ...commits, '--'];
  const grepOutput = await runGit(repository, args, { input: [...patterns].join('\n'), expectedExitCodes: [1] });
  return matches.filter(({ value }) => !listLines(value).every((line) => grepOutput.includes(line)));
}

/** An id depends only on the value and the file, so an acceptance outlasts an edit or a rewritten commit. */
async function toFindings(scan: SecretScan, matches: SecretMatch[]): Promise<SecretFinding[]> {
  const { mask } = scan;
  const untrustedMatches = await dropTrustedMatches(scan, matches);
  // Registers the values that were detected only by their format, so that they are redacted too.
  mask.knownSecrets.add(untrustedMatches.map(({ value, label }) => ({ value, label })));
  return untrustedMatches.map(({ value, label, file, commit }) => ({
    id: computeJsonDigest([file, value]).slice(0, 12),
    label,
    file: file && mask(file),
    commit,
  }));
}

/** Returns the secrets that `resultTree` adds to `baseTree`. */
export const scanFiles = async (scan: SecretScan, baseTree: string, resultTree: string) =>
  toFindings(scan, await scanEntries(scan, await listTreeEntries(scan.repository, baseTree, resultTree)));

/** Each phase scans the whole range, so the matches of a commit are cached until another secret becomes known. */
const matchCaches = new WeakMap<KnownSecrets, { version: number; matchesByCommit: Map<string, SecretMatch[]> }>();

/** The secrets that each of `commits` adds, in its files or in its message. */
export async function scanCommits(scan: SecretScan, commits: CommitNode[]): Promise<SecretFinding[]> {
  const { knownSecrets } = scan.mask;
  let cache = matchCaches.get(knownSecrets);
  if (cache?.version !== knownSecrets.version) {
    cache = { version: knownSecrets.version, matchesByCommit: new Map() };
    matchCaches.set(knownSecrets, cache);
  }
  const { matchesByCommit } = cache;
  const commitIds = commits.map(({ id }) => id);
  const uncachedIds = commitIds.filter((id) => !matchesByCommit.has(id));
  const matches = await scanEntries(scan, await listCommitEntries(scan.repository, uncachedIds), uncachedIds);
  const newMatchesByCommit = Map.groupBy(matches, ({ commit }) => commit);
  for (const id of uncachedIds) matchesByCommit.set(id, newMatchesByCommit.get(id) ?? []);
  const allMatches = commitIds.flatMap((id) => matchesByCommit.get(id) ?? []);
  return toFindings(scan, allMatches);
}
