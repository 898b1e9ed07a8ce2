import { callBash, replyWithText } from './script.ts';

export const FINISHED_REPLY = 'All done.\n\nSTATUS: COMPLETE\nEXIT_SIGNAL: true';

export const createChecklist = (taskCount) =>
  Array.from({ length: taskCount }, (_, index) => `- [ ] Task ${index + 1}\n`).join('');

export const getIterationNumber = ({ promptText }) =>
  Number([...promptText.matchAll(/This is iteration (\d+)/g)].at(-1)?.[1]);

/** Runs `command` and then sends `reply` in each iteration. Either may be a function of the iteration number. */
export const createIterationScript = (command, reply) => (conversation) => {
  const resolveValue = (value) =>
    typeof value === 'function' ? value(getIterationNumber(conversation), conversation) : value;
  return conversation.latest.includes('This is iteration')
    ? callBash(resolveValue(command))
    : replyWithText(resolveValue(reply));
};

export const createCompleteTaskCommand = (file) => `sed -i '0,/\\[ \\]/s//[x]/' ${file}`;

/** Completes one task in `file` per iteration, and sends the exit signal when none remains. */
export const createTaskLoopScript = (file, extraCommand = 'true') =>
  createIterationScript(
    (iteration) =>
      `echo ${iteration} > work-${iteration}; ${createCompleteTaskCommand(file)}; ${extraCommand}; echo "left:$(grep -c '\\[ \\] T' ${file})"`,
    (iteration, { latest }) =>
      latest.includes('left:0') ? FINISHED_REPLY : `Note from ${iteration}.\nEXIT_SIGNAL: false`,
  );
