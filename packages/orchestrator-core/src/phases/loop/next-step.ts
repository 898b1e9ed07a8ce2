import { type IterationResult, type LoopPlan, pluralize } from '@reins/shared-types';

export type NextStep =
  | { action: 'succeed' }
  | { action: 'iterate' }
  /** One more iteration, in a new session and with the escalation model. */
  | { action: 'rescue'; message: string }
  | { action: 'block'; reason: 'asked' | 'stuck' | 'iterations'; message: string };

export const ITERATION_LIMIT_MESSAGE = 'The loop has used all its iterations. Resuming grants as many again.';

const countTrailingMatches = (reviews: IterationResult[], predicate: (review: IterationResult) => unknown) =>
  reviews.length - 1 - reviews.findLastIndex((review) => !predicate(review));

/**
 * Decides a loop's next step. `reviews` are those since the user last resumed it from a block, and
 * `remainingIterations` is how many more it may start.
 */
export function decideNextLoopStep(
  reviews: IterationResult[],
  remainingIterations: number,
  { stuckAfter }: Pick<LoopPlan, 'stuckAfter'>,
): NextStep {
  const lastReview = reviews.at(-1);
  if (lastReview?.blocked)
    return { action: 'block', reason: 'asked', message: "The agent reports that it can't continue without your help." };
  if (lastReview?.complete && lastReview.signal && lastReview.checked) return { action: 'succeed' };

  const deniedCount = countTrailingMatches(reviews, ({ progress, denied }) => denied && !progress);
  if (deniedCount >= stuckAfter.denials) {
    const message = `The agent was refused tools, and made no progress, in ${pluralize(deniedCount, 'iteration')} in a row.`;
    return { action: 'block', reason: 'stuck', message };
  }
  const noProgressCount = countTrailingMatches(reviews, ({ progress }) => !progress);
  const sameFailureCount = countTrailingMatches(
    reviews,
    ({ failureKey, finished }) => failureKey && failureKey === lastReview?.failureKey && finished === 0,
  );
  const stallMessage =
    (noProgressCount >= stuckAfter.noProgress &&
      `There has been no progress in ${pluralize(noProgressCount, 'iteration')} in a row.`) ||
    (sameFailureCount >= stuckAfter.sameFailure &&
      `The same check has failed the same way ${pluralize(sameFailureCount, 'time')} in a row, with no task finished.`);
  if (stallMessage && (lastReview?.rescue || remainingIterations <= 0))
    return { action: 'block', reason: 'stuck', message: stallMessage };
  if (remainingIterations <= 0) return { action: 'block', reason: 'iterations', message: ITERATION_LIMIT_MESSAGE };
  return stallMessage ? { action: 'rescue', message: stallMessage } : { action: 'iterate' };
}
