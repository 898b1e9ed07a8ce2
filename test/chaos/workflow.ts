import { FINISHED_REPLY } from '../loop.ts';
import { callBash, callStructuredOutput, replyWithText, withTenCentCost } from '../script.ts';

/** A workflow with every phase kind, and its scripted replies. The final files are the same regardless of faults. */

export const MAX_SESSIONS = 3;
export const FOLLOW_UP_TEXT = 'You are omega.';

const createCommandPhase = (id) => ({
  id,
  run: `date +%s%3N >> "$TEST_ROOT/${id}"; sleep 0.1; echo ${id} > ${id}.list`,
});
const NO_CONFLICT_MARKERS_CHECK = 'sleep 0.1; ! grep -qs "^<<<<" shared';

export const CHAOS_WORKFLOW = {
  limits: { budget: 1000 },
  defaults: { maxTurns: 1000, protect: 'README.md' },
  phases: [
    createCommandPhase('first'),
    { id: 'alpha', prompt: 'You are alpha.', check: 'sleep 0.1; test -f alpha.2 -a -f mended' },
    { id: 'gate', approve: 'Go on?' },
    {
      id: 'turns',
      check: NO_CONFLICT_MARKERS_CHECK,
      loop: { prompt: 'You are turn{{ iteration }}.', stuckAfter: { noProgress: 100 } },
    },
    {
      id: 'fan',
      check: NO_CONFLICT_MARKERS_CHECK,
      each: { items: ['left', 'right', 'apart'], prompt: 'You are {{ item }}.' },
    },
    {
      id: 'best',
      check: NO_CONFLICT_MARKERS_CHECK,
      compete: { prompt: 'You are {{ candidate }}.', candidates: ['quick', 'small'] },
    },
    createCommandPhase('last'),
    { id: 'beta', prompt: 'You are beta.', check: 'sleep 0.1; test -f beta.2' },
  ],
};

/** Identifies the agent that sent a request. A follow-up resumes the builder's session. */
export function getAgentName({ system, promptText }) {
  if (system.includes('You are the judge')) return 'judge';
  return system.includes('You resolve a merge') ? 'resolver' : [...promptText.matchAll(/You are (\w+)\./g)].at(-1)[1];
}

/** Returns the phase path of the agent `name`. The resolver's path depends on which item finishes last. */
export function getAgentPhasePath(name) {
  if (name.startsWith('turn')) return `turns/${name.slice(4)}`;
  if (['left', 'right', 'apart'].includes(name)) return `fan/${name}/work`;
  return { quick: 'best/a/work', small: 'best/b/work', judge: 'best/judge', omega: 'follow-up' }[name] ?? name;
}

function listExpectedFiles(name, { promptText }) {
  if (name === 'resolver') return ['shared'];
  // Guidance can trigger extra iterations, which change no files.
  if (name.startsWith('turn')) return Number(name.slice(4)) <= 2 ? [name] : [];
  const secondFile = ['left', 'right'].includes(name) ? 'shared' : `${name}.2`;
  return [`${name}.1`, secondFile, ...(name === 'alpha' && promptText.includes('Find the cause') ? ['mended'] : [])];
}

/** Chooses the reply from the tool results in `conversation`, so an aborted command is repeated. */
export function getChaosReply(conversation) {
  const name = getAgentName(conversation);
  if (name === 'judge')
    return withTenCentCost(
      callStructuredOutput({ ranking: [...'AB'].map((candidate) => ({ candidate, reason: 'Fine.' })) }),
    );
  const file = listExpectedFiles(name, conversation).find(
    (fileName) => !conversation.promptText.includes(`wrote:${fileName}`),
  );
  if (!file)
    return withTenCentCost(replyWithText(name.startsWith('turn') && name !== 'turn1' ? FINISHED_REPLY : 'Done.'));
  return withTenCentCost(
    callBash(`nohup sleep 600 >/dev/null 2>&1 & echo ${name} > ${file}; sleep 0.1; printf '%s:%s' wrote ${file}`),
  );
}
