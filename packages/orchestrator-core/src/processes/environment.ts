import { withoutGitRules } from './git-rules.ts';

/**
 * Matches variables that describe Reins' parent process and would misconfigure its children: an enclosing Claude Code
 * session, a git hook, or Electron's Node mode.
 */
const PARENT_CONTEXT_PATTERN =
  /^(CLAUDECODE|CLAUDE_(PID|EFFORT|PROJECT_DIR|ENV_FILE|AGENT_SDK_VERSION)|CLAUDE_CODE_(API_KEY_FILE_DESCRIPTOR|ENTRYPOINT|SESSION_\w+|CHILD_SESSION|SSE_PORT|EXECPATH|MESSAGING_\w+)|GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)|ELECTRON_RUN_AS_NODE|REINS_PUSH_GUARD)$/;

/** A worker's token, and the credentials that Temporal's client reads from the environment. */
export const REINS_SECRET_PATTERN =
  /^(REINS_TOKEN|TEMPORAL_(API_KEY|CODEC_AUTH|TLS_CLIENT_KEY_(DATA|PATH)|GRPC_META_\w+))$/i;

const filterEnv = (env: NodeJS.ProcessEnv, isIncluded: (name: string, value?: string) => unknown): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name, value]) => isIncluded(name, value)));

/** Omits the variables in `names`, which are upper case. Windows ignores the case of a variable's name. */
export const omitVariables = (env: NodeJS.ProcessEnv, names: string[]) =>
  filterEnv(env, (name) => !names.includes(name.toUpperCase()));

/** Picks the variables in `names`, which are upper case, if they are not empty. */
export const pickVariables = (env: NodeJS.ProcessEnv, names: string[]) =>
  filterEnv(env, (name, value) => value && names.includes(name.toUpperCase()));

export const omitReinsSecrets = (env: NodeJS.ProcessEnv) => filterEnv(env, (name) => !REINS_SECRET_PATTERN.test(name));
export const omitParentContext = (env: NodeJS.ProcessEnv) =>
  withoutGitRules(filterEnv(env, (name) => !PARENT_CONTEXT_PATTERN.test(name)));
