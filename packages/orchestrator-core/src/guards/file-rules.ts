import type { AgentPlan, FileGuards } from '@reins/shared-types';
import { createPathMatcher } from '../git/untracked.ts';

const FILE_RULES: Record<AgentPlan['rules'][number], { isForbidden: (file: string) => boolean; reason: string }> = {
  'no-tests': {
    isForbidden: createPathMatcher([
      '**/{test,tests,__tests__,spec}',
      '**/*.{test,spec}.*',
      '**/*_{test,spec}.*',
      '**/{test_*,conftest}.py',
      '**/*{Test,Tests}.{java,kt,cs,swift,php}',
    ]),
    reason: 'this workflow allows no new test files (no-tests). Validate by running the built thing',
  },
  'no-mocks': {
    isForbidden: createPathMatcher([
      '**/{mock,mocks,__mocks__,stubs,fakes}',
      '**/*[._-]{mock,mocks,stub,fake}.*',
      '**/{mock,mocks,stub,fake}[._-]*',
      '**/{mock,Mock}[A-Z]*.*',
      '**/*Mock.*',
    ]),
    reason: 'this workflow allows no new mock files (no-mocks). Use the real thing',
  },
};

export const hasFileGuards = ({ protect, rules }: FileGuards) => protect.length > 0 || rules.length > 0;

/**
 * Returns a function that gives the reason, if any, why `file` (relative to the project) must not be changed.
 * `isOriginal` is whether it existed when the phase started: the agent may keep editing files that it created.
 */
export function createFileGuard({ protect, rules }: FileGuards) {
  const isProtected = createPathMatcher(protect);
  return (file: string, isOriginal: boolean): string | undefined => {
    if (isOriginal) return isProtected(file) ? `${file} is protected: it must not be changed or deleted` : undefined;
    const rule = rules.map((name) => FILE_RULES[name]).find(({ isForbidden }) => isForbidden(file));
    return rule && `${file} may not be created: ${rule.reason}`;
  };
}
