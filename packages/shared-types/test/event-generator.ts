import {
  blockSchema,
  flattenPhases,
  isActiveStatus,
  isFinalStatus,
  isHaltedStatus,
  isParallelItem,
  listPhasesDroppedByRewind,
  ZERO_USAGE,
} from '../src/index.ts';

/** Generates random event sequences for a run whose phases nest three levels deep. */

const createPhasePlans = (...kinds) => kinds.map((kind, index) => ({ id: `${kind}${index}`, kind, checks: [] }));

export const createRunSpec = (kinds) => ({
  title: 'Job',
  project: '/p',
  repository: '/p',
  workdir: '/w',
  inputs: {},
  origin: { kind: 'person' },
  plan: { name: 'w', budget: 1, timeoutMs: 1, teardown: [], phases: createPhasePlans(...kinds) },
});

const checkpoint = { commit: 'c', tree: 't' };
const size = { files: 1, added: 1, removed: 0 };
const review = { complete: false, signal: false, checked: true, progress: true, states: [], finished: 0 };
const withPath = (path, events) => events.map((event) => ({ path, ...event }));

function getNewChildren({ kind, children, path }) {
  const isDeep = path.split('/').length > 3;
  if (kind === 'loop')
    return (
      children.every(({ status }) => isFinalStatus(status)) && [{ id: `${children.length + 1}`, kind: 'iteration' }]
    );
  if (children.length > 0) return undefined;
  if (kind === 'each' || kind === 'compete') return createPhasePlans('branch', 'branch');
  return kind === 'branch' && (isDeep ? createPhasePlans('run') : createPhasePlans('loop', 'merge'));
}

function listSessionEvents(run, { path, attempts, session }, randomValue) {
  const usage = { ...ZERO_USAGE, costUsd: (randomValue % 50) / 100 };
  const attempt = attempts.at(-1);
  if (!attempt || attempt.endedAt) return [{ type: 'attempt.started' }];
  if (!session) return [{ type: 'session.started', session: { id: 's', agent: 'a', startedAt: 1, total: ZERO_USAGE } }];
  return [
    { type: 'session.spent', usage, total: usage, turns: 1, ms: 1, model: 'm', contextTokens: 0, replied: true },
    { type: 'session.failed', message: 'm' },
    { type: 'attempt.answered', answer: 0 },
    { type: 'attempt.ended', failure: randomValue % 2 ? { reason: 'check', message: 'm' } : undefined },
    { type: 'credentials.refused' },
    { type: 'budget.drawn', usd: 0.1 },
    { type: 'credentials.found', credential: 'key' },
    { type: 'guard.set', tree: 't' },
    { type: 'work.kept', ref: 'r' },
    { type: 'secrets.scanned', findings: [{ id: 'key', label: 'API_KEY from .env', file: 'f' }] },
    { type: 'secrets.accepted', ids: ['key'] },
    { type: 'files.retained', retained: { directory: 'd', files: ['f'], fileCount: 1, expiresAt: 1 } },
    { type: 'session.abandoned', message: 'm' },
    { type: 'steps.listed', steps: [] },
    { type: 'plan.corrected', commands: { setup: [] }, source: 'typed' },
    { type: 'tool.denied', tool: 'Bash', subject: '', reason: 'r' },
    { type: 'ask.opened', ask: { id: `a${run.seq}`, path, tool: 'Bash', subject: '', expiresAt: 1 } },
    { type: 'guidance.handed', ids: run.guidance.map(({ id }) => id), sessionId: 's', messageId: 'm' },
    { type: 'guidance.delivered', messageId: 'm' },
    { type: 'guidance.returned', messageId: 'm' },
  ];
}

