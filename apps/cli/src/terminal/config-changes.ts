import { ReinsError } from '@reins/orchestrator-core';
import { type Api, formatCommandChange } from '@reins/shared-types';
import { isInteractiveTerminal } from '../engine.ts';
import { promptForConfirmation } from './prompts.ts';
import { indentText, printStderr, printWarning, sanitizeForTerminal } from './text.ts';

/**
 * Prints the changes to the project's checks and setup since the run started. Resolves to the new config's id if the
 * run should use it.
 */
export async function offerConfigChanges(
  runs: Api['runs'],
  id: string,
  isPreapproved = false,
): Promise<string | undefined> {
  const { id: configId, changes, error, isComparable } = await runs.configChanges({ id });
  if (error && isPreapproved) throw new ReinsError(error);
  if (error && isComparable)
    printWarning(`The run keeps the checks and setup that it has, because the project's can't be used: ${error}`);
  if (changes.length === 0)
    return isPreapproved ? printStderr("The project's checks and setup have not changed.") : undefined;
  printStderr(
    `The project's checks or setup have changed since the run began:\n${indentText(sanitizeForTerminal(changes.map(formatCommandChange).join('\n')))}`,
  );
  if (isPreapproved || (isInteractiveTerminal && (await promptForConfirmation('Resume with the new ones?', true))))
    return configId;
  printWarning('The run resumes with the previous checks and setup. To use the new ones, resume it with --use-config.');
  return undefined;
}
