import { formatDollars, formatTruncatedList, resumesOnDetach, type Session, ZERO_USAGE } from '@reins/shared-types';
import { UsageMeter } from '../../agents/meter.ts';
import { listChangedPaths } from '../../git/diff.ts';
import type { Owner } from '../execution/owner.ts';
import type { Services } from '../services.ts';
import { createLaunchOptions } from '../start/start.ts';
import type { WorkspaceDependencies } from '../workspace.ts';
import { getRunWorkspace } from '../workspace.ts';

/** A session that the user has attached to in a terminal. `tree` is the snapshot from before attaching. */
interface AttachedSession {
  id: string;
  path: string;
  session: Session;
  model: string;
  cwd: string;
  tree: string;
}

/** Records the cost and the file changes of an attached session. */
export async function recordAttachedSession(
  services: WorkspaceDependencies & Pick<Services, 'agents' | 'journal' | 'settings'>,
  { id, path, session, model, cwd, tree }: AttachedSession,
) {
  const { journal, transcript, env } = services;
  const driver = services.agents.claude;
  const hasMessages = (await driver.readSavedMessageIds(env, session.id)).size > 0;
  const totalUsage = hasMessages
    ? await driver.readSavedUsage(createLaunchOptions(services, cwd), session.id)
    : ZERO_USAGE;
  const meter = new UsageMeter(session.total);
  const usage = meter.open(totalUsage);
  const spend = { usage, total: meter.total, turns: 0, ms: 0, model, contextTokens: 0, replied: false };
  const workspace = getRunWorkspace(services, journal.append(id, { type: 'session.spent', path, ...spend }), path);
  const changedFiles = await listChangedPaths(workspace.repository, tree, await workspace.writeTree());
  const cost = totalUsage ? formatDollars(usage.costUsd) : 'an unknown amount';
  const text = `You took this session over, which cost ${cost} and changed ${formatTruncatedList(changedFiles) || 'no file'}.`;
  transcript.append(id, path, { kind: 'note', tone: 'info', text });
}

/** Resumes a run that had ended before the user attached, so that it ends again. */
export function finishAttachedFollowUp(
  { journal, shutdownSignal }: Pick<Services, 'journal' | 'shutdownSignal'>,
  owner: Owner,
  id: string,
) {
  const shouldResume = () => !journal.getState(id).attachedSession && resumesOnDetach(journal.getState(id));
  if (shouldResume() && !shutdownSignal.aborted)
    owner.applyChange(
      id,
      () => shouldResume() && journal.append(id, { type: 'run.resumed', path: '', by: { kind: 'person' } }),
    );
}
