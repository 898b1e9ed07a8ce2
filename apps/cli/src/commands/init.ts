import { resolve } from 'node:path';
import type { Command } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import {
  type Api,
  formatDuration,
  formatTruncatedList,
  type ProjectSetup,
  SETUP_FIELDS,
  type SetupTrial,
} from '@reins/shared-types';
import { collectValues, createJsonOption } from '../arguments.ts';
import { getApi, isInteractiveTerminal, quitProcess } from '../engine.ts';
import { EXIT_CODES, SIGNAL_EXIT_CODES } from '../exit-codes.ts';
import { promptForConfirmation, promptForText } from '../terminal/prompts.ts';
import {
  dimText,
  formatCheckMark,
  formatTable,
  indentText,
  printJson,
  printStderr,
  printStdout,
  printWarning,
  sanitizeForTerminal,
} from '../terminal/text.ts';

const MAX_OUTPUT_LINES = 15;

export function addInitCommand(program: Command) {
  program
    .command('init')
    .description("propose the project's setup and checks, test them without a model call, and save them")
    .option('-C <dir>', 'the project (default: this directory)')
    .option('--setup <command>', 'override the proposed setup; repeatable', collectValues)
    .option('--check <command>', 'override the proposed checks; repeatable', collectValues)
    .option('--copy <pattern>', 'override the proposed files to copy; repeatable', collectValues)
    .option('--preview <command>', 'override the proposed preview command')
    .option('-y, --yes', 'skip confirmation: test them, and save them if they pass')
    .option('--no-trial', 'save them without testing them')
    .addOption(createJsonOption())
    .action(async ({ C, yes, trial: shouldRunTrial, json, ...overrides }) => {
      const { projects } = await getApi();
      const { project } = await projects.inspect({ project: resolve(C ?? '.') });
      const draft = await projects.draft({ project });
      const removeBlankEntries = (entries: string[]) => entries.filter((entry) => entry.trim());
      const mergedSetup = { ...draft.setup, ...overrides };
      let setup = {
        ...mergedSetup,
        setup: removeBlankEntries(mergedSetup.setup),
        check: removeBlankEntries(mergedSetup.check),
        copy: removeBlankEntries(mergedSetup.copy),
      };
      const isInteractive = isInteractiveTerminal && !yes && !json;
      const proposedKeys = draft.proposed.filter((key) => !(key in overrides));
      printStderr(formatSetup(setup, proposedKeys));
      if (!isInteractive && !yes) {
        if (json) return printJson({ setup, trial: null, file: null });
        return printStdout('Nothing was tried or saved. To do both: reins init --yes');
      }
      const question = shouldRunTrial ? 'Try these in a fresh worktree?' : 'Save these?';
      if (isInteractive && !(await promptForConfirmation(question, true))) {
        setup = await editSetup(setup);
        if (!shouldRunTrial && !(await promptForConfirmation('Save them now?', true)))
          return printStdout('Nothing was saved.');
      }

      await projects.trust({ project });
      let trial = shouldRunTrial ? await runTrial(projects, project, setup) : undefined;
      while (isInteractive && trial && !trial.passed) {
        if (!(await promptForConfirmation('Change them and try again?', true))) break;
        setup = await editSetup(setup);
        trial = await runTrial(projects, project, setup);
      }
      const failedSteps = trial?.steps.filter(({ passed }) => !passed) ?? [];
      const hasOnlyPreviewFailed =
        failedSteps.length === 1 &&
        failedSteps[0]?.kind === 'preview' &&
        draft.proposed.includes('preview') &&
        !overrides.preview;
      if (hasOnlyPreviewFailed) {
        printWarning('The proposed preview command is left out.');
        setup = { ...setup, preview: '' };
      }
      const shouldSave =
        !trial ||
        trial.passed ||
        hasOnlyPreviewFailed ||
        (isInteractive && (await promptForConfirmation('Save them anyway?')));
      const file = shouldSave ? await projects.save({ project, setup, original: draft }) : null;
      if (shouldSave && setup.check.length === 0)
        printWarning('There is no check, so runs in this project will be unchecked.');
      if (!shouldSave) process.exitCode = EXIT_CODES.failed;
      if (json) printJson({ setup, trial: trial ?? null, file });
      else if (shouldSave) printStdout(`Saved ${draft.file}. Start a run with: reins run build "…"`);
      else
        printStdout('Nothing was saved. Give other commands with --setup and --check, or save these with --no-trial.');
    });
}

