import type { ProcessOutcome } from '../agents/driver.ts';

const isQuotaExhausted = (outcome: ProcessOutcome) =>
  outcome.kind === 'usage-limit' || (outcome.kind === 'refused' && outcome.reason === 'credit');

/** Selects between a phase's primary and fallback agents. */
export class AgentSelector {
  currentAgent: string;
  readonly #primaryAgent: string;
  readonly #fallbackAgent: string;
  /** The outcome that made each agent unavailable. */
  readonly #unavailableAgents = new Map<string, ProcessOutcome>();

  /** `previousAgent` is the agent of the phase's existing session. */
  constructor(primaryAgent: string, fallbackAgent = primaryAgent, previousAgent?: string) {
    this.#primaryAgent = primaryAgent;
    this.#fallbackAgent = fallbackAgent;
    this.currentAgent = previousAgent === fallbackAgent ? fallbackAgent : primaryAgent;
  }

  /**
   * Returns the outcome to act on, or undefined if the other agent should be tried. If both are unavailable, the usage
   * limit that resets first takes precedence.
   */
  handleOutcome(outcome: ProcessOutcome): ProcessOutcome | undefined {
    const isFallback = this.currentAgent !== this.#primaryAgent;
    if (!isQuotaExhausted(outcome) && !(isFallback && outcome.kind === 'refused')) {
      this.#unavailableAgents.clear();
      return outcome;
    }
    this.#unavailableAgents.set(this.currentAgent, outcome);
    const otherAgent = isFallback ? this.#primaryAgent : this.#fallbackAgent;
    if (!this.#unavailableAgents.has(otherAgent)) {
      this.currentAgent = otherAgent;
      return undefined;
    }
    const getSortKey = (candidate: ProcessOutcome) =>
      candidate.kind === 'usage-limit' ? (candidate.until ?? Number.MAX_SAFE_INTEGER) : Number.MAX_VALUE;
    const [[name, earliestOutcome] = [this.currentAgent, outcome]] = [...this.#unavailableAgents].sort(
      ([, a], [, b]) => getSortKey(a) - getSortKey(b),
    );
    this.#unavailableAgents.clear();
    this.currentAgent = name;
    return earliestOutcome;
  }
}
