import type { AgentRegistry } from '../agents/registry.ts';
import type { Clock } from '../common/clock.ts';
import type { WorkerPool } from '../context/context.ts';
import type { GitHubClient } from '../github/types.ts';
import type { Storage } from '../journal/storage.ts';
import type { CredentialSocket } from '../processes/credential-socket.ts';
import type { Supervisor } from '../processes/supervisor.ts';
import type { AttachmentStore } from '../workspace/attachments.ts';
import type { SetupCache } from '../workspace/setup-cache.ts';

/** The dependencies that one engine shares among its runs. Phases receive a `Context` instead. */
export interface Services extends Storage {
  dataDirectory: string;
  /** The root directory for new worktrees. Those of older runs may be in `dataDirectory`. */
  workDirectory: string;
  cache: SetupCache;
  attachments: AttachmentStore;
  /** Prevents system sleep until the result is disposed. */
  preventSleep(): Disposable;
  resources: string;
  hostId: string;
  /** The host's environment. Commands inherit `getCommandEnvironment` of it. */
  env: NodeJS.ProcessEnv;
  credentialSocket: CredentialSocket;
  /** Whether a user is present to answer an agent's questions. */
  attended: boolean;
  clock: Clock;
  agents: AgentRegistry;
  getGitHubClient(project: string): GitHubClient;
  workerPool: WorkerPool;
  /** The Reins version. A worker must run the same version. */
  version: string;
  supervisor: Supervisor;
  /** Aborted when the engine begins to close. */
  shutdownSignal: AbortSignal;
  /** Reports an error that can't be journaled because the journal is not writable. */
  onStorageError(message: string): void;
}
