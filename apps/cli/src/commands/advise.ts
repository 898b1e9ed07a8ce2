import type { Command } from '@commander-js/extra-typings';
import { JOB_TRAITS, recommendMode } from '@reins/shared-types';
import { createJsonOption } from '../arguments.ts';
import { isInteractiveTerminal } from '../engine.ts';
import { promptForConfirmation } from '../terminal/prompts.ts';
import { applyStyle, printJson, printStdout, sanitizeForTerminal } from '../terminal/text.ts';

export function addAdviseCommand(program: Command) {
  const command = program
    .command('advise')
    .description('recommend how to run a job; interactive in a terminal')
    .argument('[goal]', 'the job')
    .addOption(createJsonOption());
  const selectedTraits: string[] = [];
  for (const { key, label } of JOB_TRAITS)
    command.option(`--${key}`, label.replace('It', 'it')).on(`option:${key}`, () => selectedTraits.push(key));

  command.action(async (goal, { json }) => {
    for (const { key, label } of selectedTraits.length === 0 && isInteractiveTerminal && !json ? JOB_TRAITS : [])
      if (await promptForConfirmation(`${label}?`)) selectedTraits.push(key);
    const advice = recommendMode(selectedTraits, goal);
    if (json) return printJson(advice);
    const { fit, reasons } = advice;
    printStdout(
      `${applyStyle('bold', fit)}\n\n${advice.headline}${advice.command ? `:\n\n  ${sanitizeForTerminal(advice.command)}` : '.'}\n`,
    );
    printStdout(reasons.filter((reason) => reason !== fit).join('\n'));
  });
}
