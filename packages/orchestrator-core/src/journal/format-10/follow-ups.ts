import type { RunEvent } from '@reins/shared-types';
import type Sqlite from 'better-sqlite3';
import { segmentText } from '../search/searchable-text.ts';

/** Before format 5, a follow-up's message was stored only in its prompt, after this preamble. */
const PREAMBLE = /^.*?The person who runs this build now asks:\n\n/s;
const ESCAPED_BRACE = '{{ "{" }}';

/** Moves the message of each such follow-up from `plan.prompt` to `plan.exchange`, and into a transcript row. */
export const upgradeFollowUps = (events: RunEvent[], database: Sqlite.Database): RunEvent[] =>
  events.map((event) => {
    if (event.type !== 'phase.appended' || event.plan.kind !== 'prompt' || event.plan.exchange) return event;
    const text = event.plan.prompt.replace(PREAMBLE, '').replaceAll(ESCAPED_BRACE, '{');
    replaceHeading(database, event.runId, event.plan.id, text);
    return { ...event, plan: { ...event.plan, prompt: '', exchange: { text } } };
  });

/** The transcript of a follow-up now starts with a `message` row instead of a heading. */
function replaceHeading(database: Sqlite.Database, runId: string, path: string, message: string) {
  const selectFirstRow = database.prepare<[string, string, string], { id: number; text: string }>(
    `SELECT id, body ->> 'text' AS text FROM entries WHERE run = ? AND path = ? AND body ->> 'kind' = ?
     ORDER BY phase_position LIMIT 1`,
  );
  const heading = selectFirstRow.get(runId, path, 'heading');
  const prompt = selectFirstRow.get(runId, path, 'prompt');
  if (!heading || !prompt) return;
  // `message` is unredacted. If the redacted prompt row lacks it, it contains a secret and must not be copied.
  const text = prompt.text.includes(message) ? message : prompt.text.replace(PREAMBLE, '');
  database
    .prepare('UPDATE entries SET body = ? WHERE id = ?')
    .run(JSON.stringify({ kind: 'message', text }), heading.id);
  database.prepare('REPLACE INTO entry_words (rowid, text) VALUES (?, ?)').run(heading.id, segmentText(text));
}
