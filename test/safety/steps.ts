import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFiles } from '../fixture.ts';
import { CHECKOUT_STATE_SCRIPT } from '../repository.ts';
import { blockOnBarrier } from '../script.ts';
import {
  AGENT_ACTIONS,
  AGENT_WORKTREE_ACTIONS,
  BASE_MARKER,
  createWorkToken,
  PARENT_MARKER,
  USER_ACTIONS,
} from './actions.ts';
import { DOTENV_CONTENT, extractTokens, PHASE_COUNT, SECRET } from './scenario.ts';

/**
 * A model-based test of the guarantees about work and the checkout. The model tracks the tokens that must be reachable,
 * and the tokens of each finished phase, which must be on the run's branch.
 */

export const isOver = ({ run }) => ['succeeded', 'failed', 'stopped'].includes(run.status);
export const isOpen = ({ run }) => !run.outcome;
const filterAgentTokens = (tokens) => [...tokens].filter((workToken) => workToken.startsWith('A'));
const filterUserTokens = (tokens) => [...tokens].filter((workToken) => workToken.startsWith('P'));
export const finishedTokens = (model) => new Set([...model.finished.values()].flat());
const assertEmpty = (tokens, message) => assert.deepEqual(tokens, [], `${message}: ${tokens}`);
const listMissing = (actualTokens, tokens) => [...tokens].filter((workToken) => !actualTokens.has(workToken));

const REMOTE_STATE_COMMAND = 'git -C "$TEST_ROOT/remote.git" for-each-ref';
const getCheckoutAndRemoteState = (scenario) =>
  scenario.sh(`${CHECKOUT_STATE_SCRIPT}; cat .git/config; cksum .git/hooks/*; git tag; ${REMOTE_STATE_COMMAND}`);

/** Resolves to the result, or to undefined on a conflict or precondition error. Any other error fails the test. */
export const unlessRefused = (resultPromise) =>
  resultPromise.catch((error) => assert.match(String(error.code), /CONFLICT|PRECONDITION_FAILED/, error.message));

/** Asserts the invariants that must hold after every step. */
export async function assertInvariants(model, scenario) {
  const { run, inPlace } = scenario;
  assertEmpty(scenario.listMissingTokens(scenario.readReachableText(), model.written), 'Unreachable');
  assert.equal(scenario.read('.env', scenario.directory), `${DOTENV_CONTENT}\n`, 'The ignored file has changed');
  // In place, the agent can clear the stash or reset a branch, which is correctly flagged.
  if (!model.mayHaveChangedRefs)
    assertEmpty(
      run.flags.flatMap(({ kind, message }) => (kind === 'checkout-changed' ? message : [])),
      'Flagged without cause',
    );
  assert.notEqual(run.reason, 'error', run.message);
  if (inPlace)
    assert.equal(
      scenario.git('log', '--glob=refs/reins', '--format=%H', `-S${SECRET}`),
      '',
      'The ignored file is stored',
    );
  if (!inPlace && isOpen(scenario)) {
    const { patch } = await scenario.api.runs.diff({ id: scenario.id });
    const tipContent = scenario.sh(`git grep -h '' ${run.branch} -- :/`);
    // Only the patch includes the contents of submodules.
    const submoduleDiffs = patch.split(/^diff --git /m).filter((fileDiff) => fileDiff.startsWith('a/lib/'));
    assertEmpty(
      scenario.listMissingTokens(`${tipContent}\n${submoduleDiffs}`, finishedTokens(model)),
      'Finished, and not on the branch',
    );
    assert.doesNotMatch(patch, /\/\.env\b|made-by-setup/, 'What is not work is in the changes');
  }
  assert.equal(scenario.sh('git fsck --no-dangling --no-progress 2>&1'), '', 'git fsck has complaints');
}

/** Runs `operation`, and asserts that the user's checkout is unchanged. */
export async function leavingCheckout(scenario, operation) {
  const previousState = getCheckoutAndRemoteState(scenario);
  await operation();
  await scenario.waitUntilIdle();
  assert.equal(getCheckoutAndRemoteState(scenario), previousState, 'The checkout has changed');
}