const EVENTS_BY_KIND = {
  root: [
    { type: 'run.worked', ms: 1 },
    { type: 'run.audited', audit: { key: 'k', flags: [], notes: [] } },
    { type: 'files.copied', files: ['.env'] },
    { type: 'worktree.prepared', prepared: true },
  ],
  branch: [
    { type: 'worktree.prepared', prepared: true },
    { type: 'worktree.removed' },
    { type: 'job.placed', worker: 'w' },
    { type: 'job.saved', saved: { ...checkpoint, finished: 'c' } },
    { type: 'job.returned' },
  ],
  loop: [
    { type: 'tasks.changed', count: 1, changed: [[0, { title: 't', status: 'open', optional: false, depth: 0 }]] },
  ],
  iteration: [{ type: 'iteration.reviewed', review, size }],
  compete: [
    { type: 'candidates.ranked', ranking: [] },
    { type: 'candidate.kept', id: 'branch0' },
  ],
  merge: [
    { type: 'merge.begun', merge: { ours: 'o', theirs: 't', tree: 't', conflicts: [] } },
    { type: 'base.moved', base: 'b' },
    { type: 'run.dequeued' },
  ],
};

/** Lists the events that the owner could append for the live `phase` or one of its descendants. */
function listOwnerEvents(run, phase, randomValue) {
  const { kind, path, children, wait, checks } = phase;
  const unfinishedChildren = children.filter(({ status }) => !isFinalStatus(status));
  const childEvents = (
    kind === 'each' || kind === 'compete' ? unfinishedChildren : unfinishedChildren.slice(0, 1)
  ).flatMap((child) => {
    if (child.status === 'pending') return { type: 'phase.started', path: child.path, checkpoint };
    return isActiveStatus(child.status) ? listOwnerEvents(run, child, randomValue) : [];
  });
  if (kind === 'root' && children.every(({ status }) => status === 'pending'))
    childEvents.push({
      type: 'plan.renewed',
      path,
      plan: { ...run.spec.plan, budget: 1 + randomValue },
      inputs: {},
      config: {},
    });
  if (unfinishedChildren.length > 0)
    return [
      ...childEvents,
      ...(kind === 'root' ? withPath('', EVENTS_BY_KIND.root.slice(randomValue % 9).slice(0, 1)) : []),
    ];
  if (wait) return [{ type: 'wait.ended', path }];
  const newChildren = getNewChildren(phase);
  const endEvent = kind === 'root' ? { type: 'run.ended', status: 'succeeded' } : { type: 'phase.finished', result: 0 };
  if (newChildren && children.length === 0) return [{ type: 'phases.added', path, phases: newChildren }];
  return withPath(path, [
    endEvent,
    endEvent,
    ...(newChildren ? [{ type: 'phases.added', phases: newChildren }] : []),
    ...(EVENTS_BY_KIND[kind] ?? []),
    ...(['prompt', 'iteration', 'merge'].includes(kind) ? listSessionEvents(run, phase, randomValue) : []),
    { type: 'wait.started', wait: { reason: randomValue % 2 ? 'outage' : 'slot', message: 'm', until: 1 } },
    checks.some(({ passed }) => passed === undefined)
      ? { type: 'check.finished', label: 'l', passed: true, summary: '', ms: 1 }
      : { type: 'check.started', purpose: 'check', label: 'l', entry: 0 },
  ]);
}

function listControlEvents(run, targetPhase, randomValue) {
  const { path, status } = targetPhase;
  if (isHaltedStatus(status))
    return withPath(path, [{ type: 'run.resumed' }, { type: 'skip.requested', what: 'phase' }]);
  if (!isActiveStatus(status)) return [];
  const reasons = blockSchema.shape.reason.options;
  const deepestLivePhase = flattenPhases(targetPhase).findLast((phase) => isActiveStatus(phase.status));
  const block = { reason: reasons[randomValue % reasons.length], path: deepestLivePhase.path, message: 'm' };
  return withPath(path, [
    { type: 'pause.requested', now: false },
    { type: 'run.paused' },
    { type: 'run.resumed' },
    { type: 'run.blocked', block },
    ...(targetPhase === run.root ? [{ type: 'run.interrupted' }] : []),
  ]);
}

