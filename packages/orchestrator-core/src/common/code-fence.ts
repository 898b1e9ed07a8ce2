/** Wraps `text` in a Markdown code fence longer than any backtick sequence in it, so that it can't close the fence. */
export function wrapInCodeFence(text: string): string {
  const maxBacktickCount = (text.match(/`+/g) ?? []).reduce((maxLength, run) => Math.max(maxLength, run.length), 2);
  const fence = '`'.repeat(maxBacktickCount + 1);
  return `${fence}\n${text}\n${fence}`;
}
