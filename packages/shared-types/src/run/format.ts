import { getAgentLabel } from '../agents.ts';
import { formatDollars, formatDuration, pluralize } from '../format.ts';
import type { AgentPlan, PhasePlan } from '../workflow/plan.ts';
import type { CheckRun, ReviewFinding, RunFlag } from './evidence.ts';
import type { AgentRequest, AgentStep, Caller, ChangeSize, Denial, PreservedWork } from './schemas.ts';
import type { PhaseStatus } from './status.ts';

/** Labels and formatters for statuses and reasons, shared by the app and the CLI. */

export const STATUS_LABELS: Record<PhaseStatus, string> = {
  pending: 'Pending',
  queued: 'Queued',
  running: 'Running',
  paused: 'Paused',
  waiting: 'Waiting',
  blocked: 'Needs you',
  interrupted: 'Interrupted',
  succeeded: 'Succeeded',
  failed: 'Failed',
  stopped: 'Stopped',
  skipped: 'Skipped',
};

export function formatCaller(caller?: Caller): string {
  if (caller?.kind === 'trigger') return `From the ${caller.name}`;
  if (caller?.kind !== 'agent') return 'You';
  return caller.name ? `The agent of run ${caller.name}` : `An agent (${caller.client})`;
}

/** Formats `origin`, as in "started by you". */
export function formatStartedBy(origin: Caller): string {
  if (origin.kind === 'trigger') return `started by the ${origin.name}`;
  const deviceSuffix = origin.kind === 'person' && origin.name ? `, on ${origin.name}` : '';
  return `started by ${formatCaller(origin).replace(/^./, (letter) => letter.toLowerCase())}${deviceSuffix}`;
}

const EDIT_LOCATION_WARNINGS = {
  run: undefined,
  checkout:
    "This file is in your own checkout, and not on the run's branch. It would change at once, and no rewind undoes that.",
  elsewhere: 'This file is outside the project, and no rewind undoes the edit.',
};

/** Returns the warning to show before the user allows a permission request. */
export const getAgentRequestWarning = ({ warning, edit }: AgentRequest) =>
  [edit && EDIT_LOCATION_WARNINGS[edit.place], warning].filter(Boolean).join(' ');

export const DENIAL_LABELS: Record<Denial, string> = {
  denied: 'denied by you',
  timeout: 'not answered in time',
  unattended: 'nobody to ask',
  'left to the agent': 'left to the agent',
  forbidden: 'not allowed',
};

/** Formats `agent` and `model`, as in "sonnet" or "Codex, standard". */
export const formatAgentModel = ({ agent, model }: { agent?: string; model?: string | null }) =>
  [agent && getAgentLabel(agent), model].filter(Boolean).join(', ');

export const formatChildRunCost = (usd: number) => `${formatDollars(usd)} more by the runs that it started`;

export const formatChangeSize = ({ added, removed }: ChangeSize) => `+${added} −${removed}`;

const describeAgentOptions = ({ hat, name, fallback, model, escalate, readOnly }: AgentPlan) => [
  hat?.name,
  (name || fallback) && [getAgentLabel(name), fallback && getAgentLabel(fallback)].filter(Boolean).join(', or else '),
  escalate ? `${model}, then ${escalate}` : model,
  readOnly && 'read-only',
];

function describePhaseKind(phase: PhasePlan) {
  switch (phase.kind) {
    case 'prompt':
      return [
        ...describeAgentOptions(phase.agent),
        phase.checkFirst ? 'only if the checks fail' : pluralize(phase.attempts, 'attempt'),
      ];
    case 'approve':
      return ['waits for you'];
    case 'loop':
      return [
        phase.tasks ? `loops over ${phase.tasks}` : 'loops',
        ...(phase.work ? describeAgentOptions(phase.work.agent) : []),
        `at most ${pluralize(phase.maxIterations, 'iteration')}`,
      ];
    case 'each':
      return [
        'list' in phase.items ? pluralize(phase.items.list.length, 'item') : 'for each item',
        `${phase.parallel} at once`,
        phase.workers && 'on workers',
      ];
    case 'compete':
      return [
        pluralize(phase.candidates.length, 'candidate'),
        [...new Set(phase.candidates.flatMap(({ agent }) => (agent ? getAgentLabel(agent) : [])))].join(', ') ||
          undefined,
        phase.workers && 'on workers',
        phase.pick === 'judge' ? 'a judge picks' : 'you pick',
      ];
    case 'run':
    case 'merge':
      return [];
  }
}

