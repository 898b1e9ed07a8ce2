import { countOccurrences } from '../script.ts';
import { getAgentName, getAgentPhasePath } from './workflow.ts';

const REPLY_COST_USD = 0.1;
/** The judge's model costs twice as much. */
const getRequestCost = (request) => (getAgentName(request) === 'judge' ? 2 : 1) * REPLY_COST_USD;

const sumAmounts = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const flattenPhases = ({ phases }) => phases.flatMap((phase) => [phase, ...flattenPhases(phase)]);

/**
 * Records each invariant that `run` violates in `stats`. `maxAbortedSessions` is the number of sessions that the kills
 * can have aborted.
 */
export function auditChaosRun(fixture, run, events, maxAbortedSessions, stats) {
  const reportFailure = (text) => stats.errorMessages.push(`${run.id}: ${text}`);
  const requestsByPath = Map.groupBy(fixture.requests, (request) => getAgentPhasePath(getAgentName(request)));
  for (const { id, path, attempts } of flattenPhases(run)) {
    const finishEvents = events.filter((event) => event.type === 'phase.finished' && event.path === path);
    const commandTimes = path === id ? fixture.read(id, fixture.base)?.trim().split('\n').map(Number) : undefined;
    const activityTimes = requestsByPath.get(path)?.map(({ at }) => at) ?? commandTimes ?? [];
    if (finishEvents.length !== 1 || activityTimes.some((timestamp) => timestamp > finishEvents[0].at))
      reportFailure(`${path} was repeated`);
    if (attempts > (id === 'alpha' ? 2 : 1)) reportFailure(`${path} took ${attempts} attempts`);
  }
  const paths = new Set(flattenPhases(run).map(({ path }) => path));
  for (const path of requestsByPath.keys())
    if (path !== 'resolver' && !paths.has(path)) reportFailure(`${path} is not a phase of the run`);
  const committedPaths = fixture
    .git('log', '--no-merges', '--format=%(trailers:key=Reins-Phase,valueonly)', run.branch)
    .split(/\n+/);
  for (const path of new Set(committedPaths))
    if (path && committedPaths.indexOf(path) !== committedPaths.lastIndexOf(path))
      reportFailure(`${path} was committed twice`);
  if (!run.checked) reportFailure(`the run is not checked: ${run.uncheckedBecause}`);
  if (run.exchanges.length !== 1) reportFailure(`it has ${run.exchanges.length} follow-ups`);

  const finalPrompts = [...requestsByPath.values()].map((requests) => requests.at(-1).promptText).join();
  for (const { text, status } of run.guidance) {
    const isDuplicated = fixture.requests.some(({ promptText }) => countOccurrences(promptText, text) > 1);
    // Guidance sent after the last session ended has the status `undelivered`.
    if (isDuplicated || finalPrompts.includes(text) !== (status === 'delivered'))
      reportFailure(
        `${text} is ${status}, but ${isDuplicated ? 'duplicated' : `received ${countOccurrences(finalPrompts, text)} times`}`,
      );
    stats.guidance[status]++;
  }

  const prices = fixture.requests.filter(({ served }) => served).map(getRequestCost);
  const [servedUsd, maxLostUsd] = [
    sumAmounts(prices),
    sumAmounts(prices.sort((a, b) => b - a).slice(0, maxAbortedSessions)),
  ];
  // A kill can lose a reply's cost, but never counts it twice. Claude Code also bills the few tokens of an aborted
  // stream.
  if (run.costUsd > servedUsd + 0.01 || run.costUsd < servedUsd - maxLostUsd - 0.01)
    reportFailure(`recorded $${run.costUsd} of $${servedUsd}, with ${maxAbortedSessions} sessions aborted`);
  stats.servedUsd += servedUsd;
  stats.recordedUsd += run.costUsd;
  if (fixture.listRunProcesses().length > 0) reportFailure('orphaned processes remain after the run');
}
