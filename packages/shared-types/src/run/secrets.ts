import { formatTruncatedList } from '../format.ts';
import type { SecretFinding } from './schemas.ts';
import type { RunState } from './state.ts';

/** Secrets found in a run's changes. A finding never contains the secret's value. */

export const dropAcceptedSecrets = ({ acceptedSecrets = [] }: RunState, findings: SecretFinding[]) =>
  findings.filter(({ id }) => !acceptedSecrets.includes(id));

/** Lists the findings of an ended run's latest scan that the user has not accepted. */
export const listOpenSecrets = (run: RunState) => dropAcceptedSecrets(run, run.secretFindings ?? []);

const MAX_LISTED_LOCATIONS = 10;

/** One sentence for each file and commit that has findings. */
export function describeSecrets(findings: SecretFinding[]): string {
  const locations = Map.groupBy(findings, ({ file, commit }) =>
    [file ?? 'The message', commit && `in commit ${commit.slice(0, 10)}`].filter(Boolean).join(' '),
  );
  const sentences = [...locations].map(
    ([location, group]) => `${location} matches ${formatTruncatedList([...new Set(group.map(({ label }) => label))])}.`,
  );
  const omittedCount = sentences.length - MAX_LISTED_LOCATIONS;
  const listedText = sentences.slice(0, MAX_LISTED_LOCATIONS).join(' ');
  return omittedCount > 0 ? `${listedText} And ${omittedCount} more.` : listedText;
}
