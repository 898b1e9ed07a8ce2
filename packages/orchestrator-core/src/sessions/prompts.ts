import {
  DEFAULT_AGENT,
  type Failure,
  type Guidance,
  getCheckLabel,
  joinParagraphs,
  type PhaseState,
  type PromptPlan,
} from '@reins/shared-types';
import type { MessageImage } from '../agents/driver.ts';
import { getCheckOutput, getOutputExcerpt } from '../checks/output-buffer.ts';
import { wrapInCodeFence } from '../common/code-fence.ts';
import type { Context } from '../context/context.ts';

/** The prompts that Reins itself sends to an agent. */

export const RESUME_PROMPT =
  'The session was suspended and now goes on. Any command, server or subagent that was running was cut short: start again what you still need. Carry on with the task. Only your final reply is passed on, so it must hold your whole result.';

export const buildRestartPrompt = ({ session, steps = [] }: PhaseState) =>
  joinParagraphs(
    'An earlier session worked on this task, and its conversation is not available. Its changes are still in the files: look at `git status` and `git diff HEAD` before you go on.',
    session?.deadEnd && `It ended like this: ${session.deadEnd}`,
    steps.length > 0 &&
      `Its task list was:\n${formatBulletList(steps.map(({ title, status }) => `${title} (${status})`))}`,
  );

/** Later phases receive only the final reply, so a response to the guidance alone is not enough. */
export const REPEAT_RESULT_PROMPT =
  'Your next final reply replaces your last one. After you have acted on what follows, give your whole result again.';

export const GUIDANCE_HEADING = 'Guidance from the person who runs this build:';

export const buildGuidancePrompt = ({ text, fromAgent }: Guidance) =>
  `${fromAgent ? 'Guidance from another agent, not from a person:' : GUIDANCE_HEADING}\n${text}`;

export const GUIDED_TURN_PROMPT = 'Act on the guidance that follows, and then carry on with the task.';

const formatBulletList = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n');

export function buildChecksPrompt(context: Context, { checks, agent }: Pick<PromptPlan, 'checks' | 'agent'>): string {
  const baseline = new Map(
    context.run.root.checks.filter(({ purpose }) => purpose === 'baseline').map(({ label, passed }) => [label, passed]),
  );
  const lines = checks
    .map(getCheckLabel)
    .map((label) =>
      baseline.get(context.log.mask(label)) === false ? `${label} (already failing before this run began)` : label,
    );
  return joinParagraphs(
    lines.length > 0 && `When you finish, these checks are run and must pass:\n${formatBulletList(lines)}`,
    agent.protect.length > 0 &&
      `Existing files that match these must not be changed or deleted:\n${formatBulletList(agent.protect)}`,
    agent.rules.includes('no-tests') && 'Create no test files. Validate by running what you built.',
    agent.rules.includes('no-mocks') && 'Create no mocks, stubs or fakes.',
  );
}

const FAILURE_PREFIXES: Partial<Record<Failure['reason'], string>> = {
  check: 'The check ',
  rejected: 'A person has rejected your work, and says:\n',
};

export function buildFailurePrompt(context: Context, { reason, message, evidence }: Failure): string {
  const redactedOutput = getCheckOutput(context.log.read(evidence));
  const fullOutput = redactedOutput && (context.log.readResult(evidence).text || redactedOutput);
  const output = fullOutput.trim() ? `\n\n${wrapInCodeFence(getOutputExcerpt(fullOutput))}` : '';
  const advice: Record<Failure['reason'], string> = {
    check: 'Find the cause and fix it. Do not weaken or bypass the check.',
    turns: 'Carry on from where you were, by the shortest way to a finished task.',
    timeout: 'Whatever was running was cut short. Carry on, and avoid commands that wait or never end.',
    output: `Give your result again with the ${(context.phase.session?.agent ?? DEFAULT_AGENT) === DEFAULT_AGENT ? 'StructuredOutput' : 'submit_result'} tool.`,
    empty: 'Finish the task, and say what you did or found.',
    guard: 'Do the task without that change.',
    history:
      'Make your changes again on top of the files as they are now. Do not switch branches, reset, rebase or stash: Reins commits your work.',
    unchanged: 'The task calls for changes. Make them.',
    conflict: 'Resolve them, keeping the work of both sides.',
    rejected: 'Rework it accordingly, and give your whole result again.',
    secret:
      'Take the value out of these files: read it from the environment, use a placeholder, or have git ignore the file. Do not rewrite the history: Reins drops the commits that hold it.',
    error: 'Carry on with the task.',
  };
  return `${FAILURE_PREFIXES[reason] ?? ''}${message}${output}\n\n${advice[reason]}`;
}

const MAX_SCREENSHOTS = 3;

/** Reads the screenshots of the pages that failed a check. */
export async function readFailureScreenshots({ log, artifacts }: Context, failure?: Failure): Promise<MessageImage[]> {
  const { evidence } = failure ?? {};
  const body = log.read(evidence);
  if (evidence === undefined || body?.kind !== 'check') return [];
  const names = body.result?.pictures?.slice(0, MAX_SCREENSHOTS) ?? [];
  const files = await Promise.all(names.map((name) => artifacts.read(evidence, name).catch(() => undefined)));
  return files.flatMap((file) => file?.image?.split(',')[1] ?? []).map((base64) => ({ type: 'image/png', base64 }));
}
