import { readFileSync } from 'node:fs';

export const getPercentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];

export const getMedian = (values) => getPercentile(values, 0.5);

/** Resolves to the duration of `operation` in milliseconds. */
export async function measureDuration(operation) {
  const startedAt = performance.now();
  await operation();
  return performance.now() - startedAt;
}

/**
 * Takes `sampleCount` samples from each of `samplers`, interleaved, so that a change in machine speed affects all
 * equally.
 */
export async function sampleInterleaved(sampleCount, ...samplers) {
  const samples = samplers.map(() => []);
  for (let sampleIndex = 0; sampleIndex < sampleCount; sampleIndex++) {
    for (const [index, sampler] of samplers.entries()) samples[index].push(await sampler(sampleIndex));
  }
  return samples;
}

/** Reads a memory `field` of process `pid`: `VmRSS` is the current resident size, and `VmHWM` the peak. */
export const readMemoryMb = (pid, field) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;

/** Reads the CPU time of process `pid`, excluding its children. */
export function readCpuMs(pid) {
  const [userTicks, systemTicks] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')
    .at(-1)
    .split(' ')
    .slice(11, 13);
  return (Number(userTicks) + Number(systemTicks)) * 10;
}

const formatDuration = (durationMs) =>
  durationMs >= 2000 ? `${(durationMs / 1000).toFixed(1)} s` : `${Math.round(durationMs)} ms`;

/** Creates a table row. A row without `maxRatio` is informational and has no target. */
export const createRatioRow = (label, reinsMs, baselineMs, maxRatio) => ({
  work: label,
  reins: formatDuration(reinsMs),
  baseline: formatDuration(baselineMs),
  result: `${(reinsMs / baselineMs).toFixed(2)}×`,
  ...(maxRatio && { target: `at most ${maxRatio}×`, met: reinsMs / baselineMs <= maxRatio }),
});

export const createDifferenceRow = (label, reinsMs, baselineMs, maxDifferenceMs) => ({
  work: label,
  reins: formatDuration(reinsMs),
  baseline: formatDuration(baselineMs),
  result: `${reinsMs < baselineMs ? '−' : '+'}${formatDuration(Math.abs(reinsMs - baselineMs))}`,
  ...(maxDifferenceMs && {
    target: `within ${formatDuration(maxDifferenceMs)}`,
    met: reinsMs - baselineMs <= maxDifferenceMs,
  }),
});

export const createAmountRow = (label, amount, unit, limit) => ({
  work: label,
  reins: `${Math.round(amount)} ${unit}`,
  ...(limit && { target: `under ${limit} ${unit}`, met: amount < limit }),
});
