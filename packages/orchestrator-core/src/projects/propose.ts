import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectSetup } from '@reins/shared-types';
import { findRepository } from '../git/repository.ts';
import { listUntrackedMatches } from '../git/untracked.ts';
import {
  compactCommands,
  createManifestReader,
  isWindows,
  type ManifestReader,
  PORT_VARIABLE,
  type StackDetector,
} from './manifests.ts';
import { detectNodeStack } from './node.ts';
import { detectPythonStack } from './python.ts';

const LOCAL_FILE_PATTERNS = [
  '{,*/,*/*/}.env{,.*}',
  '{.npmrc,.dev.vars,local.properties}',
  'config/{master.key,database.yml,credentials/*.key}',
];

/** The project script `name` may lack the executable bit in a checkout made on Windows. */
function getScriptCommand({ directory, hasFile }: ManifestReader, name: string, interpreter = 'sh') {
  if (!hasFile(name)) return undefined;
  if (isWindows) return interpreter === 'sh' ? name : `${interpreter} ${name}`;
  if ((statSync(join(directory, name)).mode & 0o100) === 0) return `${interpreter} ${name}`;
  return name.includes('/') ? name : `./${name}`;
}

const detectCargoStack: StackDetector = ({ hasFile, readText }) =>
  hasFile('Cargo.toml')
    ? { check: [`cargo test${/^\[workspace[.\]]/m.test(readText('Cargo.toml')) ? ' --workspace' : ''}`] }
    : undefined;

const detectGoStack: StackDetector = ({ hasFile, readText }) => {
  const useDirectives = [...readText('go.work').matchAll(/^[ \t]*(?:use[ \t]+)?(\.[\w./-]*)[ \t]*(?:\/\/.*)?\r?$/gm)];
  const packages =
    useDirectives.map(([, directory = '']) => `${directory.replace(/\/$/, '')}/...`).join(' ') ||
    (hasFile('go.mod') && './...');
  return packages ? { check: [`go vet ${packages}`, `go test ${packages}`] } : undefined;
};

const detectJavaStack: StackDetector = (project) => {
  const gradleCommand =
    getScriptCommand(project, 'gradlew') ?? (project.glob('{build,settings}.gradle{,.kts}').length > 0 && 'gradle');
  if (project.hasFile('pom.xml')) return { check: [`${getScriptCommand(project, 'mvnw') ?? 'mvn'} -B verify`] };
  // A Gradle daemon would be shared between runs, and killed with the check that started it.
  return gradleCommand ? { check: [`${gradleCommand} check --no-daemon`] } : undefined;
};

const detectRubyStack: StackDetector = (project) => {
  const { hasFile, readText } = project;
  if (!hasFile('Gemfile') && !hasFile('Gemfile.lock')) return undefined;
  const railsCommand =
    hasFile('config/application.rb') && (getScriptCommand(project, 'bin/rails', 'ruby') ?? 'bundle exec rails');
  const gemfileText = readText('Gemfile') + readText('Gemfile.lock');
  const rspecCommand = hasFile('spec') && (hasFile('.rspec') || gemfileText.includes('rspec')) && 'bundle exec rspec';
  if (!railsCommand)
    return {
      setup: ['bundle install'],
      check: compactCommands(hasFile('Rakefile') ? 'bundle exec rake' : rspecCommand),
    };
  return {
    setup: compactCommands(
      'bundle install',
      (hasFile('db/schema.rb') || hasFile('db/structure.sql')) && `${railsCommand} db:test:prepare`,
    ),
    check: compactCommands(
      hasFile('.rubocop.yml') && gemfileText.includes('rubocop') && 'bundle exec rubocop',
      rspecCommand || `${railsCommand} test`,
    ),
    preview: `${railsCommand} server -p ${PORT_VARIABLE}`,
  };
};

/** Infers the setup, checks and preview command from the project's manifests. */
export function proposeCommands(directory: string, root = directory): Omit<ProjectSetup, 'copy'> {
  const project = createManifestReader(directory);
  const stacks = [
    detectNodeStack,
    detectPythonStack,
    detectCargoStack,
    detectGoStack,
    detectJavaStack,
    detectRubyStack,
  ].flatMap((detectStack) => detectStack(project, createManifestReader(root)) ?? []);
  const checks = stacks.flatMap((stack) => stack.check ?? []);
  const makeTarget = ['test', 'check'].find((name) =>
    new RegExp(`^${name} *:(?!=)`, 'm').test(project.readText('Makefile')),
  );
  return {
    setup: stacks.flatMap((stack) => stack.setup ?? []),
    check: checks.length > 0 ? checks : compactCommands(makeTarget && `make ${makeTarget}`),
    preview: stacks.findLast(({ preview }) => preview)?.preview ?? '',
  };
}

/** Proposes the complete project setup for the user to confirm. */
export async function proposeProjectSetup(project: string): Promise<ProjectSetup> {
  const localFiles = await listUntrackedMatches(project, LOCAL_FILE_PATTERNS);
  // A virtual environment is often a directory named .env.
  const copiedFiles = localFiles.filter((file) => !/(^|\/)\.(env|venv)[^/]*\//.test(file));
  return { ...proposeCommands(project, await findRepository(project)), copy: copiedFiles };
}
