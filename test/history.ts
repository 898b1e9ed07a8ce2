import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { callBash, callStructuredOutput, callWrite, replySequence, replyWithText, routeByPrompt } from './script.ts';

const DAY_MS = 86_400_000;
const PROJECTS = ['billing-api', 'mobile-app', 'docs-site', 'data-pipeline'];
const WORKFLOWS = ['feature', 'feature', 'build', 'greenfield', 'spec'];
const VERBS = ['Add', 'Fix', 'Speed up', 'Remove', 'Document', 'Migrate', 'Test', 'Simplify'];
const SUBJECTS = [
  ...['the OAuth login', 'the flaky checkout test', 'invoice rounding', 'the search index', 'webhook retries'],
  ...['the dark theme', 'CSV export', 'the session cookie', 'rate limiting on the public API', 'image uploads'],
];
const TOOLS = [
  { name: 'Bash', action: 'execute' },
  { name: 'Read', action: 'read' },
];
const COMMON_WORDS = 'the test file function returns error in module value config request handler build passes'.split(
  ' ',
);

/** Returns a deterministic random number generator. */
function createSeededRandom() {
  let seed = 1;
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
}

/** Runs two real workflows of four sessions each: one passes on the first attempt, and one on the second. */
async function createTemplateRuns(fixture) {
  const { script } = fixture;
  const withTokenUsage = (reply) => ({ ...reply, tokens: { input: 30_000, output: 4000 } });
  const createBuildScript = (initialContent) =>
    replySequence(
      withTokenUsage(callWrite('src/login.js', initialContent)),
      replyWithText('Built.'),
      withTokenUsage(callWrite('src/login.js', 'secure\n')),
    );
  fixture.script = routeByPrompt({
    'Look over': replySequence(withTokenUsage(callStructuredOutput({ summary: 'Sound.', findings: [] }))),
    'Build at once': createBuildScript('secure\n'),
    'Build twice': createBuildScript('open\n'),
    Outline: replySequence(withTokenUsage(callBash('ls')), replyWithText('First the route, then the **session**.')),
  });
  for (const variant of ['at once', 'twice']) {
    const phases = [
      { id: 'plan', model: 'opus', prompt: 'Outline' },
      { id: 'build', prompt: `Build ${variant}`, check: 'grep secure src/login.js' },
      { id: 'review', hat: 'reviewer', prompt: 'Look over' },
      { id: 'notes', model: 'haiku', prompt: 'Write the notes' },
    ];
    const { exitCode, stderr } = await fixture.reins(['run', fixture.writeWorkflow({ phases })]);
    if (exitCode !== 0) throw new Error(stderr);
  }
  fixture.script = script;
}

/** Generates text with a few frequent words and a long tail of rare ones. */
function createTextGenerator(random) {
  const generateWord = () =>
    random() < 0.7
      ? COMMON_WORDS[Math.floor(random() * COMMON_WORDS.length)]
      : `name${Math.floor(100_000 ** random())}`;
  return (wordCount) => Array.from({ length: wordCount }, generateWord).join(' ');
}

/**
 * Fills the history of `fixture` with `runs` copies of two real four-session runs, with random goals, projects, costs
 * and dates within `days`. Each has `rows` transcript rows. Reins derives the lists, the totals and the search index
 * itself.
 */
export async function fillHistory(fixture, { runs, rows = 0, days = 42, name = 'past' }) {
  if ((await fixture.runJson('list', '--limit', '1')).length === 0) await createTemplateRuns(fixture);
  const db = new Sqlite(join(fixture.env.REINS_HOME, 'reins.db'));
  const templateRuns = db
    .prepare('SELECT id FROM runs ORDER BY rowid LIMIT 2')
    .all()
    .map(({ id }) => ({
      events: db.prepare('SELECT * FROM events WHERE run = ? ORDER BY seq').all(id),
      entries: db.prepare('SELECT * FROM entries WHERE run = ? ORDER BY position').all(id),
    }));
  const [insertRun, insertEvent, insertEntry, markUnindexed] = [
    "INSERT INTO runs (id, created_at, status, summary) VALUES (?, ?, 'succeeded', '{}')",
    'INSERT INTO events VALUES (?, ?, ?, ?)',
    'INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)',
    'INSERT INTO unindexed (run) VALUES (?)',
  ].map((sql) => db.prepare(sql));
  const random = createSeededRandom();
  const pickRandom = (choices) => choices[Math.floor(random() * choices.length)];
  const generateText = createTextGenerator(random);

  function copyTemplateRun(id, startedAt) {
    const { events, entries } = templateRuns[Number(random() < 0.3)];
    const shiftTimestamp = (timestamp) => Math.round(startedAt + (timestamp - events[0].at) * 20);
    const costFactor = 0.5 + random() ** 3 * 20;
    const goal = `${pickRandom(VERBS)} ${pickRandom(SUBJECTS)}`;
    insertRun.run(id, startedAt);
    markUnindexed.run(id);
    for (const { seq, at, body } of events) {
      const event = JSON.parse(body);
      if (event.type === 'session.spent') event.usage.costUsd *= costFactor;
      if (event.type === 'run.ended') event.status = random() < 0.8 ? 'succeeded' : pickRandom(['failed', 'stopped']);
      if (event.type === 'run.created') {
        Object.assign(event.spec, { title: goal, inputs: { goal }, project: join(fixture.base, pickRandom(PROJECTS)) });
        event.spec.plan.name = pickRandom(WORKFLOWS);
      }
      insertEvent.run(id, seq, shiftTimestamp(at), JSON.stringify(event));
    }
    for (const { position, path, phase_position, at, body } of entries) {
      insertEntry.run(id, position, path, phase_position, position + 1, shiftTimestamp(at), body);
    }
    const lastEntry = entries.at(-1);
    for (let position = entries.length; position < rows; position++) {
      const result = { text: generateText(30), failed: false };
      const body =
        position % 3 === 0
          ? { kind: 'reply', text: `Row ${position}: ${generateText(25)}` }
          : { kind: 'tool', ...pickRandom(TOOLS), subject: generateText(4), detail: '', result };
      const phasePosition = lastEntry.phase_position + position - lastEntry.position;
      insertEntry.run(
        id,
        position,
        lastEntry.path,
        phasePosition,
        position + 1,
        shiftTimestamp(lastEntry.at),
        JSON.stringify(body),
      );
    }
  }

  const earliestStart = Date.now() - days * DAY_MS;
  const spanMs = days * DAY_MS - 3_600_000;
  const startTimes = Array.from({ length: runs }, () => Math.round(earliestStart + random() * spanMs)).sort(
    (a, b) => a - b,
  );
  for (const [index, startedAt] of startTimes.entries()) db.transaction(copyTemplateRun)(`${name}-${index}`, startedAt);
  db.close();
  await fixture.reins(['list', '--limit', '1']);
}
