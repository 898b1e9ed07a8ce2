import {
  type Api,
  describeIteration,
  flattenPhases,
  formatChangeSize,
  formatCost,
  formatCostLabel,
  formatDuration,
  formatRemainingCalls,
  getLoopOverview,
  joinParagraphs,
  type LoopSetup,
  type RunState,
  type Task,
} from '@reins/shared-types';
import {
  applyStyle,
  dimText,
  formatStatusLabel,
  formatTable,
  indentText,
  sanitizeForTerminal,
  toShortId,
  toSingleLine,
} from './text.ts';

const MAX_VISIBLE_ITERATIONS = 5;

export type Limits = Awaited<ReturnType<Api['limits']>>;

const CHECKBOXES = { open: '[ ]', done: applyStyle('green', '[x]'), skipped: applyStyle('yellow', '[!]') };

export function formatTaskLine({ status, title, optional, depth, vanished: isRemoved }: Task, width = 70): string {
  const formatLine = (checkbox: string, suffix: string) =>
    `${'  '.repeat(depth)}${checkbox} ${toSingleLine(title, width)}${dimText(suffix)}`;
  if (isRemoved) return formatLine(applyStyle('red', '[?]'), ' (vanished)');
  if (status === 'skipped') return formatLine(CHECKBOXES.skipped, ' (skipped)');
  return formatLine(CHECKBOXES[status], optional ? ' (optional)' : '');
}

function formatCondition({ label, isMet }: { label: string; isMet?: boolean }): string {
  if (isMet === undefined) return dimText(`○ ${label}`);
  return isMet ? applyStyle('green', `✓ ${label}`) : `✗ ${label}`;
}

/** Formats at most `maxTasks` tasks around the first open one. */
function formatTaskWindow(tasks: Task[], maxTasks: number): string[] {
  const firstOpenIndex = tasks.findIndex(({ status }) => status === 'open');
  const startIndex = Math.max(0, Math.min(firstOpenIndex - 2, tasks.length - maxTasks));
  const remainingCount = tasks.length - startIndex - maxTasks;
  return [
    ...tasks.slice(startIndex, startIndex + maxTasks).map((task) => formatTaskLine(task)),
    ...(remainingCount > 0 ? [dimText(`…and ${remainingCount} more`)] : []),
  ];
}

export function formatLoopSetup({ taskFile, tasks, settings, ignored }: LoopSetup): string {
  const openCount = tasks.filter(({ status }) => status === 'open').length;
  const taskList = `${openCount} of ${tasks.length} tasks are open.\n${indentText(formatTaskWindow(tasks, 10).join('\n'))}`;
  // Exclude a long value from the column width, because it would shift the whole origin column to the right.
  const rows = settings.map(({ name, value, origin }) =>
    value.length > 40
      ? [name, `${sanitizeForTerminal(value)}  ${dimText(origin)}`, '']
      : [name, sanitizeForTerminal(value), dimText(origin)],
  );
  return joinParagraphs(
    taskFile ? `${sanitizeForTerminal(taskFile)}: ${taskList}` : 'There is no task file.',
    indentText(formatTable(rows)),
    ignored.length > 0 && `Ignored in .ralphrc: ${ignored.join(', ')}`,
  ).concat('\n');
}

/** Renders the dashboard in approximately `height` lines. */
export function renderLoopDashboard(run: RunState, limits: Limits, height: number): string[] {
  const { root, spec, status, budget } = run;
  const loopPhase = flattenPhases(root).findLast((phase) => phase.kind === 'loop' && phase.status !== 'pending');
  const statusMessage = root.block?.message ?? root.wait?.message;
  const countdown = root.wait?.until ? ` ${formatDuration(root.wait.until - Date.now())} left.` : '';
  const headerLines = [
    `${formatStatusLabel(status)}${root.pauseRequest ? ', pausing…' : ''}  ${applyStyle('bold', toSingleLine(spec.title, 40))}  ${formatCostLabel(root.usage, budget)}  ${dimText(toShortId(run.id))}`,
    ...(statusMessage ? [applyStyle('yellow', toSingleLine(statusMessage, 300) + countdown)] : []),
  ];
  if (!loopPhase) return headerLines;

  const overview = getLoopOverview(run, loopPhase, Date.now());
  const { exitConditions, breakerState, tasks, doneCount, requiredCount, iterations, maxIterations } = overview;
  const rows = iterations
    .slice(-MAX_VISIBLE_ITERATIONS)
    .map((iteration) => [
      iteration.id,
      formatCost(iteration.usage),
      iteration.size ? formatChangeSize(iteration.size) : '',
      iteration.review ? describeIteration(iteration) : formatStatusLabel(iteration.status),
    ]);
  const taskLines = formatTaskWindow(tasks, Math.max(3, height - 9 - rows.length));
  return [
    ...headerLines,
    exitConditions.map(formatCondition).join('   '),
    dimText(`Breaker: ${breakerState} · Calls left this hour: ${formatRemainingCalls(run, limits)}`),
    ...(tasks.length > 0 ? ['', applyStyle('bold', `Tasks: ${doneCount} of ${requiredCount} done`), ...taskLines] : []),
    '',
    applyStyle('bold', `Iterations: ${iterations.length} of at most ${maxIterations}`),
    ...formatTable(rows).split('\n'),
  ];
}
