import { DEFAULT_AGENT, type RunEvent } from '@reins/shared-types';
import type Sqlite from 'better-sqlite3';

/** Sets the event fields that older formats omit to the values that their absence implied. */
export const addMissingFields = (events: RunEvent[], database: Sqlite.Database): RunEvent[] =>
  events.map((event) => {
    switch (event.type) {
      case 'credentials.refused':
        return event.agent ? event : { ...event, agent: DEFAULT_AGENT };
      case 'ask.opened': {
        const { grant, questions, tool } = event.ask;
        return grant !== undefined || questions ? event : { ...event, ask: { ...event.ask, grant: tool } };
      }
      case 'phases.added': {
        // Formats 1 and 2 have the items of an `each` phase only in the outlines. No transcript row shows them, so
        // their result gets a negative key, which no row's position can equal.
        if (event.items !== undefined || !event.phases.some((outline) => 'item' in outline)) return event;
        const result = JSON.stringify({ text: '', output: event.phases.map(({ item }) => item) });
        database.prepare('INSERT INTO results VALUES (?, ?, ?)').run(event.runId, -event.seq, result);
        return { ...event, items: -event.seq };
      }
      default:
        return event;
    }
  });

/** Tool calls in formats 1 and 2 have no `action`. All of them are Claude Code's. */
export const ADD_TOOL_ACTIONS = `
  UPDATE entries SET body = json_set(body, '$.action', CASE
    WHEN body ->> 'name' IN ('Read', 'Glob', 'Grep') THEN 'read'
    WHEN body ->> 'name' IN ('Edit', 'Write', 'NotebookEdit') THEN 'edit'
    WHEN body ->> 'name' IN ('Bash', 'PowerShell') THEN 'execute'
    WHEN body ->> 'name' IN ('WebFetch', 'WebSearch') THEN 'fetch'
    WHEN body ->> 'name' = 'Agent' THEN 'delegate'
    WHEN body ->> 'name' = 'AskUserQuestion' THEN 'ask'
    ELSE 'other' END)
  WHERE body ->> 'kind' = 'tool' AND body ->> 'action' IS NULL;
`;
