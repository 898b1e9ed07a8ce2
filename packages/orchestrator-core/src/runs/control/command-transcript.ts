import type { Caller } from '@reins/shared-types';
import {
  describeCommandChanges,
  describeSecrets,
  type EntryBody,
  flattenPhases,
  formatCommandChange,
  isActiveStatus,
  isFinalStatus,
  isWithinPhase,
  type NewEvent,
  type RunState,
} from '@reins/shared-types';
import type { Mask } from '../../secrets/redactor.ts';
import { redactDeep } from '../../secrets/redactor.ts';
import type { Services } from '../services.ts';

type TranscriptRow = [path: string, body: EntryBody];

/** Returns the path of the phase under `scopePath` that was active when the guidance was sent. */
function getActivePhasePath({ root }: RunState, scopePath: string): string {
  const startedPhases = flattenPhases(root).filter(
    ({ path, status }) => isWithinPhase(path, scopePath) && status !== 'pending',
  );
  const activePhase =
    startedPhases.findLast(({ status }) => isActiveStatus(status)) ??
    startedPhases.findLast(({ status }) => !isFinalStatus(status));
  return activePhase?.path ?? scopePath;
}

const MERGE_REASONS = {
  head: 'Others have pushed to the pull request. Their commits are merged in.',
  base: 'The pull request conflicts with its base, which is merged in.',
  history: "The pull request's history is merged in, so that the next push follows it.",
};

/** Appends `events` to the journal, each with its transcript rows. Must be called in a transaction. */
export function recordCommandEvents(
  { journal, transcript }: Pick<Services, 'journal' | 'transcript'>,
  previousRun: RunState,
  caller: Caller,
  mask: Mask,
  events: NewEvent[],
) {
  for (const event of events) {
    const run = journal.append(previousRun.id, { ...event, by: caller });
    for (const [path, body] of createTranscriptRows({ ...event, by: caller }, previousRun, run))
      transcript.append(previousRun.id, path, redactDeep(body, mask));
  }
}
function createTranscriptRows(event: NewEvent, previousRun: RunState, currentRun: RunState): TranscriptRow[] {
  const { by: caller } = event;
  switch (event.type) {
    case 'plan.corrected':
      return describeCommandChanges(previousRun.spec.plan, event.commands).map((change) => [
        '',
        { kind: 'note', tone: 'warning', text: `A user corrected the run. ${formatCommandChange(change)}` },
      ]);
    case 'guidance.queued': {
      const { id: guidanceId, text, attachments } = event;
      return [
        [getActivePhasePath(currentRun, event.path), { kind: 'guidance', text, attachments, by: caller, guidanceId }],
      ];
    }
    case 'secrets.accepted': {
      const acceptedFindings = (previousRun.secretFindings ?? []).filter(({ id }) => event.ids.includes(id));
      const text = `A user accepted the secrets in the changes. ${describeSecrets(acceptedFindings)}`.trim();
      return [['', { kind: 'note', tone: 'warning', text }]];
    }
    case 'gate.rejected':
      return [[event.rework, { kind: 'message', text: event.comment, by: caller }]];
    case 'phase.appended': {
      if (event.plan.kind === 'merge' && event.plan.fetched)
        return [['', { kind: 'note', tone: 'info', text: MERGE_REASONS[event.plan.fetched.side] }]];
      const followUpMessage = event.plan.kind === 'prompt' && event.plan.exchange;
      return followUpMessage
        ? [
            [
              event.plan.id,
              { kind: 'message', text: followUpMessage.text, attachments: followUpMessage.attachments, by: caller },
            ],
          ]
        : [];
    }
    case 'run.reopened': {
      const text = `The work above is merged. The run continues from ${currentRun.spec.target ?? 'your branch'} as it is now.`;
      return [['', { kind: 'note', tone: 'info', text }]];
    }
    default:
      return [];
  }
}
