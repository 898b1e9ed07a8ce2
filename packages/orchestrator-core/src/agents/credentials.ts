import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { quoteShellArgument } from '@reins/shared-types';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { computeJsonDigest } from '../common/digest.ts';
import { readTextFile } from '../common/text-file.ts';
import { pickVariables } from '../processes/environment.ts';

/** The model credentials that an agent's process needs, and that the commands which it runs must not inherit. */
export interface WithheldCredentials {
  /** Includes variables that the host lacks, because a shell's startup files can export them. */
  names: string[];
  values: NodeJS.ProcessEnv;
  /** Writes a script that contains no secret to the data directory, and returns its path. */
  writeScript(source: string, fileName: string): string;
}

/** A host's environment, and the model credentials in it that a run's commands don't inherit. */
export interface HostEnvironment {
  variables: NodeJS.ProcessEnv;
  credentialNames: string[];
  home: string;
}

/** A shell command that sources `file` if it is readable. Empty without a `file`. */
export const getSourceCommand = (file?: string) =>
  file ? `[ ! -r ${quoteShellArgument(file)} ] || . ${quoteShellArgument(file)}` : '';

/** Returns the credentials of `host` that are absent from `commandEnv`, which has those that a phase's `env` names. */
export function getWithheldCredentials(host: HostEnvironment, commandEnv: NodeJS.ProcessEnv): WithheldCredentials {
  const names = host.credentialNames.filter((name) => commandEnv[name] === undefined);
  return {
    names,
    values: pickVariables(host.variables, names),
    writeScript(source, fileName) {
      const directory = join(host.home, 'scripts', computeJsonDigest(source));
      const file = join(directory, fileName);
      mkdirSync(directory, { recursive: true });
      if (readTextFile(file) !== source) writeFileAtomic(file, source, { flush: false, mode: 0o700 });
      return file;
    },
  };
}
