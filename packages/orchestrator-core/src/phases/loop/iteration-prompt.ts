import { type IterationResult, joinParagraphs, type LoopPlan, type PhaseState, type Task } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';
import { buildFailurePrompt } from '../../sessions/prompts.ts';
import { isOwnedByBeads } from '../../tasks/task-file.ts';
import { getUnredactedTasks } from './checklist.ts';
import { findCompletionPromises } from './signals.ts';

const MAX_LISTED_TASKS = 60;
const MAX_NOTE_COUNT = 3;
const MAX_NOTE_LENGTH = 2000;

function formatTaskList(title: string, tasks: Task[]): string {
  if (tasks.length === 0) return '';
  const lines = tasks.slice(0, MAX_LISTED_TASKS).map((task) => {
    const id = task.id && !task.title.startsWith(task.id) ? `${task.id} ` : '';
    const dependencySuffix = task.after ? ` (after ${task.after.join(', ')})` : '';
    return `${'  '.repeat(task.depth)}- ${id}${task.title}${task.optional ? ' (optional)' : ''}${dependencySuffix}`;
  });
  if (tasks.length > MAX_LISTED_TASKS) lines.push(`…and ${tasks.length - MAX_LISTED_TASKS} more.`);
  return [title, ...lines].join('\n');
}

function formatMarkInstructions(file: string, { removeDone }: LoopPlan): string {
  if (isOwnedByBeads(file))
    return 'which you must not edit. Close each issue with `bd close` when it is done, and have bd export the file';
  return removeDone ? 'where you remove a task only when it is done' : 'where you mark each task as done when it is';
}

function formatOpenTasks(file: string, plan: LoopPlan, openTasks: Task[]): string {
  let isParentWaiting = false;
  const { readyTasks = [], waitingTasks = [] } = Object.groupBy(openTasks, (task) => {
    if (task.depth === 0) isParentWaiting = task.after !== undefined;
    return isParentWaiting ? 'waitingTasks' : 'readyTasks';
  });
  // If all open tasks are waiting, as in a dependency cycle, they are listed as current.
  const [currentTasks, deferredTasks] = readyTasks.length > 0 ? [readyTasks, waitingTasks] : [waitingTasks, []];
  return joinParagraphs(
    formatTaskList(`Open in ${file}, ${formatMarkInstructions(file, plan)}:`, currentTasks) ||
      `No task is open in ${file}.`,
    formatTaskList('These depend on open tasks. Do not begin one before those are done:', deferredTasks),
  );
}

/** Empty unless `complete` or `signal` is set, when the agent may assume that it has finished. */
function formatUnmetConditions({ complete, signal, checked }: IterationResult, hasTasks: boolean): string {
  if (!complete && !signal) return '';
  const unmetConditions = [
    !complete && (hasTasks ? 'required tasks are not done' : 'the reply did not report STATUS: COMPLETE'),
    !signal && 'the reply did not give the exit signal',
    !checked && 'the checks did not pass',
  ].filter(Boolean);
  return unmetConditions.length > 0
    ? `The last iteration did not end the loop, because ${unmetConditions.join(', and ')}.`
    : '';
}

function formatExitInstructions(prompt: string, plan: LoopPlan): string {
  const doneCondition = plan.tasks ? 'no required task is open' : 'all the work is done';
  const statusInstructions = `End your reply with short notes for the next iteration, and then a line that says STATUS: IN_PROGRESS, or STATUS: COMPLETE when ${doneCondition}, or STATUS: BLOCKED when only a person can help.`;
  if (prompt.includes('EXIT_SIGNAL') || findCompletionPromises(prompt).length > 0)
    return plan.tasks || /\bSTATUS:/.test(prompt) ? '' : statusInstructions;
  return `${statusInstructions} Below it write EXIT_SIGNAL: true only if ${doneCondition} and the checks pass, and otherwise EXIT_SIGNAL: false.`;
}

/** Builds the text that an iteration receives in addition to `prompt`. */
export function buildIterationPrompt(
  loop: Context,
  plan: LoopPlan,
  prompt: string,
  { retryReason, taskFileError }: { retryReason?: string; taskFileError?: string },
) {
  const { children } = loop.phase;
  const tasks = getUnredactedTasks(loop, plan);
  const earlierIterations = children.slice(0, -1);
  const lastReview = earlierIterations.at(-1)?.review;
  const openTasks = tasks.filter(({ status, vanished }) => status === 'open' && !vanished);
  const formatNotes = ({ id, result }: PhaseState) =>
    `Iteration ${id}:\n${loop.log.readResult(result).text.slice(-MAX_NOTE_LENGTH).replace(/^/gm, '> ')}`;
  const recentIterations = earlierIterations.slice(-MAX_NOTE_COUNT).filter(({ result }) => result !== undefined);
  return {
    instructions: joinParagraphs(
      `This is iteration ${children.length} of a loop.`,
      retryReason && `The loop is stuck. ${retryReason} Find out why, and take a different approach.`,
      taskFileError && `The task file can't be read, so mend it first: ${taskFileError}`,
      plan.tasks && formatOpenTasks(plan.tasks, plan, openTasks),
      formatTaskList(
        'These tasks vanished from the file without being done. Put them back, and do them:',
        tasks.filter(({ vanished }) => vanished),
      ),
      lastReview && formatUnmetConditions(lastReview, plan.tasks !== undefined),
      lastReview?.cut && `The last iteration ended early. ${lastReview.cut}`,
      lastReview?.failure
        ? buildFailurePrompt(loop, lastReview.failure)
        : lastReview?.checked && plan.checks.length > 0 && 'The checks passed after the last iteration.',
      formatExitInstructions(prompt, plan),
    ),
    /** A resumed session already has these in its history. */
    notes:
      recentIterations.length > 0
        ? joinParagraphs('Notes from the iterations before this one:', ...recentIterations.map(formatNotes))
        : '',
  };
}
