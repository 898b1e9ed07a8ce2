import { mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeSecrets, dropAcceptedSecrets, getErrorMessage, type SecretFinding } from '@reins/shared-types';
import { isPathInside } from '../common/paths.ts';
import type { Context } from '../context/context.ts';
import { HaltError } from '../context/halt.ts';
import { getCommonDir } from '../git/git-directory.ts';
import { type PushRequest, respondToPushRequests, writePushHooks } from '../git/push-hook.ts';
import { listRemotes } from '../git/remotes.ts';
import { listFindingIds, scanPush } from '../secrets/scan-range.ts';
import { removeDirectory } from '../workspace/file-system.ts';
import { getRunDirectory } from '../workspace/workspace-paths.ts';
import { openScan } from './push-check.ts';

const POLL_INTERVAL_MS = 100;

/** Matches `scheme://host` and `host:path`, but no `file://` URL. */
const NETWORK_URL = /^(?!file:)[^/]+:/;

/** Whether the push goes from one temporary repository to another, as in a project's tests. */
async function isTestPush({ workspace: { repository } }: Context, { checkout, url }: PushRequest): Promise<boolean> {
  if (NETWORK_URL.test(url) || isPathInside(join(checkout.gitDir, 'HEAD'), getCommonDir(repository))) return false;
  const toPath = (root: string, location: string) => resolve(root, location.replace(/^file:\/\//, ''));
  const remotes = await listRemotes(repository);
  return !remotes.some((remote) => toPath(repository.root, remote.url) === toPath(checkout.root, url));
}

async function findPushedSecrets(context: Context, request: PushRequest): Promise<SecretFinding[]> {
  if (await isTestPush(context, request)) return [];
  return dropAcceptedSecrets(context.run, await scanPush(await openScan(context), request));
}

/**
 * Runs `operation` with an environment in which git refuses a push that carries an unaccepted secret. If the phase fails
 * after a refusal, its block names the findings, so that the user can accept them.
 */
export async function withPushGuard<Result>(context: Context, operation: (context: Context) => Promise<Result>) {
  const { paths } = context.workspace;
  // A sandboxed agent can write to the repository of its worktree.
  const parent = paths.worktree ? paths.privateRepository.gitDir : getRunDirectory(paths.repository, paths.runId);
  const directory = mkdtempSync(join(parent, 'push-guard-'));
  writePushHooks(directory);

  let findings: SecretFinding[] = [];
  async function findObjection(request: PushRequest) {
    try {
      findings = await findPushedSecrets(context, request);
      return findings.length > 0 ? describeRefusal(findings) : undefined;
    } catch (error) {
      return `Reins blocked this push, because the scan for secrets failed: ${getErrorMessage(error)}`;
    }
  }
  const controller = new AbortController();
  const { signal } = controller;
  // The loop ends only by an abort or an error. A hook that is still waiting fails once the directory is gone.
  const polling = (async () => {
    while (await sleep(POLL_INTERVAL_MS, true, { signal })) await respondToPushRequests(directory, findObjection);
  })().catch(() => removeDirectory(directory));

  try {
    return await operation(context.with({ env: { ...context.env, REINS_PUSH_GUARD: directory } }));
  } catch (error) {
    const block = error instanceof HaltError ? error.block : undefined;
    if (findings.length === 0 || (block?.reason !== 'command' && block?.reason !== 'attempts')) throw error;
    const message = `${describeRefusal(findings)} Remove it, or accept it.`;
    throw new HaltError({ ...block, reason: 'secret', message, secrets: listFindingIds(findings) });
  } finally {
    controller.abort();
    await polling;
  }
}

const describeRefusal = (findings: SecretFinding[]) =>
  `Reins blocked this push, because it would carry a secret. ${describeSecrets(findings)}`;
