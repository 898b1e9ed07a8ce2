/** Builders for the scripted model's replies. */

export const replyWithText = (text) => ({ text });
export const callTool = (name, input) => ({ calls: [{ name, input }] });
export const callWrite = (file_path, content = 'new\n') => callTool('Write', { file_path, content });
export const callBash = (command) => callTool('Bash', { command });
export const callStructuredOutput = (value) => callTool('StructuredOutput', value);

/** Sets token counts that Claude Code prices at $0.10 for Sonnet. */
export const withTenCentCost = (reply) => ({ ...reply, tokens: { input: 0, output: 10_000 } });

/** Returns `replies` in order, indexed by the conversation's reply count, and then "Done." */
export const replySequence =
  (...replies) =>
  (conversation) => {
    const reply = replies[conversation.replies] ?? replyWithText('Done.');
    return typeof reply === 'function' ? reply(conversation) : reply;
  };

/** Delegates to the script of the first key in `scripts` that occurs in the conversation's prompts. */
export const routeByPrompt = (scripts) => (conversation) =>
  (
    Object.entries(scripts).find(([promptFragment]) => conversation.promptText.includes(promptFragment))?.[1] ??
    replySequence()
  )(conversation);

/**
 * For a resumed session: finds the key in `scripts` that occurred last, and returns its replies in order from that
 * turn, and then "Done."
 */
export const routeByLatestPrompt = (scripts) => (conversation) => {
  const findPromptFragment = (turn) => Object.keys(scripts).findLast((promptFragment) => turn.includes(promptFragment));
  const turnIndex = conversation.turns.findLastIndex(findPromptFragment);
  const replies = turnIndex === -1 ? [] : scripts[findPromptFragment(conversation.turns[turnIndex])];
  return replySequence(...replies)({ ...conversation, replies: conversation.replies - turnIndex });
};

/** Defers `reply` until `release` is called. `requested` resolves when the reply is first requested. */
export function deferReply(reply) {
  const requestSignal = Promise.withResolvers();
  const releaseSignal = Promise.withResolvers();
  const script = () => {
    requestSignal.resolve();
    return releaseSignal.promise.then(() => reply);
  };
  return Object.assign(script, { requested: requestSignal.promise, release: releaseSignal.resolve });
}

export const countOccurrences = (text, substring) => text.split(substring).length - 1;

/** Returns a shell command that blocks until the test creates `$TEST_ROOT/<name>`. */
export const blockOnBarrier = (name) =>
  `touch "$TEST_ROOT/${name}.waiting"; until [ -e "$TEST_ROOT/${name}" ]; do sleep 0.05; done`;
