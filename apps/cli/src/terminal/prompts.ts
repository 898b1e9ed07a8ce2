import { createInterface } from 'node:readline/promises';
import {
  type AgentRequest,
  type AgentRequestReply,
  type Api,
  allowsBlockAction,
  type Block,
  type BlockAction,
  dollarsSchema,
  getAgentRequestWarning,
} from '@reins/shared-types';
import { quitProcess } from '../engine.ts';
import { SIGNAL_EXIT_CODES } from '../exit-codes.ts';
import { formatAgentQuestion } from './report.ts';
import { applyStyle, indentText, printStderr, printWarning, sanitizeForTerminal } from './text.ts';

/** Reads one line from the terminal. Rejects when `signal` aborts, which happens when another client answers first. */
export async function promptForText(prompt: string, signal?: AbortSignal, initialText = ''): Promise<string> {
  const readline = createInterface({ input: process.stdin, output: process.stderr });
  // Forward Ctrl-C to the SIGINT listener that pauses the run. Before a run has started there is no listener, so quit.
  const handleInterrupt = () => process.emit('SIGINT', 'SIGINT') || void quitProcess(SIGNAL_EXIT_CODES.SIGINT);
  readline.on('SIGINT', handleInterrupt).on('close', handleInterrupt);
  try {
    const answer = readline.question(prompt, { signal });
    if (initialText) readline.write(initialText);
    return (await answer).trim();
  } finally {
    readline.off('close', handleInterrupt).close();
  }
}

export async function promptForConfirmation(prompt: string, defaultAnswer = false): Promise<boolean> {
  const input = await promptForText(`${prompt} ${defaultAnswer ? '[Y/n]' : '[y/N]'} `);
  return input ? /^y/i.test(input) : defaultAnswer;
}

async function promptForChoice<Result>(
  options: Record<string, false | (() => Promise<Result>)>,
  signal: AbortSignal,
): Promise<Result> {
  const choices = Object.entries(options).flatMap(([label, action]) => (action ? [{ label, action }] : []));
  const menu = choices.map(({ label }) => `[${applyStyle('bold', label.charAt(0))}]${label.slice(1)}`).join('  ');
  for (;;) {
    const input = (await promptForText(`${menu}: `, signal)).toLowerCase();
    const selectedChoice = input && choices.find(({ label }) => label.startsWith(input));
    if (selectedChoice) return selectedChoice.action();
  }
}

/** Prompts for an action on `block`. Resolves to true if the user chooses to leave the run blocked. */
export async function promptForBlockAction({ runs }: Api, id: string, block: Block, signal: AbortSignal) {
  const readText = (prompt: string) => promptForText(prompt, signal);
  const offerIfAllowed = (action: BlockAction, handler: () => Promise<unknown>) =>
    allowsBlockAction(block, action) && handler;
  const choice = await promptForChoice<unknown>(
    {
      approve: offerIfAllowed('approve', () => runs.approve({ id })),
      'reject with a comment': offerIfAllowed('reject', async () =>
        runs.reject({ id, comment: await readText('Comment: ') }),
      ),
      'pick one': offerIfAllowed('pick', async () =>
        runs.approve({ id, pick: (await readText("Candidate (Enter for the judge's): ")) || undefined }),
      ),
      'budget: raise it': offerIfAllowed('budget', async () =>
        runs.resume({ id, budget: dollarsSchema.catch(0).parse(await readText('New budget in dollars: ')) }),
      ),
      'model: choose another': offerIfAllowed('model', async () =>
        runs.resume({ id, model: await readText('Model: ') }),
      ),
      'guide and retry': offerIfAllowed('guide', async () =>
        runs.resume({ id, guidance: await readText('Guidance: '), typed: true }),
      ),
      retry: offerIfAllowed('retry', () => runs.resume({ id })),
      skip: offerIfAllowed('skip', () => runs.skip({ id })),
      'end the run': () => runs.stop({ id }),
      'leave it for later': async () => 'leave',
    },
    signal,
  );
  return choice === 'leave';
}

export async function promptForReply(ask: AgentRequest, signal: AbortSignal): Promise<AgentRequestReply> {
  const { tool, subject, grant, questions, edit } = ask;
  const warning = getAgentRequestWarning(ask);
  if (questions) {
    const answers = [];
    for (const question of questions) {
      printStderr(`\n${formatAgentQuestion(question)}`);
      const input = await promptForText(`${question.multiple ? 'Numbers' : 'A number'}, or your own answer: `, signal);
      const selectedOptions = (question.multiple ? input.split(/[\s,]+/) : [input]).map(
        (optionNumber) => question.options[Number(optionNumber) - 1],
      );
      answers.push(selectedOptions.every(Boolean) ? selectedOptions.join(', ') : input);
    }
    return { decision: 'once', answers };
  }
  process.stderr.write(sanitizeForTerminal(`\nThe agent wants to use ${tool}: ${subject}\n`));
  if (edit) printStderr(indentText(sanitizeForTerminal(edit.diff)));
  if (warning) printWarning(warning);
  return promptForChoice<AgentRequestReply>(
    {
      'once: allow it': async () => ({ decision: 'once' }),
      [sanitizeForTerminal(`run: allow ${grant} for the whole run`)]:
        Boolean(grant) && (async () => ({ decision: 'run' })),
      deny: async () => ({ decision: 'deny' }),
    },
    signal,
  );
}