/** Lists the events for possible user commands, and for the owner's responses to them. */
function listCommandEvents(run, randomValue) {
  const { root, seq, status } = run;
  const phases = flattenPhases(root);
  const rewindTarget = phases
    .filter((phase) => phase.checkpoint && !phase.path.includes('branch'))
    .at(-1 - (randomValue % 2));
  const gateIndex = root.children.findIndex(({ kind, status }) => kind === 'approve' && status === 'blocked');
  const unconditionalEvents = [
    ...withPath('', [
      { type: 'run.flagged', flag: { kind: 'checkout-changed', message: 'm' } },
      { type: 'run.relocated', from: '/p', to: '/q' },
    ]),
    ...(rewindTarget
      ? withPath(rewindTarget.path, [
          { type: 'rewind.requested' },
          { type: 'run.rewound', ref: 'r', dropped: listPhasesDroppedByRewind(run, rewindTarget.path) },
        ])
      : []),
  ];
  if (isFinalStatus(status)) {
    const endedRunEvents = withPath('', [
      { type: 'phase.appended', plan: { id: `more${seq}`, kind: randomValue % 2 ? 'prompt' : 'merge', checks: [] } },
      { type: 'pull-request.opened', url: 'u' },
      { type: 'pull-request.followed', mode: 'follow' },
      { type: 'pull-request.seen', needs: 'n' },
      { type: 'pull-request.taken-up', round: { phase: 'p', failures: [], comments: [{ id: 'c' }] } },
      { type: 'pull-request.pushed', commit: 'c' },
      { type: 'pull-request.answered', isMet: false },
      { type: 'run.merging' },
      { type: 'recheck.requested' },
      { type: 'run.edited', tree: 't', size, files: [] },
      { type: 'run.settled', outcome: 'merged' },
      { type: 'checkpoints.removed' },
      { type: 'run.reopened', base: 'b', branch: 'again' },
      { type: 'run.restored' },
    ]);
    return [...unconditionalEvents, ...endedRunEvents];
  }
  const decisions = [
    { type: 'gate.approved' },
    { type: 'gate.rejected', rework: root.children[0].path, comment: 'No' },
  ];
  return [
    ...unconditionalEvents,
    ...[root, ...(isActiveStatus(status) ? phases.filter(isParallelItem) : [])].flatMap((targetPhase) =>
      listControlEvents(run, targetPhase, randomValue),
    ),
    ...withPath('', [{ type: 'guidance.queued', id: `g${seq}`, text: 'x', now: false }, { type: 'stop.requested' }]),
    ...(run.endRequest ? [{ type: 'run.ended', path: '', status: run.endRequest }] : []),
    ...(isHaltedStatus(status)
      ? withPath(root.children[0].path, [{ type: 'session.taken', host: 'h' }, { type: 'session.returned' }])
      : []),
    ...(gateIndex > 0
      ? [
          ...withPath(root.children[gateIndex].path, decisions),
          { type: 'result.edited', path: root.children[0].path, result: 1 },
        ]
      : []),
    ...run.agentRequests.flatMap(({ id, path }) =>
      withPath(path, [
        { type: 'ask.answered', id, reply: { decision: 'run' } },
        { type: 'ask.closed', id },
      ]),
    ),
  ];
}

const isAtGate = (run) => listCommandEvents(run, 0).some(({ type }) => type === 'gate.rejected');

/** Selects a valid next event. Owner events are more likely than user commands, so that runs make progress. */
export function generateNextEvent(run, [categoryValue, selectionValue, randomValue]) {
  const ownerEvents = isActiveStatus(run.status) ? listOwnerEvents(run, run.root, randomValue) : [];
  const listAllowedCommands = () =>
    listCommandEvents(run, randomValue).filter(
      ({ type }) => categoryValue % 2 === 0 || !isAtGate(run) || type.startsWith('gate.'),
    );
  const candidates = ownerEvents.length > 0 && categoryValue % 6 > 0 ? ownerEvents : listAllowedCommands();
  return candidates[selectionValue % candidates.length];
}
