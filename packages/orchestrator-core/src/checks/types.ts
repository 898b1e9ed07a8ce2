import type { ProcessScope } from '../processes/supervisor.ts';

export interface CheckOutcome {
  passed: boolean;
  summary: string;
  /** The artifact names of the screenshots of the pages that failed. */
  failedScreenshots?: string[];
}

export interface ExecuteOptions {
  scope: ProcessScope;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Aborted when the outcome is no longer needed. */
  signal: AbortSignal;
  print(text: string): void;
}
