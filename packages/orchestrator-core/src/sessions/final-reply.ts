/** The prompts that specify the format of an agent's final reply, and its parser. */

export const FINAL_REPLY_PROMPT =
  'Begin your final reply with one line that says what changed, as the subject of a commit would. End it with one of these lines: "STATUS: COMPLETE" if all that was asked is done, "STATUS: PARTIAL - what is missing" if some of it is not, or "STATUS: IMPOSSIBLE - why".';

export const FOLLOW_UP_PROMPT = `If that is only a question or a remark, just answer it, and no check is run. Otherwise: ${FINAL_REPLY_PROMPT}`;

/**
 * Asks a follow-up to report whether it has resolved `points`. That needs a separate line, because any completed
 * instruction ends with "STATUS: COMPLETE".
 */
export const buildOpenPointsPrompt = (points: string[]) =>
  `These points are open. If your work settles every one of them, and only then, add the line "OPEN POINTS: SETTLED".\n${points.map((point) => `- ${point}`).join('\n')}`;

const POINTS_RESOLVED_PATTERN = /^[ \t*`_-]*OPEN POINTS[*`_ ]*:[*`_ ]*SETTLED[*`_. ]*$/gm;
const HELP_OFFER_PATTERN =
  /\b(would you like|want me to|shall I|should I also|let me know|anything else|do you want)\b/i;
const STATUS_LINE_PATTERN =
  /^[ \t*`_#-]*(?:STATUS|Status)[*`_ ]*:[*`_ ]*(COMPLETED?|[Cc]omplete|PARTIAL|[Pp]artial|IMPOSSIBLE|[Ii]mpossible|INCOMPLETE|[Ii]ncomplete|IN_PROGRESS|BLOCKED|FAILED)\b[*`_ :.,—–-]*(.*)$/gm;
const LOOP_SIGNAL_PATTERN = /^[ \t*`-]*(EXIT_SIGNAL[*` ]*:.*|<promise>.*<\/promise>|(END_)?RALPH_STATUS-*)[*` ]*$/gm;
const CODE_FENCE_PATTERN = /^ *(```|~~~).*?^ *\1/gms;
/** Matches a statement that work is incomplete. It doesn't count if the sentence also describes a workaround. */
const INCOMPLETE_WORK_PATTERN =
  /\b(I|we)( (could ?n[o']t|can ?n[o']t|can't|did ?n[o']t|have ?n[o']t|failed to|(was|were|am) ?(unable|n[o']t able) to)|'m unable to|'ve not)( (yet|fully|manage to))? (implement|finish|complete|fix|solve|do (this|it|the)|(get|make) [^.]{1,60}(work|pass))/i;
const WORKAROUND_PATTERN = /^(?!.*\b(stub|placeholder|todo|left|skipped)).*\b(so I|instead|at first|initially)\b/i;
/** A deliberate omission doesn't contradict a status of complete. */
const DELIBERATE_OMISSION_PATTERN = /\b(did|have|'ve) ?n[o']t\b/i;

export interface FinalReply {
  /** The reply without the lines that are meant for Reins. */
  text: string;
  resolvesOpenPoints: boolean;
  /** The question for the user, in a reply that has no status. */
  question?: string;
  /** The agent's statement that the work is partial or impossible. */
  incompleteReason?: string;
}

export function parseFinalReply(reply: string): FinalReply {
  const normalizedReply = reply.replaceAll('\r\n', '\n');
  const textWithoutCode = normalizedReply.replace(CODE_FENCE_PATTERN, '').replaceAll('’', "'");
  const [, status, statusDetail = ''] = [...textWithoutCode.matchAll(STATUS_LINE_PATTERN)].at(-1) ?? [];
  const text = normalizedReply
    .replace(STATUS_LINE_PATTERN, '')
    .replace(POINTS_RESOLVED_PATTERN, '')
    .replace(LOOP_SIGNAL_PATTERN, '')
    .trim();
  const isComplete = /^complete/i.test(status ?? '');

  const sentences = textWithoutCode
    .split(/(?<=[.!?])\s+|\n/)
    .filter((sentence) => /^[^>#]/.test(sentence))
    .map((sentence) => sentence.slice(0, 400).trim());
  const incompleteSentence = sentences.find(
    (sentence) =>
      INCOMPLETE_WORK_PATTERN.test(sentence) &&
      !WORKAROUND_PATTERN.test(sentence) &&
      !(isComplete && DELIBERATE_OMISSION_PATTERN.test(sentence)),
  );
  const question = status
    ? undefined
    : sentences.slice(-3).find((sentence) => sentence.endsWith('?') && !HELP_OFFER_PATTERN.test(sentence));
  const incompleteStatus =
    status && !isComplete ? status.toLowerCase().replace('_', ' ') : incompleteSentence && 'unfinished';
  const reason = (!isComplete && statusDetail.slice(0, 400).trim()) || incompleteSentence;
  return {
    text,
    resolvesOpenPoints: textWithoutCode.search(POINTS_RESOLVED_PATTERN) !== -1,
    question,
    incompleteReason: incompleteStatus && [incompleteStatus, reason].filter(Boolean).join(': '),
  };
}
