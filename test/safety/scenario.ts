import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openEngine } from '../../packages/orchestrator-core/src/index.ts';
import { createFixture, REPOSITORY_ROOT } from '../fixture.ts';
import { callBash, replySequence } from '../script.ts';
import { PARENT_MARKER, REMOTE_SETUP_SCRIPT, REPOSITORY_KINDS } from './actions.ts';

export const SECRET = createHash('sha256').update('dotenv').digest('hex');
export const DOTENV_CONTENT = `PAYMENTS_KEY=${SECRET}`;
export const PHASE_COUNT = 4;

const RESOLVE_CONFLICTS_COMMAND = "grep -rlE '^<{7} ' . --exclude-dir=.git | xargs -r sed -i '/^[<=>]\\{7\\}/d'";

export const extractTokens = (text) => new Set(text.match(/[AP]\d+-work(?![.\w])/g) ?? []);

/** Git LFS stores a file's content separately, under its SHA-256 digest. */
const getLfsDigest = (token) => createHash('sha256').update(`${token}\n`).digest('hex');

function readDirectoryText(directory) {
  const entries = existsSync(directory) ? readdirSync(directory, { withFileTypes: true }) : [];
  const readEntry = (entry) => (entry.isDirectory() ? readDirectoryText : readFileSync)(join(directory, entry.name));
  return entries
    .filter((entry) => entry.name !== '.git' && !entry.isSymbolicLink())
    .map(readEntry)
    .join('\n');
}

/**
 * Queues a parent run that writes one file, and stacks `startInput` on it. Resolves once the stacked run has started.
 */
async function startStack(fixture, { api, dispatch }, startInput) {
  const workflow = fixture.writeWorkflow({ phases: [{ id: 'a', run: `echo ${PARENT_MARKER} > parent` }] });
  const [parentEntry] = (await api.queue.add({ ...startInput, workflow })).requests;
  await api.queue.add({ ...startInput, on: parentEntry.id });
  await dispatch().idle();
  const [{ id }, parent] = await api.runs.list({});
  return { id, parent };
}

/**
 * Creates a repository of the kind `repository`, and a run whose phases each block until the agent's next script
 * exists. Uses only the engine's API, so that it works with any version.
 */
export async function openSafetyScenario({ repository, mode, dirty }) {
  const fixture = await createFixture({ script: replySequence(callBash(RESOLVE_CONFLICTS_COMMAND)) });
  const { make, directory = '.' } = REPOSITORY_KINDS[repository];
  const project = join(fixture.project, directory);
  fixture.sh(
    `git config maintenance.auto false; ${make}; ${REMOTE_SETUP_SCRIPT}; cd ${directory}; echo ${DOTENV_CONTENT} > .env`,
  );
  if (dirty)
    fixture.sh('echo P0-work >> own.txt; git stash -q; echo P1-work >> shared.txt; echo P2-work > draft.md', project);

  const engine = await openEngine({
    installation: REPOSITORY_ROOT,
    env: fixture.env,
    attended: false,
    onStorageError: console.error,
  });
  const { runs } = engine.api;
  await engine.api.projects.trust({ project });
  const phaseCommand = 'mv "$TEST_ROOT/next" "$TEST_ROOT/now" && sh "$TEST_ROOT/now"';
  const phases = Array.from({ length: PHASE_COUNT }, (_, index) => ({ id: `p${index + 1}`, run: phaseCommand }));
  const workflow = fixture.writeWorkflow({ copy: '.env', setup: 'ln -s "$TEST_ROOT/nothing" made-by-setup', phases });
  const { id, parent } =
    mode === 'stacked'
      ? await startStack(fixture, engine, { project, workflow })
      : await runs.start({ project, workflow, inPlace: mode === 'in place', includeChanges: mode === 'with changes' });

  const scenario = {
    ...fixture,
    api: engine.api,
    id,
    parent,
    inPlace: mode === 'in place',
    directory: project,
    async waitUntilIdle() {
      for (; ; await sleep(10)) {
        const { state } = await runs.open({ id });
        const isBusy = ['running', 'queued'].includes(state.status) || state.rewindRequest || state.endRequest;
        if (!isBusy && (state.status === 'blocked' || !engine.ownsRun(id))) break;
      }
      scenario.run = await runs.show({ id });
    },
    /** Returns the tokens in the files under `path`. */
    readTokens: (path) => extractTokens(readDirectoryText(path)),
    /** Returns the `tokens` that are missing from `text`, which is git output. */
    listMissingTokens(text, tokens) {
      const foundTokens = extractTokens(text);
      const isInLfs = (digest) =>
        text.includes(digest) &&
        existsSync(join(fixture.project, '.git/lfs/objects', digest.slice(0, 2), digest.slice(2, 4), digest));
      return [...tokens].filter((token) => !foundTokens.has(token) && !isInLfs(getLfsDigest(token)));
    },
    /**
     * Returns all content reachable from a ref, the stash or the index, in the repository and its submodules, plus the
     * files on disk.
     */
    readReachableText: () =>
      fixture.sh(`
        git log --all -p -m --format= $(git stash list --format=%H); git diff --cached
        find .git/modules .git/reins -name repositories -prune -o -name objects -type d -print 2>/dev/null | while read -r objects; do
          git --git-dir="$objects/.." log --all -p -m --format=
        done`) +
      '\n' +
      [fixture.project, join(fixture.env.REINS_HOME, 'worktrees'), join(fixture.project, '.git/reins/kept')]
        .map(readDirectoryText)
        .join('\n'),
    async close() {
      await engine.close();
      await fixture.close();
    },
  };
  await scenario.waitUntilIdle();
  return scenario;
}