const getSetupValues = (setup: ProjectSetup, key: keyof ProjectSetup) => [setup[key]].flat().filter(Boolean);

function formatSetup(setup: ProjectSetup, proposedKeys: string[]): string {
  const rows = SETUP_FIELDS.flatMap(({ key, label }) => {
    const [firstValue, ...remainingValues] = getSetupValues(setup, key).map(sanitizeForTerminal);
    return [
      [label, firstValue ?? dimText('none'), dimText(proposedKeys.includes(key) ? 'proposed' : '')],
      ...remainingValues.map((entry) => ['', entry, '']),
    ];
  });
  return `${formatTable(rows)}\n`;
}

async function editSetup(previousSetup: ProjectSetup): Promise<ProjectSetup> {
  printStderr(dimText('Change each line, or empty it to leave it out. An empty line also ends a list.'));
  const setup = { ...previousSetup };
  for (const { key, label } of SETUP_FIELDS) {
    const previousValues = getSetupValues(previousSetup, key);
    const enteredValues: string[] = [];
    for (let index = 0; ; index++) {
      const line = await promptForText(`${label}: `, undefined, previousValues[index]);
      if (line) enteredValues.push(line);
      if (key === 'preview' || (!line && index >= previousValues.length)) break;
    }
    if (key === 'preview') setup.preview = enteredValues[0] ?? '';
    else setup[key] = enteredValues;
  }
  return setup;
}

/** Runs the setup trial. Ctrl-C terminates its commands and removes its worktree before the process exits. */
async function runTrial(projects: Api['projects'], project: string, setup: ProjectSetup): Promise<SetupTrial> {
  const abortController = new AbortController();
  const listeners = Object.entries(SIGNAL_EXIT_CODES).map(
    ([signal, exitCode]) => [signal, () => abortController.abort(exitCode)] as const,
  );
  for (const [signal, listener] of listeners) process.on(signal, listener);
  let latestTrial: SetupTrial | undefined;
  try {
    for await (const trial of await projects.trial({ project, setup }, { signal: abortController.signal })) {
      printTrialProgress(trial, latestTrial);
      latestTrial = trial;
    }
  } finally {
    for (const [signal, listener] of listeners) process.off(signal, listener);
    if (abortController.signal.aborted) await quitProcess(abortController.signal.reason);
  }
  if (!latestTrial) throw new ReinsError('The setup trial returned no result.', 'internal');
  return latestTrial;
}

function printTrialProgress({ warnings, copied, steps }: SetupTrial, previousTrial?: SetupTrial) {
  if (!previousTrial) for (const warning of warnings) printWarning(warning);
  if (copied.length > 0 && !previousTrial?.copied.length)
    printStderr(`Copied ${sanitizeForTerminal(formatTruncatedList(copied))}.`);
  for (const [index, { label, passed, summary, ms: durationMs = 0, output }] of steps.entries()) {
    const previousStep = previousTrial?.steps[index];
    if (passed === undefined && !previousStep) printStderr(dimText(`… ${sanitizeForTerminal(label)}`));
    if (passed === undefined || previousStep?.passed !== undefined) continue;
    const details = dimText(`${summary}, ${formatDuration(durationMs)}`);
    printStderr(`${formatCheckMark(passed)} ${sanitizeForTerminal(label)}  ${details}`);
    if (!passed && output.trim())
      printStderr(indentText(sanitizeForTerminal(output.trimEnd().split('\n').slice(-MAX_OUTPUT_LINES).join('\n'))));
  }
}
