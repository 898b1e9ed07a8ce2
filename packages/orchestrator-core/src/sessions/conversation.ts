import {
  findPhasePlan,
  findPromptPlan,
  type Guidance,
  getParentPath,
  getPhaseAgent,
  isFollowUp,
  isReopened,
  joinParagraphs,
  listPhasesWithSession,
  type PhaseState,
  type RunState,
  type UserMessage,
} from '@reins/shared-types';
import { wrapInCodeFence } from '../common/code-fence.ts';
import type { Context } from '../context/context.ts';
import { formatAttachmentPaths } from './message-content.ts';

/** Selects the session in which a conversation continues, and builds the recap for a new session. */

const MAX_PART_LENGTH = 4000;
/** A recap must also fit on a command line, for attaching to a session. */
const MAX_RECAP_LENGTH = 20_000;

const findAgentPlan = ({ spec }: RunState, { kind, path }: PhaseState) =>
  getPhaseAgent(findPhasePlan(spec.plan.phases, kind === 'iteration' ? getParentPath(path) : path));

/** Finds the phase of the run, or of `itemPath`, that last used the builder's session, other than `excludedPath`. */
export function findBuilderPhase(run: RunState, itemPath = '', excludedPath?: string): PhaseState | undefined {
  const writingPhases = listPhasesWithSession(run, itemPath).filter(
    (phase) => phase.path !== excludedPath && findAgentPlan(run, phase)?.readOnly === false,
  );
  const isBuilder = (phase: PhaseState) => isFollowUp(run, phase) || findAgentPlan(run, phase)?.hat?.name === 'builder';
  return writingPhases.findLast(isBuilder) ?? writingPhases.at(-1);
}

/** The position of a phase's result or, if it didn't finish, of its agent's last answer. */
export const getLastAnswerPosition = ({ result, attempts }: PhaseState) =>
  result ?? attempts.findLast(({ answer }) => answer !== undefined)?.answer;

const truncateMiddle = (text: string) =>
  text.length > MAX_PART_LENGTH
    ? `${text.slice(0, MAX_PART_LENGTH / 2)}\n[…]\n${text.slice(-MAX_PART_LENGTH / 2)}`.toWellFormed()
    : text;

const formatExcerpt = (text: string) => wrapInCodeFence(truncateMiddle(text));

type RecapSource = Pick<Context, 'run' | 'attachments'> & { log: Pick<Context['log'], 'readResult'> };

/** Summarizes the messages of `phases`. The oldest are omitted to stay within `MAX_RECAP_LENGTH`. */
export function buildRecap(source: RecapSource, phases: PhaseState[]): string {
  const { run, log } = source;
  const parts = phases.flatMap((phase) => {
    const followUp = findPromptPlan(run, phase.id)?.exchange;
    const guidance = run.guidance.filter(({ receipts }) => receipts.some(({ path }) => path === phase.path));
    const reply = phase.kind === 'run' ? '' : log.readResult(getLastAnswerPosition(phase)).text.trim();
    const block = phase.block ?? phase.replaced?.block;
    const messages = followUp && !followUp.inTerminal && !followUp.quoting ? [followUp, ...guidance] : guidance;
    return [
      followUp?.inTerminal && 'The person worked in the files themselves.',
      followUp?.quoting && `Others wrote on the pull request:\n${formatExcerpt(followUp.text)}`,
      ...messages.map(({ text, attachments, fromAgent }: Partial<Guidance> & UserMessage) =>
        joinParagraphs(
          `${fromAgent ? 'Another agent' : 'The person'} said:\n${formatExcerpt(text)}`,
          formatAttachmentPaths(source, attachments),
        ),
      ),
      reply && `The agent of ${phase.id} replied:\n${formatExcerpt(reply)}`,
      block && `${phase.id} did not finish: ${truncateMiddle(block.message)}`,
    ].flatMap((part) => part || []);
  });
  const retainedParts: string[] = [];
  for (const part of parts.toReversed()) {
    if (retainedParts.join('').length + part.length > MAX_RECAP_LENGTH) break;
    retainedParts.unshift(part);
  }
  return joinParagraphs(retainedParts.length < parts.length && '[Earlier messages are left out.]', ...retainedParts);
}

/** Builds the recap for a new session that continues the conversation. */
export function buildConversationRecap(source: RecapSource, phases: PhaseState[]): string {
  const { inputs, title, base, said: goalMessage } = source.run.spec;
  const recapText = buildRecap(source, phases);
  return joinParagraphs(
    `Earlier sessions worked toward this goal:\n${formatExcerpt(inputs.goal || title)}`,
    formatAttachmentPaths(source, goalMessage?.attachments),
    `Their work is in the files.${isReopened(source.run) ? '' : ` See it with: git diff ${base}`}`,
    recapText && `This has been said so far:\n\n${recapText}`,
  );
}
