import { getReportHeadline, joinParagraphs } from '@reins/shared-types';
import type { Context } from '../context/context.ts';
import { parseFinalReply } from '../sessions/final-reply.ts';

const MAX_MESSAGE_LENGTH = 4000;

/** Builds a phase's commit message. It uses the agent's `reply` if that describes the change. */
export function buildPhaseCommitMessage(context: Context, subjectSuffix = '', reply = ''): string {
  const { id, spec } = context.run;
  context.log.mask.knownSecrets.reload();
  const text = parseFinalReply(context.log.mask(reply))
    .text.replaceAll('\0', '')
    .slice(0, MAX_MESSAGE_LENGTH)
    .toWellFormed();
  const subject = getReportHeadline(text);
  const [firstLine, ...remainingLines] = text.split('\n');
  const replyMessage = joinParagraphs(
    subject.replace(/\.$/, ''),
    (getReportHeadline(firstLine) === subject && !subject.endsWith('…') ? remainingLines.join('\n') : text).trim(),
  );
  const message =
    subject.split(' ').length >= 3 ? replyMessage : `${context.path}${subjectSuffix}: ${context.log.mask(spec.title)}`;
  return `${message}\n\nReins-Run: ${id}\nReins-Phase: ${context.path}`;
}
