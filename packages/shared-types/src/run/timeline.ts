import { z } from 'zod';
import { getBlockHeadline } from './blocks.ts';
import type { RunEvent } from './events.ts';
import { isWithinPhase } from './tree.ts';

const MAX_SAMPLES = 600;

const spanSchema = z.object({
  path: z.string(),
  kind: z.enum(['phase', 'attempt', 'check', 'wait']),
  label: z.string(),
  from: z.number(),
  to: z.number().optional().describe('Absent while the span is in progress'),
  failed: z.boolean().optional(),
  costUsd: z.number(),
});
export type TimelineSpan = z.infer<typeof spanSchema>;

export const timelineSchema = z.object({
  spans: z.array(spanSchema),
  readings: z.array(
    z.object({
      at: z.number(),
      costUsd: z.number().describe('Of the whole run so far'),
      contextTokens: z.number(),
      contextWindow: z.number().optional().describe('Known once a session of that model has ended'),
    }),
  ),
});
export type Timeline = z.infer<typeof timelineSchema>;

type UsageSample = Timeline['readings'][number] & { model: string };

/** Converts `events` to time spans, with the cost and the context size after each reply. */
export function buildTimeline(events: Iterable<RunEvent>): Timeline {
  const spans: TimelineSpan[] = [];
  const openSpans = new Set<TimelineSpan>();
  const samples: UsageSample[] = [];
  const contextWindowsByModel = new Map<string, number>();
  const attemptCounts = new Map<string, number>();
  let costUsd = 0;

  for (const event of events) {
    const { path, at } = event;
    const startSpan = (kind: TimelineSpan['kind'], label: string) => {
      const span = { path, kind, label, from: at, costUsd: 0 };
      spans.push(span);
      openSpans.add(span);
    };
    const endSpans = (predicate: (span: TimelineSpan) => boolean, failed?: boolean) => {
      for (const span of openSpans)
        if (predicate(span) && openSpans.delete(span)) Object.assign(span, { to: at, failed });
    };
    const matchKindAtPath = (kind: TimelineSpan['kind']) => (span: TimelineSpan) =>
      span.kind === kind && span.path === path;
    const isWithinEventPath = (span: TimelineSpan) => isWithinPhase(span.path, path);
    const startHaltSpan = (label: string) => {
      endSpans((span) => isWithinEventPath(span) && (span.kind === 'check' || span.kind === 'wait'));
      startSpan('wait', label);
    };

    switch (event.type) {
      case 'phase.started':
        attemptCounts.delete(path);
        startSpan('phase', path);
        break;
      case 'attempt.started':
        // A phase that was rejected, or rewound to an attempt, resumes without a `phase.started` event.
        if (path !== '' && !openSpans.values().some(matchKindAtPath('phase'))) startSpan('phase', path);
        attemptCounts.set(path, (attemptCounts.get(path) ?? 0) + 1);
        startSpan('attempt', `Attempt ${attemptCounts.get(path)}`);
        break;
      case 'attempt.ended':
        endSpans(matchKindAtPath('attempt'), event.failure !== undefined);
        break;
      case 'check.started':
        startSpan('check', event.label);
        break;
      case 'check.finished':
        endSpans(matchKindAtPath('check'), !event.passed);
        break;
      case 'wait.started':
        endSpans(matchKindAtPath('wait'));
        startSpan('wait', event.wait.message);
        break;
      case 'wait.ended':
        endSpans(matchKindAtPath('wait'));
        break;
      case 'run.paused':
        startHaltSpan('Paused');
        break;
      case 'run.interrupted':
        startHaltSpan('Interrupted');
        break;
      case 'run.blocked':
        startHaltSpan(getBlockHeadline(event.block));
        break;
      case 'run.resumed':
        endSpans((span) => span.kind === 'wait' && (isWithinEventPath(span) || isWithinPhase(path, span.path)));
        break;
      case 'phase.finished':
        if (event.skippedBy === 'condition' && spans.at(-1)?.path === path) spans.pop();
        endSpans(isWithinEventPath, event.failed);
        break;
      case 'run.ended':
        endSpans(isWithinEventPath, event.status !== 'succeeded');
        break;
      case 'run.rewound':
        attemptCounts.set(path, (event.attempt ?? 1) - 1);
        endSpans(() => true);
        break;
      case 'gate.rejected':
        endSpans(isWithinEventPath);
        break;
      case 'session.spent': {
        const { usage, model, contextTokens, contextWindow } = event;
        for (const span of openSpans) {
          if (span.kind === 'phase' ? isWithinPhase(path, span.path) : matchKindAtPath('attempt')(span))
            span.costUsd += usage.costUsd;
        }
        costUsd += usage.costUsd;
        if (contextWindow) contextWindowsByModel.set(model, contextWindow);
        if (usage.costUsd > 0 || usage.inputTokens > 0) samples.push({ at, costUsd, contextTokens, model });
        break;
      }
      default:
    }
  }
  return {
    spans,
    readings: downsampleUsage(samples).map(({ model, ...sample }) => ({
      ...sample,
      contextWindow: contextWindowsByModel.get(model),
    })),
  };
}

/** Downsamples `samples`, keeping the one with the largest context in each bucket, and the last one. */
function downsampleUsage(samples: UsageSample[]): UsageSample[] {
  const bucketSize = Math.ceil(samples.length / MAX_SAMPLES);
  const buckets = Map.groupBy(samples, (_, index) =>
    index === samples.length - 1 ? -1 : Math.floor(index / bucketSize),
  );
  return [...buckets.values()].map((bucket) =>
    bucket.reduce((largest, sample) => (sample.contextTokens < largest.contextTokens ? largest : sample)),
  );
}
