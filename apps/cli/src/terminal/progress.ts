import {
  formatChangeSize,
  formatCostLabel,
  formatDuration,
  formatStepProgress,
  isActiveStatus,
  isUncheckedPlan,
  listActivePhases,
  type RunEvent,
  type RunState,
} from '@reins/shared-types';
import { formatDateTime } from './report.ts';
import { applyStyle, dimText, formatWarning, sanitizeForTerminal, toSingleLine } from './text.ts';

/** Writes scrolling lines and, on a TTY, a status line that stays below them. */
export class ProgressWriter {
  readonly #stream: NodeJS.WriteStream;
  #statusLine = '';

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  writeLine(text: string | undefined) {
    if (text !== undefined) this.#stream.write(`${this.#getEraseSequence()}${text}\n${this.#statusLine}`);
  }

  setStatus(text: string) {
    if (!this.#stream.isTTY) return;
    const eraseSequence = this.#getEraseSequence();
    this.#statusLine = text && dimText(toSingleLine(text, (this.#stream.columns || 80) - 2));
    this.#stream.write(eraseSequence + this.#statusLine);
  }

  #getEraseSequence() {
    return this.#statusLine ? '\r\x1b[2K' : '';
  }
}

export function formatStatusLine({ root, status, budget }: RunState, drafts: Record<string, string>): string {
  if (status === 'paused') return 'Paused. Resume with `reins resume` or from the app; Ctrl-C exits.';
  if (!isActiveStatus(status)) return '';
  const phase = listActivePhases(root).at(-1) ?? root;
  const { wait } = root;
  const countdown = wait?.until ? ` ${formatDuration(wait.until - Date.now())} left` : '';
  const activity = root.pauseRequest ? 'pausing…' : drafts[phase.path]?.trim().slice(-60);
  const activityText = wait ? wait.message + countdown : activity;
  const elapsed = formatDuration(Date.now() - (phase.startedAt ?? Date.now()));
  const cost = formatCostLabel(root.usage, budget);
  return [`● ${phase.path || 'preparing'}`, elapsed, cost, formatStepProgress(phase.steps), activityText]
    .filter(Boolean)
    .join(' · ');
}

/** Formats an event that has no transcript row. */
export function formatEventLine(event: RunEvent, { spec }: RunState): string | undefined {
  switch (event.type) {
    case 'phase.finished':
      return (
        event.skippedBy &&
        dimText(`\n– ${event.path} is skipped ${event.skippedBy === 'person' ? 'by a user' : 'by its condition'}`)
      );
    case 'wait.started': {
      const { message, until } = event.wait;
      const pathPrefix = event.path.includes('/') ? `${event.path}: ` : '';
      const resumeText = until ? ` Resuming at ${formatDateTime(until)}.` : '';
      return applyStyle('yellow', `  ${sanitizeForTerminal(pathPrefix + message)}${resumeText}`);
    }
    case 'attempt.ended':
      return event.failure && ['turns', 'timeout', 'output', 'empty', 'error'].includes(event.failure.reason)
        ? applyStyle('red', `  ✗ ${sanitizeForTerminal(event.failure.message)}`)
        : undefined;
    case 'guidance.delivered':
      return applyStyle('cyan', `  ✓ Guidance delivered to ${event.path}`);
    case 'tool.denied':
      return formatWarning(`  Denied ${toSingleLine(`${event.tool} ${event.subject}`)}: ${event.reason}`);
    case 'iteration.reviewed': {
      const { complete, signal, checked } = event.review;
      const formatCondition = (isMet: boolean, label: string) => `${isMet ? '✓' : '✗'} ${label}`;
      return dimText(
        `  ${formatCondition(complete, 'complete')}  ${formatCondition(signal, 'signal')}  ${isUncheckedPlan(spec.plan) ? '○ no checks' : formatCondition(checked, 'checks')}  ${formatChangeSize(event.size)}`,
      );
    }
    case 'run.paused':
      return applyStyle('yellow', `  Paused ${event.path}`);
    case 'run.resumed':
      return dimText(`  Resumed ${event.path}`);
    default:
      return undefined;
  }
}
