import { setIndexEntries } from './add.ts';
import { type FileChange, listChangedEntries, resolveSubmoduleChange } from './diff.ts';
import { type Checkout, runGit } from './git.ts';
import { pinObjects } from './refs.ts';
import { commitAsUser, getCommitTree, type Repository } from './repository.ts';
import { withScratchIndex } from './scratch-index.ts';
import { GITLINK_MODE } from './submodules.ts';

/** Returns a new tree with `changes` applied to `tree`, without reading or writing the working tree. */
export async function applyTreeChanges(checkout: Checkout, tree: string, changes: FileChange[]): Promise<string> {
  if (changes.length === 0) return getCommitTree(checkout, tree);
  return withScratchIndex(undefined, async (env) => {
    await runGit(checkout, ['read-tree', tree], { env });
    await setIndexEntries(checkout, changes, env);
    return runGit(checkout, ['write-tree'], { env });
  });
}

export const createGitlinkChange = (file: string, id: string): FileChange => ({
  file,
  after: { mode: GITLINK_MODE, id },
});

/** The commit has the user's identity, because it may become part of their history. */
export async function commitInSubmodule(submodule: Repository, tree: string, parents: string[], message: string) {
  const commit = await commitAsUser(submodule, tree, parents, message);
  await pinObjects(submodule, commit);
  return commit;
}

/** Returns `tree` with `files` replaced by their versions in `source`. Files that `source` lacks are removed. */
export async function copyFilesToTree(repository: Repository, tree: string, source: string, files: string[]) {
  const selectedFiles = new Set(files);
  const changes: FileChange[] = [];
  for (const change of files.length > 0 ? await listChangedEntries(repository, tree, source) : []) {
    if (selectedFiles.has(change.file)) changes.push(change);
    const update = !selectedFiles.has(change.file) && (await resolveSubmoduleChange(repository, change));
    if (!update) continue;
    const { submodule, from, to } = update;
    const nestedFiles = files.flatMap((file) =>
      file.startsWith(`${change.file}/`) ? file.slice(change.file.length + 1) : [],
    );
    if (nestedFiles.length === 0) continue;
    const submoduleTree = await copyFilesToTree(submodule, from, to, nestedFiles);
    const matchesSource = submoduleTree === (await getCommitTree(submodule, to));
    const commit = matchesSource ? to : await commitInSubmodule(submodule, submoduleTree, [from], 'Put files back');
    changes.push(createGitlinkChange(change.file, commit));
  }
  return applyTreeChanges(repository, tree, changes);
}
