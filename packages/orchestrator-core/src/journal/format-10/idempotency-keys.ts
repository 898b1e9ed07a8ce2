/**
 * Moves the keys of queue entries, schedules, guidance and follow-ups into one table. `requests` is rebuilt, because
 * SQLite cannot drop a UNIQUE column. It keeps its rowids, which order the batches.
 */
export const MOVE_IDEMPOTENCY_KEYS = `
  CREATE TABLE idempotency_keys (
    scope TEXT NOT NULL, key TEXT NOT NULL, result_id TEXT NOT NULL, PRIMARY KEY (scope, key)
  ) WITHOUT ROWID;
  CREATE INDEX idempotency_keys_by_result ON idempotency_keys (result_id, scope);

  INSERT OR IGNORE INTO idempotency_keys
    SELECT 'queue', key, id FROM requests WHERE key IS NOT NULL
    UNION ALL SELECT 'schedule', body ->> 'key', id FROM schedules WHERE body ->> 'key' IS NOT NULL
    UNION ALL SELECT 'message ' || run, body ->> 'id', run FROM events WHERE body ->> 'type' = 'guidance.queued'
    UNION ALL SELECT 'message ' || run, body ->> '$.plan.exchange.key', run FROM events
      WHERE body ->> '$.plan.exchange.key' IS NOT NULL;
  UPDATE schedules SET body = json_remove(body, '$.key');

  ALTER TABLE requests RENAME TO keyed_requests;
  CREATE TABLE requests (
    id TEXT PRIMARY KEY, position INTEGER NOT NULL, status TEXT NOT NULL, batch TEXT NOT NULL,
    schedule TEXT, parent TEXT, host TEXT, run TEXT UNIQUE, message TEXT, title TEXT NOT NULL,
    cost_usd REAL NOT NULL DEFAULT 0, reported INTEGER NOT NULL DEFAULT 0, created_at INTEGER NOT NULL,
    origin TEXT NOT NULL, body TEXT NOT NULL
  );
  INSERT INTO requests
    (rowid, id, position, status, batch, schedule, parent, host, run, message, title, cost_usd, reported, created_at, origin, body)
    SELECT rowid, id, position, status, batch, schedule, parent, host, run, message, title, cost_usd, reported, created_at, origin, body
    FROM keyed_requests;
  DROP TABLE keyed_requests;
  CREATE INDEX requests_by_status ON requests (status, reported);
  CREATE INDEX requests_by_batch ON requests (batch);
`;
