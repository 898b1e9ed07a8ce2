import { randomInt } from 'node:crypto';
import type { StartInput } from '@reins/shared-types';
import { toSlugWords } from '../branch-name.ts';
import { getProjectMask } from '../redactors.ts';
import type { Services } from '../services.ts';

/**
 * Returns the first line of the goal. It is redacted, because it appears in branch names and commits, which may be
 * pushed.
 */
export function deriveRunTitle(
  services: Pick<Services, 'env'>,
  input: Pick<StartInput, 'issue' | 'goal' | 'inputs'> & { project?: string },
): string {
  const mask = getProjectMask(services, input.project ? [input.project] : []);
  const goal = mask(input.issue?.title || input.goal || input.inputs.goal || '');
  const characters = [
    ...(goal.trim().split('\n', 1)[0] ?? '')
      .replace(/^#+ /, '')
      .replace(/\p{Cc}/gu, ' ')
      .trim(),
  ];
  return characters.length > 72 ? `${characters.slice(0, 71).join('').trimEnd()}…` : characters.join('');
}

/** Generates four random characters, used as the id of a queue entry or schedule, or as the prefix of a run id. */
export function generateShortId(services: Pick<Services, 'journal' | 'queueEntries'>): string {
  const id = randomInt(36 ** 3 * 10, 36 ** 4).toString(36);
  const isUsed = id === 'last' || services.queueEntries.get(id) || services.journal.hasIdStartingWith(id);
  return isUsed ? generateShortId(services) : id;
}

/** Joins `idPrefix` and the first words of `title`, so that the run id is a readable branch name. */
export const generateRunId = (
  services: Pick<Services, 'journal' | 'queueEntries'>,
  title: string,
  idPrefix = generateShortId(services),
) => [idPrefix, ...toSlugWords(title).slice(0, 4)].join('-').slice(0, 32).replace(/-$/, '');
