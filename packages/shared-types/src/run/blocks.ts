import type { Block } from './schemas.ts';

/**
 * `budget` and `model` resume with a new value, `guide` with guidance, `correct` with different commands, and `retry`
 * without changes.
 */
export type BlockAction =
  'approve' | 'reject' | 'pick' | 'budget' | 'model' | 'guide' | 'correct' | 'retry' | 'settings' | 'skip';

interface BlockRule {
  headline: string;
  /** The actions available to the user, in addition to stopping the run. */
  actions: BlockAction[];
  /** The limit that resuming resets. */
  resetsLimit?: 'round' | 'phase budget' | 'time' | 'trials' | 'account';
  /** The label of the resume button, where "Retry" would be inaccurate. */
  resumeLabel?: string;
  /** Whether the block would affect every parallel item, so no new item is started. */
  blocksAllItems?: true;
}

const REWORK_RULE: Pick<BlockRule, 'actions' | 'resetsLimit'> = {
  actions: ['guide', 'retry', 'skip'],
  resetsLimit: 'round',
};
const CORRECTABLE_RULE: typeof REWORK_RULE = { ...REWORK_RULE, actions: [...REWORK_RULE.actions, 'correct'] };
const RUN_WIDE_RULE: Pick<BlockRule, 'actions' | 'blocksAllItems'> = { actions: ['retry'], blocksAllItems: true };

/** The behaviour for each block reason, shared by the reducer, the engine, the app and the CLI. */
export const BLOCK_RULES: Record<Block['reason'], BlockRule> = {
  attempts: { headline: 'Out of attempts', ...CORRECTABLE_RULE },
  secret: { headline: 'The changes hold a secret', ...REWORK_RULE },
  unchanged: { headline: 'Nothing was changed', ...REWORK_RULE },
  conflict: { headline: 'A merge needs you', ...CORRECTABLE_RULE },
  stuck: { headline: 'The loop is stuck', ...CORRECTABLE_RULE },
  asked: { headline: 'The agent needs your help', ...CORRECTABLE_RULE },
  iterations: { headline: 'Out of iterations', ...CORRECTABLE_RULE, resumeLabel: 'Grant as many again' },
  'phase-budget': {
    headline: "This phase's budget is spent",
    ...REWORK_RULE,
    resetsLimit: 'phase budget',
    resumeLabel: 'Grant that much again',
  },
  command: { headline: 'A command failed', actions: ['retry', 'skip', 'correct'], resetsLimit: 'round' },
  setup: { headline: 'Setup failed', actions: ['retry', 'skip', 'correct'] },
  tasks: { headline: "The loop's files need you", actions: ['retry', 'skip'] },
  error: { headline: 'Something went wrong', actions: ['retry', 'skip'] },
  model: { headline: 'Unknown model', actions: ['model', 'retry', 'skip'], resumeLabel: 'Resume with this model' },
  approval: { headline: 'Waiting for your approval', actions: ['approve', 'reject'] },
  'check-changed': { headline: 'The run changed its own check', actions: ['approve', 'reject'] },
  choice: { headline: 'Choose the winner', actions: ['pick'] },
  budget: {
    headline: 'The budget is spent',
    ...RUN_WIDE_RULE,
    actions: ['budget'],
    resumeLabel: 'Raise the budget and resume',
  },
  'daily-budget': { headline: "Today's budget is spent", ...RUN_WIDE_RULE, actions: ['retry', 'settings'] },
  'batch-budget': { headline: "The batch's budget is spent", ...RUN_WIDE_RULE, actions: ['retry', 'settings'] },
  'agent-budget': {
    headline: "The budget for agents' runs is spent",
    ...RUN_WIDE_RULE,
    resumeLabel: "Resume on the run's own budget",
  },
  timeout: { headline: 'Out of time', ...RUN_WIDE_RULE, resetsLimit: 'time', resumeLabel: 'Grant more time' },
  credentials: { headline: "The agent can't sign in", ...RUN_WIDE_RULE },
  credit: { headline: 'The account has no credit', ...RUN_WIDE_RULE },
  'billing-changed': {
    headline: 'Another account would be billed',
    ...RUN_WIDE_RULE,
    resetsLimit: 'account',
    resumeLabel: 'Bill that account and resume',
  },
  outage: { headline: "The model can't be reached", ...RUN_WIDE_RULE, resetsLimit: 'trials' },
  storage: { headline: "Reins can't save its journal", ...RUN_WIDE_RULE },
};

export const getBlockHeadline = ({ reason }: Block) => BLOCK_RULES[reason].headline;

export const getLimitToReset = (block?: Block) => block && BLOCK_RULES[block.reason].resetsLimit;

export function allowsBlockAction(block: Block | undefined, action: BlockAction): boolean {
  if (!block || !BLOCK_RULES[block.reason].actions.includes(action)) return false;
  // Outside a phase, only the setup can be skipped.
  if (action === 'skip') return block.path !== '' || block.reason === 'setup';
  return action !== 'reject' || block.rejectable === true;
}

/** Returns whether `block` requires an approval or a pick, and so cannot be resumed. */
export const needsDecision = (block?: Block) => allowsBlockAction(block, 'approve') || allowsBlockAction(block, 'pick');
