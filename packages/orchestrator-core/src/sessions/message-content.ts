import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import {
  type Attachment,
  flattenPhases,
  getTextToExpand,
  joinParagraphs,
  MENTION_PATTERN,
  type UserMessage,
} from '@reins/shared-types';
import type { AgentMessage } from '../agents/driver.ts';
import { wrapInCodeFence } from '../common/code-fence.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { Context } from '../context/context.ts';

const MAX_INLINE_ATTACHMENT_BYTES = 50_000;

export type MessageContent = Omit<AgentMessage, 'id'>;

export const joinContent = (...parts: MessageContent[]): MessageContent => ({
  text: joinParagraphs(...parts.map(({ text }) => text)),
  images: parts.flatMap(({ images = [] }) => images),
  expandableText: parts.find(({ expandableText }) => expandableText)?.expandableText,
});

export const formatAttachmentPaths = ({ attachments }: Pick<Context, 'attachments'>, files: Attachment[] = []) =>
  files.map((file) => `The person attached: ${attachments.getPath(file)}`).join('\n');

/** Images and short texts are inlined. The agent reads any other file itself. */
function toAttachmentContent(context: Context, file: Attachment): MessageContent {
  const content = tryOrUndefined(() => readFileSync(context.attachments.getPath(file)));
  if (!content) {
    context.writeNote(`The attachment ${file.name} is no longer on the disk, so the agent doesn't get it.`, 'warning');
    return { text: `The person attached ${file.name}, but it has been lost.` };
  }
  const text = formatAttachmentPaths(context, [file]);
  if (file.image) return { text, images: [{ type: file.image, base64: content.toString('base64') }] };
  const shouldInline = content.length <= MAX_INLINE_ATTACHMENT_BYTES && isUtf8(content) && !content.includes(0);
  return { text: shouldInline ? `${text}\n${wrapInCodeFence(new TextDecoder().decode(content))}` : text };
}

/** Returns the attachments and expandable text of `userMessage`, whose text is already in the message. */
export const getExtraContent = (context: Context, userMessage: UserMessage): MessageContent => ({
  ...joinContent(...(userMessage.attachments ?? []).map((file) => toAttachmentContent(context, file))),
  expandableText: getTextToExpand(userMessage),
});

/**
 * Returns the goal's attachments, mentions and command, for a session's first message. If `task` doesn't contain the
 * goal, only the attachment paths are included.
 */
export function getGoalExtraContent(context: Context, task: string): MessageContent {
  const { said: goalMessage } = context.run.spec;
  if (!goalMessage) return { text: '' };
  if (!task.includes(goalMessage.text)) return { text: formatAttachmentPaths(context, goalMessage.attachments) };
  // A command runs once, in the run's first session. The others get only the files that it names.
  const firstAgentPhase = flattenPhases(context.run.root).find(
    ({ kind, attempts }) => kind !== 'run' && kind !== 'root' && attempts.length > 0,
  );
  const extraContent = getExtraContent(context, goalMessage);
  return firstAgentPhase?.path === context.path
    ? extraContent
    : { ...extraContent, expandableText: extraContent.expandableText?.match(MENTION_PATTERN)?.join(' ') };
}
