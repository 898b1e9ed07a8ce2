import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { blob } from 'node:stream/consumers';
import { execa, type Options } from 'execa';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { omitParentContext } from '../processes/environment.ts';
import { type Checkout, readGitLines, runGit } from './git.ts';
import { getCommonDir } from './git-directory.ts';

/** Transfers commits between repositories as git packfiles. */

const spawnGit = ({ root, gitDir }: Checkout, args: string[], streamOptions: Options) =>
  execa('git', [`--git-dir=${gitDir}`, ...args], {
    cwd: root,
    env: omitParentContext(process.env),
    extendEnv: false,
    ...streamOptions,
  });

/** Packs the objects reachable from `commits` but not from `baseCommits`. A missing base commit is ignored. */
export async function createPack(checkout: Checkout, commits: string[], baseCommits: string[]): Promise<Blob> {
  const listArgs = ['rev-list', '--no-walk', '--ignore-missing', ...baseCommits, '--'];
  const availableBases = baseCommits.length > 0 ? await readGitLines(checkout, listArgs) : [];
  const input = [...commits, ...availableBases.map((commit) => `^${commit}`), ''].join('\n');
  const packArgs = ['pack-objects', '--revs', '--stdout', '--quiet'];
  const subprocess = spawnGit(checkout, packArgs, { input, buffer: { stdout: false } });
  const [packData] = await Promise.all([blob(subprocess.readable({ binary: true })), subprocess]);
  return new Blob([await packData.bytes()]);
}

/** Packs up to this size are unpacked to loose objects, because many packs slow git down. */
const MAX_UNPACK_BYTES = 1_000_000;

/**
 * Imports `packData`, and throws if an object reachable from `commits` is still missing. `baseCommits` are assumed to
 * be complete.
 */
export async function importPack(checkout: Checkout, packData: Blob, commits: string[], baseCommits: string[]) {
  const args = packData.size > MAX_UNPACK_BYTES ? ['index-pack', '--stdin'] : ['unpack-objects', '-q'];
  await spawnGit(checkout, args, { input: await packData.bytes() });
  await runGit(checkout, ['rev-list', '--objects', '--quiet', ...commits, '--not', ...baseCommits, '--']);
}

const getShallowFilePath = (checkout: Checkout) => join(getCommonDir(checkout), 'shallow');

/** Lists the boundary commits of a shallow clone. */
export const listShallowCommits = (checkout: Checkout) =>
  existsSync(getShallowFilePath(checkout))
    ? readFileSync(getShallowFilePath(checkout), 'utf8').split('\n').filter(Boolean)
    : [];

export function addShallowCommits(checkout: Checkout, commits: string[]) {
  const allCommits = new Set([...listShallowCommits(checkout), ...commits]);
  if (commits.length > 0) writeFileAtomic(getShallowFilePath(checkout), `${[...allCommits].join('\n')}\n`);
}