/** Returns short labels for the notable options of `phase`. */
export const describePhase = (phase: PhasePlan) =>
  [phase.uses && `from ${phase.uses.at(-1)?.workflow}`, ...describePhaseKind(phase)].filter(
    (label) => typeof label === 'string',
  );

/** Formats `value` as human-readable indented lines. */
export function formatOutline(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  return Object.entries(value)
    .map(([key, childValue]) => {
      const label = `${indent}${Array.isArray(value) ? '•' : `${key}:`}`;
      return childValue && typeof childValue === 'object'
        ? `${label}\n${formatOutline(childValue, `${indent}  `)}`
        : `${label} ${childValue}`;
    })
    .join('\n');
}

export const formatPreservedWork = ({ path, ref }: PreservedWork) =>
  `Work of ${path} that is not on the run's branch is kept in ${ref}.`;

/** Formats the agent's progress through its own task list, as in "2/5 Write the tests". */
export function formatStepProgress(steps: AgentStep[] = []): string {
  const completedCount = steps.filter(({ status }) => status === 'completed').length;
  const currentTitle = steps.find(({ status }) => status === 'in_progress')?.title ?? '';
  return steps.length > 0 ? `${completedCount}/${steps.length} ${currentTitle}`.trim() : '';
}

const FLAG_LABELS: Record<RunFlag['kind'], string> = {
  'check-changed': 'Check changed',
  'tests-weakened': 'Tests changed',
  'tests-prove-nothing': 'Tests prove nothing',
  'uncommitted-files': 'Files left out',
  unfinished: 'Unfinished',
  unanswered: 'Question unanswered',
  'findings-open': 'Findings open',
  'checkout-changed': 'Checkout changed',
  'secret-committed': 'Secret committed',
};

export const formatFlagLabels = (flags: RunFlag[]) =>
  [...new Set(flags.map(({ kind }) => FLAG_LABELS[kind]))].join(', ');

const MAX_LINE_LENGTH = 120;

/** Returns the first non-heading line of the agent's final reply `report`, without Markdown. */
export function getReportHeadline(report: string | null | undefined): string {
  const lines = (report ?? '')
    .replace(/^ *(```|~~~).*?^ *\1/gms, '')
    .split('\n')
    .map((line) => line.replace(/^[\s#>*-]+|\*\*|`/g, '').trim())
    .filter(Boolean);
  const isHeading = (line: string) =>
    line.endsWith(':') || (/^[\x20-\x7e]*$/.test(line) && line.split(/\s+/).length < 3);
  const characters = [...(lines.slice(0, 5).find((line) => !isHeading(line)) ?? lines[0] ?? '')];
  if (characters.length <= MAX_LINE_LENGTH) return characters.join('');
  const prefix = characters.slice(0, MAX_LINE_LENGTH - 1).join('');
  return `${prefix.trimEnd()}…`;
}

/** Formats a check run, as in "passed in 1.2s". A result reused from an earlier run has no duration. */
export function formatCheckRun(run?: CheckRun): string {
  if (!run) return 'not run';
  const durationText = run.ms < 10_000 ? `${Math.max(0.1, run.ms / 1000).toFixed(1)}s` : formatDuration(run.ms);
  return `${run.passed ? 'passed' : 'failed'}${run.ms > 0 ? ` in ${durationText}` : ''}`;
}

export const formatFindingLocation = ({ file = '', line }: ReviewFinding) => (file && line ? `${file}:${line}` : file);

/** Builds the follow-up prompt that requests a fix for `finding`. */
export const buildFixPrompt = (finding: ReviewFinding) =>
  `Fix this ${finding.severity} finding of the review${finding.file ? `, in ${formatFindingLocation(finding)}` : ''}:\n\n${finding.reason}`;