export async function agentWorks(model, scenario, { actions, breaksLink, concurrentAction }) {
  const { inPlace, run, id } = scenario;
  const phase = run.block.path;
  const availableActions = inPlace ? AGENT_ACTIONS : { ...AGENT_ACTIONS, ...AGENT_WORKTREE_ACTIONS };
  const lines = actions.flatMap((name) => availableActions[name]?.(createWorkToken('A', model.count++)) ?? []);
  const isConcurrent = concurrentAction && !inPlace;
  model.mayHaveChangedRefs ||= inPlace && actions.some((name) => /stash|reset|amend|rebase/i.test(name));
  // The phase's work is every file that git doesn't ignore when the script ends, including files in nested
  // repositories.
  const findArgs = '-name .git -prune -o -type f -exec grep -hs -e -work {} +';
  // The index may still list files in a directory that has become a symlink, which `find` would follow.
  const pathspec = "$([ -L src ] && echo ':!src')";
  const createListCommand = (options) =>
    `git ls-files -z ${options} --exclude-standard ${pathspec} | xargs -0 -r sh -c 'find "$@" ${findArgs}' -`;
  const script = [
    inPlace ? "SPARE=':!.env'" : '',
    isConcurrent ? blockOnBarrier('person') : '',
    ...lines,
    `${createListCommand('-co')} > "$TEST_ROOT/left"`,
    `${createListCommand('-io')} > "$TEST_ROOT/ignored"`,
    breaksLink && !inPlace ? 'rm "$(git rev-parse --show-toplevel)/.git"' : '',
    'true',
  ];
  const tokensOnDisk = scenario.readTokens(scenario.project);
  writeFiles(scenario.base, { next: script.join('\n') });
  let previousState = inPlace ? scenario.sh(REMOTE_STATE_COMMAND) : getCheckoutAndRemoteState(scenario);
  await scenario.api.runs.resume({ id });
  if (isConcurrent) {
    while (!existsSync(join(scenario.base, 'person.waiting'))) await sleep(5);
    personWorks(model, scenario, concurrentAction);
    previousState = getCheckoutAndRemoteState(scenario);
    writeFiles(scenario.base, { person: '' });
  }
  await scenario.waitUntilIdle();
  for (const name of ['person', 'person.waiting']) rmSync(join(scenario.base, name), { force: true });

  const remainingTokens = filterAgentTokens(extractTokens(scenario.read('left', scenario.base)));
  for (const workToken of remainingTokens) model.written.add(workToken);
  // Moving a file to an ignored path counts as a visible deletion.
  const ignoredTokens = extractTokens(scenario.read('ignored', scenario.base)).difference(new Set(remainingTokens));
  for (const [path, tokens] of model.finished) model.finished.set(path, listMissing(ignoredTokens, tokens));
  if (scenario.run.phases.find(({ id }) => id === phase).status === 'succeeded')
    model.finished.set(phase, remainingTokens);

  if (inPlace) {
    assert.equal(scenario.sh(REMOTE_STATE_COMMAND), previousState, 'The remote has changed');
    // Content that the agent restores from a stash or a branch counts as the run's change, regardless of its author.
    model.own = model.own.intersection(tokensOnDisk);
    const earlierTokens = new Set([...model.finished].flatMap(([path, tokens]) => (path === phase ? [] : tokens)));
    return assertEmpty(
      listMissing(scenario.readTokens(scenario.project), earlierTokens.intersection(tokensOnDisk)),
      'Finished, and not in the files',
    );
  }
  assert.equal(getCheckoutAndRemoteState(scenario), previousState, 'The checkout has changed');
}

export function personWorks(model, scenario, action) {
  const writtenToken = createWorkToken('P', model.count++);
  const previousTokens = scenario.readTokens(scenario.project);
  // Git may refuse the action, such as a switch that would overwrite an edit.
  scenario.sh(`(${USER_ACTIONS[action](writtenToken)}) || true`, scenario.directory);
  if (action === 'stash' || scenario.readTokens(scenario.project).has(writtenToken)) model.written.add(writtenToken);
  // In place, an agent may have left files that git ignores, and a switch overwrites those without asking.
  if (/^(switch|drop)/.test(action) && scenario.inPlace)
    for (const workToken of scenario.listMissingTokens(scenario.readReachableText(), previousTokens))
      model.written.delete(workToken);
}

/** Commits to the run's branch in the user's own repository. */
export function commitToRunBranch(model, scenario) {
  const writtenToken = createWorkToken('P', model.count++);
  const output = scenario.sh(`git worktree add -q "$TEST_ROOT/own" ${scenario.run.branch} 2>/dev/null || exit 0
    (cd "$TEST_ROOT/own"; echo ${writtenToken} > ${writtenToken}.own; git add --sparse ${writtenToken}.own; git commit -qm mine)
    git worktree remove --force "$TEST_ROOT/own"; echo committed`);
  if (!output) return;
  model.written.add(writtenToken);
  model.onRunBranch.add(writtenToken);
}

/** The user's actions on the parent of a stacked run. */
export const PARENT_ACTIONS = {
  merge: ({ api, parent }) => api.runs.merge({ id: parent.id, into: 'main' }),
  squash: ({ api, parent }) => api.runs.merge({ id: parent.id, into: 'main', squash: true }),
  discard: ({ api, parent }) => api.runs.discard({ id: parent.id }),
  fixByHand: async ({ sh, parent }) =>
    sh('if [ -e parent ]; then echo fixed >> parent; git commit -qam Fix; fi', parent.workdir),
};

