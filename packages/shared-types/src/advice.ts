import { quoteShellArgument } from './format.ts';

/** Recommends how to run a job: headless, in interactive Claude Code, or as a supervised run in the app. */

export const JOB_TRAITS = [
  { key: 'batch', side: 'sdk', score: 3, workflow: 'parallel', label: 'It is a batch or a pipeline of similar jobs' },
  { key: 'ci', side: 'sdk', score: 3, workflow: 'build', label: 'It runs in CI/CD' },
  { key: 'custom-tools', side: 'sdk', score: 2, workflow: 'build', label: 'It needs custom tools' },
  { key: 'refactor', side: 'cli', score: 3, workflow: 'feature', label: 'It is a refactor across many files' },
  { key: 'reasoning', side: 'cli', score: 3, workflow: 'compete', label: 'It takes complex reasoning' },
  { key: 'exploratory', side: 'cli', score: 2, workflow: 'explore', label: 'It is exploratory' },
] as const;

const HEADLESS_THRESHOLD = 0.65;
const INTERACTIVE_THRESHOLD = 0.35;

const WORKFLOW_REASONS = {
  parallel: 'it splits the work into tasks, and runs them side by side',
  explore: 'it maps the code before anything is changed',
  compete: 'it weighs several designs before it builds one',
  feature: 'it plans, builds and reviews',
  build: 'it is one prompt and your checks',
};

const MODE_HEADLINES = {
  headless: 'Run it headless',
  interactive: 'Use interactive Claude Code',
  steered: 'Start a run in the app, and steer it',
};

function selectMode(headlessRatio: number | null): keyof typeof MODE_HEADLINES {
  if (headlessRatio === null) return 'steered';
  if (headlessRatio > HEADLESS_THRESHOLD) return 'headless';
  return headlessRatio < INTERACTIVE_THRESHOLD ? 'interactive' : 'steered';
}

export function recommendMode(selectedKeys: string[], goal = '') {
  const traits = JOB_TRAITS.filter(({ key }) => selectedKeys.includes(key));
  const sumScores = (side: string) => traits.reduce((sum, trait) => sum + (trait.side === side ? trait.score : 0), 0);
  const [sdkScore, cliScore] = [sumScores('sdk'), sumScores('cli')];
  const headlessRatio = traits.length > 0 ? sdkScore / (sdkScore + cliScore) : null;
  const mode = selectMode(headlessRatio);

  const workflowPriority = ['parallel', 'compete', 'feature', 'explore', 'build'] as const;
  const workflow = workflowPriority.find((name) => traits.some((trait) => trait.workflow === name)) ?? 'feature';
  // A goal that starts with a dash would be parsed as an option.
  const goalArgument = `${goal.trim().startsWith('-') ? '-- ' : ''}${quoteShellArgument(goal.trim() || 'your goal')}`;
  const command = {
    headless: `reins run ${workflow} ${goalArgument}`,
    interactive: `claude ${goalArgument}`,
    steered: null,
  }[mode];
  const workflowReason = `The workflow that fits is ${workflow}: ${WORKFLOW_REASONS[workflow]}.`;
  const reasons = [
    ...traits.map(
      ({ label, side, score }) =>
        `${label}: ${score} for ${side === 'sdk' ? 'running headless' : 'working interactively'}.`,
    ),
    headlessRatio === null
      ? 'With nothing to go by, a run that you can watch is the safe choice.'
      : `${Math.round(headlessRatio * 100)}% of the score is for running headless.`,
    workflowReason,
  ];
  return {
    mode,
    headline: MODE_HEADLINES[mode],
    sdk: sdkScore,
    cli: cliScore,
    share: headlessRatio,
    workflow,
    fit: workflowReason,
    command,
    reasons,
  };
}
