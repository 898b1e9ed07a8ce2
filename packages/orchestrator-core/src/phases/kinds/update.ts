import type { MergePlan } from '@reins/shared-types';
import { publishCrashPoint } from '../../common/crash-points.ts';
import type { Context } from '../../context/context.ts';
import { runMerge } from '../merging.ts';

/** Brings an ended run up to date with the branch that it is to be merged into, or with that of its pull request. */
export async function runUpdate(
  context: Context,
  { theirs, checks, fetched, parentRun }: MergePlan,
): Promise<number | undefined> {
  const { title, plan } = context.run.spec;
  const mergeReason =
    fetched?.side === 'head'
      ? 'Others have pushed to its pull request, and their commits are being merged in.'
      : 'The branch that it started from has moved on, and is being merged in.';
  const description = `This run's job was: ${title}\n\n${mergeReason}`;
  const isNewBase = !fetched || fetched.side === 'base';
  const result = await runMerge(context, { theirs, checks, description, guardedPhases: plan.phases, isNewBase });
  const base = fetched?.base ?? theirs;
  if (base !== context.run.spec.base) context.record({ type: 'base.moved', base, isAhead: fetched && true, parentRun });
  publishCrashPoint('base moved');
  return result;
}
