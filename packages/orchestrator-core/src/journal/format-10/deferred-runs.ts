/**
 * Gives a queue entry to each run that has `spec.startAt` or `spec.after` and has neither begun nor ended, and removes
 * those two fields from all runs. It must run after `upgradeRunSpec`, which adds `spec.request` and `spec.origin`.
 */
export const ENQUEUE_DEFERRED_RUNS = `
  CREATE TEMP TABLE deferred AS
    SELECT run, at, body -> 'spec' AS spec FROM events
    WHERE seq = 1 AND coalesce(body ->> '$.spec.startAt', body ->> '$.spec.after') IS NOT NULL;
  UPDATE events SET body = json_remove(body, '$.spec.startAt', '$.spec.after')
    WHERE seq = 1 AND run IN (SELECT run FROM deferred);

  DELETE FROM deferred WHERE EXISTS
    (SELECT 1 FROM events WHERE run = deferred.run AND body ->> 'type' IN ('worktree.prepared', 'run.ended'));
  UPDATE events SET body = json_set(body, '$.spec.isDeferred', json('true'))
    WHERE seq = 1 AND run IN (SELECT run FROM deferred);
  INSERT INTO requests (id, run, position, status, batch, title, created_at, origin, body)
    SELECT run, run, (SELECT coalesce(max(rowid), 0) FROM requests) + row_number() OVER (ORDER BY at), 'waiting', '',
      spec ->> 'title', at, spec -> 'origin',
      json_patch(
        spec -> 'request',
        json_object('project', spec ->> 'project', 'startAt', spec ->> 'startAt', 'after', spec ->> 'after')
      )
    FROM deferred ORDER BY at;
  DROP TABLE deferred;
`;