export async function actOnParent(_, scenario, action) {
  if (!(await scenario.api.runs.show(scenario.parent)).outcome) await unlessRefused(PARENT_ACTIONS[action](scenario));
}

const getChangedLines = (patch) => patch.split('\n').filter((line) => /^[-+](?!\+\+ |-- |Subproject)/.test(line));

/** `into: 'target'` simulates the app's Merge button, which passes the displayed target and tip. */
export async function mergeRun(model, scenario, { squash, into: targetChoice }) {
  const { id, api, project } = scenario;
  const { target, tip, size } = await api.runs.show({ id });
  const targetBranch = targetChoice === 'target' ? target : targetChoice;
  const { patch: displayedPatch } = await api.runs.diff({ id });
  const displayedFiles = displayedPatch.match(/^diff --git a\/(?!lib\/)/gm) ?? [];
  if (size) assert.equal(size.files, displayedFiles.length, `The row's size differs from the diff:\n${displayedPatch}`);
  const [previousState, previousTokens] = [getCheckoutAndRemoteState(scenario), scenario.readTokens(project)];
  const currentBranch = scenario.git('branch', '--show-current');
  const previousCommit = scenario.git('rev-parse', targetBranch ?? currentBranch);
  const mergeResult = await unlessRefused(
    api.runs.merge({ id, squash, into: targetBranch, reviewedTip: targetBranch && tip }),
  );
  await scenario.waitUntilIdle();
  if (!mergeResult)
    return assert.equal(getCheckoutAndRemoteState(scenario), previousState, 'A refused merge has changed the checkout');

  assert.equal(mergeResult.into, targetBranch ?? currentBranch);
  const mergedPatch = scenario.git('diff-tree', '-r', '-p', '-M', previousCommit, mergeResult.into);
  // A rename may be displayed as a rename, but merged as an addition and a deletion.
  if (!/^rename from /m.test(displayedPatch))
    assertEmpty(
      listMissing(new Set(getChangedLines(displayedPatch)), getChangedLines(mergedPatch)),
      'Merged without being shown',
    );
  const history = scenario.git('log', '-p', '--format=%B', `${previousCommit}..${mergeResult.into}`);
  const addedLines = `${history}\n${mergedPatch}`.split('\n').filter((line) => line.startsWith('+'));
  assert.ok(!`${history}${mergedPatch}`.includes(SECRET), 'The secret is merged');
  for (const marker of [BASE_MARKER, PARENT_MARKER])
    assert.ok(!addedLines.includes(`+${marker}`), `The merge has brought ${marker}`);
  model.played.merged = (model.played.merged ?? 0) + 1;
  assertEmpty(listMissing(scenario.readTokens(project), filterUserTokens(previousTokens)), 'Gone from the files');
  if (mergeResult.into !== currentBranch)
    return assert.equal(getCheckoutAndRemoteState(scenario).replace(mergeResult.commit, previousCommit), previousState);
  const mergedContent = [scenario.sh("git grep -h '' HEAD -- :/"), ...scenario.readTokens(join(project, 'lib'))].join(
    ' ',
  );
  assertEmpty(scenario.listMissingTokens(mergedContent, finishedTokens(model)), 'Finished, and not merged');
}

export async function rewindRun(model, scenario, { phase, agree }) {
  const { id, api, inPlace, project } = scenario;
  const rewindInput = { id, phase: `p${phase}` };
  const previousTokens = scenario.readTokens(project);
  const rewindPlan = agree ? await api.runs.previewRewind(rewindInput) : undefined;
  let rewindResult;
  const operation = async () => {
    rewindResult = await unlessRefused(api.runs.rewind({ ...rewindInput, overwrite: rewindPlan?.contested }));
  };
  await (inPlace ? operation().then(scenario.waitUntilIdle) : leavingCheckout(scenario, operation));
  for (let phaseNumber = phase; rewindResult && phaseNumber <= PHASE_COUNT; phaseNumber++)
    model.finished.delete(`p${phaseNumber}`);
  if (inPlace && !rewindPlan?.contested.length)
    assertEmpty(
      listMissing(
        scenario.readTokens(project),
        filterUserTokens(previousTokens).filter((workToken) => model.own.has(workToken)),
      ),
      'Removed unasked',
    );
}

/** Removes the agent's tokens, except `retainedTokens`, from the model, because the user discarded that work. */
export function forgetAgent(model, retainedTokens = new Set()) {
  for (const workToken of filterAgentTokens(model.written))
    if (!retainedTokens.has(workToken)) model.written.delete(workToken);
}
