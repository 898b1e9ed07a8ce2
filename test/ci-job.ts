import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';
import { REPOSITORY_ROOT, writeFiles } from './fixture.ts';

/** The code blocks of docs/ci.md, by language. */
export const documentedCodeBlocks = Object.fromEntries(
  [...readFileSync(join(REPOSITORY_ROOT, 'docs/ci.md'), 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(
    ([, ...block]) => block,
  ),
);

/**
 * Runs the documented job's shell steps in the project of `fixture`, as GitHub Actions does. `context` provides the
 * values of `${{ }}` expressions.
 */
export function createJobRunner(fixture, context) {
  const tempDirectory = join(fixture.base, 'runner');
  mkdirSync(tempDirectory);
  writeFiles(tempDirectory, { variables: '', summary: '' });
  const values = { 'runner.temp': tempDirectory, 'secrets.ANTHROPIC_API_KEY': 'dummy', ...context };
  const expandExpressions = (text) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => values[name]);
  const { steps } = parse(documentedCodeBlocks.yaml).jobs.build;

  function runStep(name, inheritedEnv) {
    const { run, env = {} } = steps.find((jobStep) => jobStep.name === name);
    const exportedVariables = fixture.read('variables', tempDirectory).matchAll(/^(\w+)=(.*)$/gm);
    return execa('bash', ['-e', '-c', run], {
      cwd: fixture.project,
      extendEnv: false,
      reject: false,
      stdin: 'ignore',
      env: {
        ...inheritedEnv,
        ...Object.fromEntries([...exportedVariables].map(([, ...pair]) => pair)),
        ...Object.fromEntries(Object.entries(env).map(([key, value]) => [key, expandExpressions(value)])),
        RUNNER_TEMP: tempDirectory,
        GITHUB_ENV: join(tempDirectory, 'variables'),
        GITHUB_STEP_SUMMARY: join(tempDirectory, 'summary'),
      },
    });
  }

  return {
    runStep,
    /** The names of the shell steps that run after a failure. */
    alwaysStepNames: steps.filter((jobStep) => jobStep.run && jobStep.if === 'always()').map(({ name }) => name),
    summary: () => fixture.read('summary', tempDirectory),
    artifactPath: expandExpressions(
      steps.find((jobStep) => jobStep.uses?.includes('upload-artifact') && jobStep.if === 'always()').with.path,
    ),
  };
}
