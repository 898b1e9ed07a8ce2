import { type EntryBody, formatOutline, type RunSpec, type SearchHit } from '@reins/shared-types';

/** Extracts the text of a run for the search index. */

/** Scripts without spaces between words. Each character is indexed as a token and matched as part of a phrase. */
const UNSPACED_SCRIPT_PATTERN =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}](?<=[\p{L}\p{N}\p{M}])/gu;

export const segmentText = (text: string) => text.normalize('NFKC').replace(UNSPACED_SCRIPT_PATTERN, ' $& ');

export const getSearchableGoal = ({ title, inputs }: RunSpec) =>
  Object.values(inputs).filter(Boolean).join('\n') || title;

/**
 * Returns the text of `body` to index, if any. A tool call or check is indexed once, when it has a result. Prompts and
 * the contents of read files are excluded, because they would dominate the results.
 */
export function getSearchableText(body: EntryBody): { kind: SearchHit['kind']; text: string } | undefined {
  switch (body.kind) {
    case 'reply':
    case 'guidance':
    case 'message':
    case 'note':
      return { kind: body.kind, text: body.text };
    case 'result':
      return body.output && !body.collected ? { kind: 'reply', text: formatOutline(body.output) } : undefined;
    case 'tool':
      return (
        body.result && {
          kind: 'command',
          text: body.action === 'execute' ? `${body.subject}\n${body.result.text}` : `${body.name} ${body.subject}`,
        }
      );
    case 'check':
      return body.result && { kind: 'check', text: `${body.label}\n${body.result.text}` };
    case 'heading':
    case 'prompt':
      return undefined;
  }
}
