import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { flattenPhasePlans, flattenPhases, isFinalStatus, type RunState } from '@reins/shared-types';
import { LRUCache } from 'lru-cache';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { Context } from '../context/context.ts';
import { FingerprintFile } from '../secrets/fingerprints.ts';
import { KnownSecrets } from '../secrets/known-secrets.ts';
import { createMask, type Mask } from '../secrets/redactor.ts';
import { readDirectorySecrets, readFileSecrets } from '../secrets/secret-files.ts';
import { extractEnvSecrets } from '../secrets/secret-values.ts';
import { listAgentProjectFiles } from '../sessions/project-files.ts';
import { renderTemplate } from '../workflow/template.ts';
import { getArtifactsDirectory } from '../workspace/artifacts.ts';
import { listFilesToCopy } from '../workspace/copied-files.ts';
import type { Services } from './services.ts';

/** The services needed to build a run's redactor. */
export type MaskDependencies = Pick<Services, 'agents' | 'dataDirectory' | 'env' | 'journal'>;

/** The latest result of `listCopiedFiles` for each checkout. */
const copiedFilesByRoot = new LRUCache<string, string[]>({ max: 100 });

/**
 * Lists the files that `copy`, `.worktreeinclude` and the plan's agents copy from the checkout, and caches them for
 * `getProjectMask`.
 */
export async function listCopiedFiles(
  { agents }: Pick<Services, 'agents'>,
  { repository: root, project, plan }: Pick<RunState['spec'], 'repository' | 'project' | 'plan'>,
) {
  const paths = listAgentProjectFiles(agents, plan, root, project);
  const files = await listFilesToCopy({ root, projectDirectory: project, patterns: plan.copy, paths });
  copiedFilesByRoot.set(root, files);
  return files;
}

function findCheckoutRoot(directory: string): string | undefined {
  if (existsSync(join(directory, '.git'))) return directory;
  return dirname(directory) === directory ? undefined : findCheckoutRoot(dirname(directory));
}

/**
 * Returns a redactor for text that belongs to no single run. It covers the environment and the secret files of
 * `projects`.
 */
export function getProjectMask({ env }: Pick<Services, 'env'>, projects: string[]): Mask {
  const envSecrets = extractEnvSecrets(env);
  const roots = [...new Set(projects.flatMap((project) => findCheckoutRoot(project) ?? []))];
  const readCheckoutSecrets = (root: string) => [
    ...readDirectorySecrets(root),
    ...(copiedFilesByRoot.get(root) ?? []).flatMap((file) => readFileSecrets(root, file)),
  ];
  return createMask(new KnownSecrets(() => [...envSecrets, ...roots.flatMap(readCheckoutSecrets)]));
}

interface Redactor {
  mask: Mask;
  /** Resolves once the files that are to be copied for the run have been read. */
  copiedFilesLoaded?: Promise<void>;
}

/** The redactors of each engine, by run id. Two redactors of one run are synchronized through its fingerprint file. */
const redactors = new WeakMap<Services['journal'], LRUCache<string, Redactor>>();

function createRunMask(
  { env, journal, dataDirectory }: Pick<Services, 'dataDirectory' | 'env' | 'journal'>,
  run: RunState,
): Mask {
  const { id, spec, createdAt } = run;
  const variables = { inputs: spec.inputs, run: { id } };
  const plannedEnvs = flattenPhasePlans(spec.plan.phases)
    .flatMap((phase) => [phase, ...phase.checks])
    .map(({ env: templates = {} }) =>
      Object.fromEntries(
        Object.entries(templates).map(([name, value]) => [
          name,
          tryOrUndefined(() => renderTemplate(value, variables)),
        ]),
      ),
    );
  // Exclude `goal`: it is free text, and a URL in it may be intended for the run's files.
  const envSecrets = [env, { ...spec.inputs, goal: undefined }, ...plannedEnvs].flatMap(extractEnvSecrets);

  function readSecrets(force: boolean) {
    const {
      spec,
      root,
      change: { copied },
    } = journal.has(id) ? journal.getState(id) : run;
    const items = flattenPhases(root).filter(({ status }) => status !== 'pending' && !isFinalStatus(status));
    const worktrees = [spec, ...items].flatMap(({ worktree }) => worktree?.path ?? []);
    return [
      ...envSecrets,
      ...copied.flatMap((file) => readFileSecrets(spec.repository, file)),
      ...readDirectorySecrets(spec.repository, force, spec.worktree ? undefined : createdAt),
      ...[...new Set(worktrees)].flatMap((path) => readDirectorySecrets(path, force, createdAt)),
    ];
  }
  // Stored in the artifacts directory, so that it is deleted with the run.
  const fingerprints = new FingerprintFile(join(getArtifactsDirectory(dataDirectory, id), 'secret-fingerprints.jsonl'));
  return createMask(new KnownSecrets(readSecrets, fingerprints));
}

function getRedactor(services: Pick<Services, 'dataDirectory' | 'env' | 'journal'>, run: RunState): Redactor {
  const cache = redactors.get(services.journal) ?? new LRUCache<string, Redactor>({ max: 100 });
  redactors.set(services.journal, cache);
  const cachedRedactor = cache.get(run.id);
  cachedRedactor?.mask.knownSecrets.reload();
  const redactor = cachedRedactor ?? { mask: createRunMask(services, run) };
  cache.set(run.id, redactor);
  return redactor;
}

/**
 * Returns the run's redactor, for callers that can't await `loadRunMask`. It covers copied files only after they have
 * been copied.
 */
export const getRunMask = (services: Pick<Services, 'dataDirectory' | 'env' | 'journal'>, run: RunState) =>
  getRedactor(services, run).mask;

/**
 * Returns the run's redactor. It covers the environment, the phases' `env`, the copied files, the dotenv files of the
 * checkout and the run's worktrees, and all previously seen secrets. `jobCopiedFiles` are the copied files that a
 * worker received with its job.
 */
export async function loadRunMask(
  services: MaskDependencies,
  run: RunState,
  jobCopiedFiles?: Context['copySource'],
): Promise<Mask> {
  const redactor = getRedactor(services, run);
  const { mask } = redactor;
  if (jobCopiedFiles)
    mask.knownSecrets.add(
      (await jobCopiedFiles.listFiles()).flatMap((file) => readFileSecrets(jobCopiedFiles.directory, file)),
    );
  else if (!run.spec.worktree || !run.root.prepared) {
    redactor.copiedFilesLoaded ??= listCopiedFiles(services, run.spec).then(
      (files) => mask.knownSecrets.add(files.flatMap((file) => readFileSecrets(run.spec.repository, file))),
      // A run can be shown and exported when its project has moved. The next call tries again.
      () => {
        redactor.copiedFilesLoaded = undefined;
      },
    );
    await redactor.copiedFilesLoaded;
  }
  return mask;
}
