import type { CompetePlan, Failure, PhaseState, Ranking } from '@reins/shared-types';
import { z } from 'zod';
import { wrapInCodeFence } from '../../common/code-fence.ts';
import type { Context } from '../../context/context.ts';
import { buildDiffPrompt } from '../../sessions/reviewer.ts';
import { restrictAgent } from '../../workflow/guards.ts';
import { renderTemplate } from '../../workflow/template.ts';
import { runUntilChecksPass } from '../checked-work.ts';
import { executePhase } from '../phase.ts';

const MAX_TOTAL_DIFF_LENGTH = 200_000;

const answerSchema = z.object({ ranking: z.array(z.object({ candidate: z.string(), reason: z.string() })) });

/** Ranks the `candidates` that passed. The judge sees only letters, not their IDs, briefs or models. */
export async function rankCandidates(parent: Context, plan: CompetePlan, candidates: PhaseState[]): Promise<Ranking> {
  if (candidates.length === 1) return candidates.map(({ id }) => ({ id, reason: 'It is the only one that passed.' }));
  const candidatesByLetter = new Map(
    candidates.map((candidate) => [String.fromCharCode(65 + parent.phase.children.indexOf(candidate)), candidate]),
  );
  const entries = [];
  for (const [letter, candidate] of candidatesByLetter) {
    const { tree = '' } = candidate.checkpoint ?? {};
    const maxLength = MAX_TOTAL_DIFF_LENGTH / candidates.length;
    const changes = await buildDiffPrompt(parent, tree, candidate.commit ?? tree, maxLength);
    entries.push(
      `# Candidate ${letter}\n\nWhat it said:\n${wrapInCodeFence(parent.log.readPhaseResult(candidate).text)}\n\nWhat it changed:\n${changes}`,
    );
  }
  const criteria = plan.criteria.map((criterion) => `- ${renderTemplate(criterion, parent.variables)}`).join('\n');
  const jobPrompt = renderTemplate(plan.judge.prompt, { ...parent.variables, candidate: '' });
  const task = [
    `Rank these candidates. Their job was:\n${wrapInCodeFence(jobPrompt)}`,
    `The criteria, most important first:\n${criteria}`,
    ...entries,
  ].join('\n\n');

  const context = parent.createChild('judge');
  const parseRanking = (resultPosition?: number) => {
    const { ranking = [] } = answerSchema.safeParse(parent.log.readResult(resultPosition).output).data ?? {};
    // Ignores a letter that belongs to no passed candidate, regardless of its rank.
    return ranking.flatMap(({ candidate, reason }) => {
      const letter = candidate.replace(/^candidate\s*/i, '').trim();
      const id = candidatesByLetter.get(letter.toUpperCase())?.id;
      return id ? [{ id, reason: parent.log.mask(reason) }] : [];
    });
  };
  async function validateRanking(): Promise<Failure | undefined> {
    if (parseRanking(context.attempt.answer).length > 0) return undefined;
    return { reason: 'output', message: `The ranking names none of ${[...candidatesByLetter.keys()].join(', ')}.` };
  }

  if (!parent.phase.children.some(({ id }) => id === 'judge'))
    parent.record({ type: 'phases.added', phases: [{ id: 'judge', kind: 'prompt' }] });
  await executePhase(context, {}, (judgeContext) =>
    runUntilChecksPass(judgeContext, {
      ...plan.judge,
      agent: restrictAgent(plan.judge.agent, [plan]),
      task,
      validateWork: validateRanking,
    }),
  );
  const fullRanking = [
    ...parseRanking(context.phase.result),
    ...candidates.map(({ id }) => ({ id, reason: 'The judge did not rank it.' })),
  ];
  return fullRanking.filter(({ id }, index) => fullRanking.findIndex((entry) => entry.id === id) === index);
}
