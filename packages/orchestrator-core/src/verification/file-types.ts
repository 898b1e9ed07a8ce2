import { posix } from 'node:path';
import { createPathMatcher } from '../git/untracked.ts';

/** Classifies files by their paths. */

const SOURCE_FILE_PATTERN =
  /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|rb|php|java|kt|scala|cs|swift|c|cc|cpp|h|hpp|exs?|lua|dart|sh|bash|bats)$/;

export const isSourceFile = (file: string) => SOURCE_FILE_PATTERN.test(file);

const hasTestName = createPathMatcher([
  '**/{test,tests}.*',
  '**/*[._-]{test,tests,spec,cy}.*',
  '**/test[_-]*.*',
  '**/*{Test,Tests}.{java,kt,cs,swift,php}',
]);
const isInSpecDirectory = createPathMatcher(['**/{spec,e2e}/**']);
const isTestData = createPathMatcher(['**/{test,tests,__tests__,__snapshots__,__mocks__,testdata}/**', '**/*.snap']);

/** Matches files that a test runner loads implicitly, and that can affect the tests in other files. */
export const isTestHook = createPathMatcher(['**/{conftest,sitecustomize}.py', '**/__mocks__/**']);

export const hasTestFileName = (file: string) => isSourceFile(file) && hasTestName(posix.basename(file));

/** Matches tests and their helpers, fixtures and snapshots. */
export const isTestFile = (file: string) =>
  hasTestFileName(file) || isTestData(file) || isTestHook(file) || (isSourceFile(file) && isInSpecDirectory(file));

/** Matches manifests and lockfiles that declare a project's dependencies. */
export const isPackageManifest = createPathMatcher([
  '**/{package.json,package-lock.json,npm-shrinkwrap.json,yarn.lock,pnpm-*.yaml,bun.lock,bun.lockb}',
  '**/{pyproject.toml,setup.py,setup.cfg,requirements*.txt,Pipfile,Pipfile.lock,poetry.lock,uv.lock}',
  '**/{go.mod,go.sum,Cargo.toml,Cargo.lock,Gemfile,Gemfile.lock,composer.json,composer.lock}',
]);

export const getFileStem = (file: string) => posix.basename(file).replace(/(?<=.)\.[^.]*$/, '');

export const isBlankOrComment = (line: string) => /^\s*(\/\/(?!go:)|\/\*|\*(\/| |$)|#(?![[!a-z])|$)/.test(line);

export const isImportLine = (line: string) =>
  /^\s*(import|from|use|#include)\b|\brequire\(|\bfrom +["']|^\s*"[\w./-]+"$/.test(line);
