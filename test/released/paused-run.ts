import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { writeFiles } from '../fixture.ts';

/**
 * Records a run that a release paused mid-phase, plus a blocked and an unmerged run, in a form that any fixture can
 * restore: the database as SQL, git objects as a pack, and the project, worktrees and Claude Code session as JSON.
 */

const PLACEHOLDER = '@WORLD@';
/**
 * Claude Code names a session's directory after its working directory, replacing non-alphanumeric characters with
 * dashes.
 */
const DASHED_PLACEHOLDER = '@DASHED-WORLD@';
const toDashedPath = (path) => path.replace(/[^a-z0-9]/gi, '-');

/**
 * Replaces the project and data of `fixture` with the paused run of `release`. Returns the output that the release
 * recorded for it.
 */
export function unpackPausedRun(release, fixture) {
  const readFile = (name) => readFileSync(join(import.meta.dirname, release, 'paused-run', name));
  const text = (name) =>
    String(readFile(name))
      .replaceAll(PLACEHOLDER, fixture.base)
      .replaceAll(DASHED_PLACEHOLDER, toDashedPath(fixture.base));
  const recordedOutput = JSON.parse(text('shown.json'));

  rmSync(fixture.project, { recursive: true });
  writeFiles(fixture.base, JSON.parse(text('files.json')));
  mkdirSync(join(fixture.project, '.git/objects'));
  execFileSync('git', ['unpack-objects', '-q'], {
    cwd: fixture.project,
    env: fixture.env,
    input: readFile('objects.pack'),
  });
  const worktreeRoot = join(fixture.env.REINS_HOME, 'worktrees');
  for (const checkout of [fixture.project, ...readdirSync(worktreeRoot).map((name) => join(worktreeRoot, name))])
    fixture.sh('git read-tree HEAD', checkout);

  const database = new Database(join(fixture.env.REINS_HOME, 'reins.db'));
  // Without unsafe mode, SQLite rejects writes to the search index's shadow tables.
  database.unsafeMode().exec(text('reins.sql')).close();
  return recordedOutput;
}
