export interface Signals {
  /** Whether the reply explicitly signals that the loop may end. */
  shouldExit: boolean;
  status?: 'IN_PROGRESS' | 'COMPLETE' | 'BLOCKED';
}

const FIELD_PATTERN = /\b(STATUS|EXIT_SIGNAL) ?: *(\w+)/gi;
/** Matches a tag on its own line, or after a complete sentence. A tag in mid-sentence is only a mention. */
const PROMISE_PATTERN = /(?:^|[.!✅🎉] +)<promise>([^<>]{1,80})<\/promise>\.?$/iu;
const BLOCKED_PATTERN =
  /^(TASK.)?(BLOCKED|STUCK|FAIL(ED|URE)?|ERROR|ABORT(ED)?|DECIDE|IMPOSSIBLE|CANNOT|(NEEDS?.)?(HELP|HUMAN))(?![A-Z])/;
const NON_TERMINAL_PATTERN = /^(BLOCKED|STUCK|FAILED|CONTINUE|NEXT|IN.PROGRESS|INCOMPLETE|ITERATION.(DONE|COMPLETE))$/;
const COMPLETION_PATTERN =
  /^(DONE|COMPLETED?|FINISHED|SUCCESS|ALL[ _-](.*[ _-])?(DONE|COMPLETED?|FINISHED|PASS(ING)?))$/;

const normalizeKeyword = (keyword: string) => keyword.replace(/[*`]/g, '').trim().toUpperCase();

/** Returns the `<promise>` keywords that `prompt` defines as completion signals. */
export function findCompletionPromises(prompt: string): string[] {
  const keywords = [...prompt.matchAll(/<promise>([^<>\n]{1,80})<\/promise>/gi)].map(([, keyword = '']) =>
    normalizeKeyword(keyword),
  );
  // If there are several keywords, only those that match `COMPLETION_PATTERN` end the loop.
  const hasSingleKeyword = new Set(keywords).size === 1;
  return keywords.filter((keyword) =>
    hasSingleKeyword ? !NON_TERMINAL_PATTERN.test(keyword) : COMPLETION_PATTERN.test(keyword),
  );
}

/**
 * Parses the agent's final `reply`. Block quotes and code fences are ignored, except for Ralph's status block, which
 * agents copy from their prompt together with its fence.
 */
export function parseLoopSignals(reply: string, prompt = ''): Signals {
  const fields = new Map<string, string>();
  const exitKeywords = new Set(['COMPLETE', ...findCompletionPromises(prompt)]);
  let hasExitPromise = false;
  let fence: string | undefined;
  let isInStatusBlock = false;
  for (const rawLine of reply.split(/\r?\n/)) {
    const fenceMarker = /^\s*(`{3,}|~{3,})/.exec(rawLine)?.[1];
    if (fenceMarker && (!fence || fenceMarker.startsWith(fence))) fence = fence ? undefined : fenceMarker;
    if (/^\s*-+(END_)?RALPH_STATUS-+\s*$/.test(rawLine)) isInStatusBlock = !rawLine.includes('END_');
    if (fence && !isInStatusBlock) continue;

    const line = rawLine
      .replace(/[*`]/g, '')
      .replace(/^\s*-\s/, '')
      .trim();
    const keyword = normalizeKeyword((!line.startsWith('>') && PROMISE_PATTERN.exec(line)?.[1]) || '');
    hasExitPromise ||= keyword !== '' && exitKeywords.has(keyword);
    if (!exitKeywords.has(keyword) && BLOCKED_PATTERN.test(keyword)) fields.set('STATUS', 'BLOCKED');
    if (line.replace(FIELD_PATTERN, '').replace(/[\s,;.]/g, '') !== '') continue;
    for (const [, name = '', value = ''] of line.matchAll(FIELD_PATTERN))
      fields.set(name.toUpperCase(), value.toUpperCase());
  }
  const exitSignal = fields.get('EXIT_SIGNAL');
  return {
    shouldExit: exitSignal ? exitSignal === 'TRUE' : hasExitPromise,
    status: (['IN_PROGRESS', 'COMPLETE', 'BLOCKED'] as const).find((candidate) => candidate === fields.get('STATUS')),
  };
}
