import type Sqlite from 'better-sqlite3';
import { migrateToFormat10 } from './format-10/migrate.ts';

/** SQL statements, or a function for a change that SQL cannot express. */
export type Migration = string | ((database: Sqlite.Database) => void);

/**
 * The database version is the number of migrations applied. Never modify a released migration. A change in the meaning
 * of events also requires a new migration, even an empty one, so older versions of Reins reject a journal that they
 * would misread.
 */
export const migrations: Migration[] = [
  `
  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    created_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    owner TEXT,
    summary TEXT NOT NULL
  );
  CREATE INDEX runs_by_age ON runs (created_at);
  CREATE INDEX runs_by_status ON runs (status, created_at);
  CREATE INDEX runs_by_owner ON runs (owner) WHERE owner IS NOT NULL;

  CREATE TABLE events (
    run TEXT NOT NULL,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (run, seq)
  );

  CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    run TEXT NOT NULL,
    position INTEGER NOT NULL,
    path TEXT NOT NULL,
    phase_position INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (run, position),
    UNIQUE (run, path, phase_position),
    UNIQUE (run, revision)
  );

  CREATE TABLE spending (at INTEGER NOT NULL, run TEXT NOT NULL, model TEXT NOT NULL, cost_usd REAL NOT NULL);
  CREATE INDEX spending_by_time ON spending (at, cost_usd);

  CREATE TABLE session_starts (at INTEGER NOT NULL);
  CREATE INDEX session_starts_by_time ON session_starts (at);

  CREATE TABLE refusals (run TEXT PRIMARY KEY, at INTEGER NOT NULL);
  CREATE TABLE tickets (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, host TEXT NOT NULL);
  CREATE TABLE worktree_slots (slot INTEGER PRIMARY KEY, run TEXT NOT NULL, path TEXT NOT NULL, UNIQUE (run, path));

  CREATE TABLE projects (path TEXT PRIMARY KEY, used_at INTEGER NOT NULL);
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  `,
  `
  ALTER TABLE runs ADD COLUMN project TEXT;
  ALTER TABLE runs ADD COLUMN workflow TEXT;
  ALTER TABLE runs ADD COLUMN ended_at INTEGER;
  CREATE INDEX runs_by_project ON runs (project, created_at);
  CREATE INDEX runs_by_workflow ON runs (workflow, created_at);
  CREATE INDEX runs_by_end ON runs (ended_at) WHERE ended_at IS NOT NULL;

  CREATE TABLE snapshots (run TEXT PRIMARY KEY, state TEXT NOT NULL);

  CREATE TABLE goals (id INTEGER PRIMARY KEY, run TEXT NOT NULL UNIQUE, text TEXT NOT NULL);
  CREATE VIRTUAL TABLE goal_words USING fts5(text, content = '', contentless_delete = 1, tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M*'");
  CREATE VIRTUAL TABLE entry_words USING fts5(text, content = '', contentless_delete = 1, tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M*'");

  CREATE TABLE daily_spend (
    day TEXT NOT NULL, project TEXT NOT NULL, model TEXT NOT NULL, cost_usd REAL NOT NULL,
    PRIMARY KEY (day, project, model)
  ) WITHOUT ROWID;
  CREATE TABLE daily_attempts (
    day TEXT NOT NULL, workflow TEXT NOT NULL, phase TEXT NOT NULL,
    tried INTEGER NOT NULL, passed INTEGER NOT NULL, retry_usd REAL NOT NULL,
    PRIMARY KEY (day, workflow, phase)
  ) WITHOUT ROWID;

  CREATE TABLE unindexed (run TEXT PRIMARY KEY);
  INSERT INTO unindexed SELECT id FROM runs ORDER BY created_at;

  CREATE TABLE devices (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, access TEXT NOT NULL, hash TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL, seen_at INTEGER
  );
  CREATE TABLE invitations (hash TEXT PRIMARY KEY, access TEXT NOT NULL, expires_at INTEGER NOT NULL);
  `,
  `
  UPDATE runs SET summary = json_set(summary, '$.target', NULL, '$.flags', json('[]'));
  UPDATE events SET body = json_set(body, '$.session.agent', 'claude') WHERE body LIKE '{"type":"session.started"%';

  CREATE TABLE changes (id INTEGER PRIMARY KEY, topic TEXT NOT NULL);

  CREATE TABLE results (run TEXT NOT NULL, entry INTEGER NOT NULL, body TEXT NOT NULL, UNIQUE (run, entry));
  INSERT INTO results
    SELECT run, position, json_remove(body, '$.kind', '$.collected') FROM entries WHERE body LIKE '{"kind":"result"%';
  INSERT INTO results
    SELECT run, position, json_object('text', trim(body ->> '$.result.text', char(9, 10, 13, 32))) FROM entries
    WHERE body LIKE '{"kind":"check","purpose":"command"%' AND body -> 'result' IS NOT NULL;

  UPDATE entries SET body = json_set(body, '$.result.cutShort', json('true'))
    WHERE body LIKE '{"kind":"tool"%"result":{"text":"Cut short.","failed":true}}';

  ALTER TABLE unindexed ADD COLUMN state_only INTEGER NOT NULL DEFAULT 0;
  INSERT OR IGNORE INTO unindexed SELECT run, 1 FROM snapshots;
  INSERT OR IGNORE INTO unindexed SELECT id, 1 FROM runs WHERE status = 'succeeded' AND summary ->> 'reason' IS NOT NULL;
  DELETE FROM snapshots;
  `,
  `
  UPDATE runs SET summary = json_set(summary, '$.checked', json('false'), '$.failing', json('false'), '$.report', NULL, '$.size', NULL);
  CREATE INDEX runs_to_review ON runs (ended_at)
    WHERE ended_at IS NOT NULL AND summary ->> 'outcome' IS NULL AND summary ->> 'branch' IS NOT NULL
    AND summary ->> '$.size.files' IS NOT 0;

  INSERT OR IGNORE INTO unindexed SELECT run, 1 FROM snapshots;
  DELETE FROM snapshots;
  `,
  `
  CREATE TABLE attachments (id TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (id, run)) WITHOUT ROWID;
  CREATE TABLE servers (host TEXT PRIMARY KEY, url TEXT NOT NULL);
  `,
  `
  CREATE TABLE requests (
    id TEXT PRIMARY KEY, key TEXT UNIQUE, position INTEGER NOT NULL, status TEXT NOT NULL, batch TEXT NOT NULL,
    schedule TEXT, parent TEXT, host TEXT, run TEXT UNIQUE, message TEXT, title TEXT NOT NULL,
    cost_usd REAL NOT NULL DEFAULT 0, reported INTEGER NOT NULL DEFAULT 0, created_at INTEGER NOT NULL,
    origin TEXT NOT NULL, body TEXT NOT NULL
  );
  CREATE INDEX requests_by_status ON requests (status, reported);
  CREATE INDEX requests_by_batch ON requests (batch);
  CREATE TABLE schedules (id TEXT PRIMARY KEY, body TEXT NOT NULL);
  CREATE TABLE followed (run TEXT PRIMARY KEY, due_at INTEGER NOT NULL);
  CREATE TABLE dispatchers (host TEXT PRIMARY KEY);
  CREATE TABLE notices (id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, title TEXT NOT NULL, body TEXT NOT NULL, run TEXT);
  `,
  `
  ALTER TABLE session_starts ADD COLUMN agent TEXT NOT NULL DEFAULT 'claude';
  ALTER TABLE refusals ADD COLUMN agent TEXT NOT NULL DEFAULT 'claude';
  ALTER TABLE spending ADD COLUMN delegated INTEGER NOT NULL DEFAULT 0;
  UPDATE runs SET summary = json_patch(summary, json_object('origin',
    json((SELECT body -> '$.spec.origin' FROM events WHERE run = id AND seq = 1))));
  `,
  `
  CREATE TABLE identity (id TEXT NOT NULL);
  INSERT INTO identity VALUES (lower(hex(randomblob(8))));
  CREATE TABLE workers (
    id TEXT PRIMARY KEY, device TEXT NOT NULL, seen_at INTEGER NOT NULL, body TEXT NOT NULL
  );
  CREATE TABLE jobs (
    id TEXT PRIMARY KEY, run TEXT NOT NULL, path TEXT NOT NULL, host TEXT NOT NULL, lease TEXT, body TEXT NOT NULL,
    UNIQUE (run, path)
  );
  CREATE TABLE leases (
    id TEXT PRIMARY KEY, run TEXT NOT NULL, path TEXT NOT NULL, device TEXT NOT NULL, worker TEXT NOT NULL,
    seen_at INTEGER NOT NULL, seq INTEGER NOT NULL, granted TEXT, drafts TEXT, ending TEXT, positions TEXT NOT NULL
  );
  CREATE INDEX leases_by_item ON leases (run, path);
  `,
  `
  INSERT OR IGNORE INTO unindexed SELECT id, 1 FROM runs WHERE summary ->> 'outcome' IS NULL;

  DROP INDEX runs_to_review;
  CREATE INDEX runs_to_review ON runs (ended_at)
    WHERE ended_at IS NOT NULL AND summary ->> 'outcome' IS NULL AND summary ->> 'branch' IS NOT NULL
    AND (summary ->> '$.size.files' IS NOT 0 OR summary ->> 'flags' LIKE '%uncommitted-files%');
  `,
  migrateToFormat10,
];

export function applyMigrations(database: Sqlite.Database, steps: Migration[]): Sqlite.Database {
  for (const step of steps) {
    if (typeof step === 'string') database.exec(step);
    else step(database);
  }
  return database;
}
