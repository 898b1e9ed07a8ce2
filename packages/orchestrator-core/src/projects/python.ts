import { parse } from 'smol-toml';
import { z } from 'zod';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { compactCommands, isWindows, type ManifestReader, PORT_VARIABLE, type StackDetector } from './manifests.ts';

const MARKER_FILES = [
  'pyproject.toml',
  'setup.py',
  'requirements.txt',
  'Pipfile',
  'pytest.ini',
  'uv.lock',
  'poetry.lock',
  'manage.py',
];

const dependencyGroupsSchema = z.record(z.string(), z.array(z.unknown())).catch({});
const pyprojectSchema = z.object({
  project: z.object({ 'optional-dependencies': dependencyGroupsSchema }).optional(),
  'dependency-groups': dependencyGroupsSchema,
  'build-system': z.unknown().optional(),
  tool: z.record(z.string(), z.unknown()).catch({}),
});
type Pyproject = z.infer<typeof pyprojectSchema>;

/** Finds the extra or dependency group that includes pytest. */
function findPytestGroup(groups: Record<string, unknown[]> = {}): string | undefined {
  const groupsWithPytest = Object.keys(groups).filter(
    (name) => /^[\w.-]+$/.test(name) && /"pytest/.test(JSON.stringify(groups[name])),
  );
  return ['dev', 'test', 'tests', 'testing'].find((name) => groupsWithPytest.includes(name)) ?? groupsWithPytest[0];
}

/** Returns the commands that install the project's packages, and the `prefix` for running their executables. */
function detectEnvironment({ hasFile, glob }: ManifestReader, pyproject?: Pyproject) {
  const group = findPytestGroup(pyproject?.['dependency-groups']);
  const extra = group ? undefined : findPytestGroup(pyproject?.project?.['optional-dependencies']);
  if (hasFile('uv.lock') || pyproject?.tool.uv) {
    const syncOptions = compactCommands(
      group && group !== 'dev' && ` --group ${group}`,
      extra && ` --extra ${extra}`,
    ).join('');
    return { setup: [`uv sync${hasFile('uv.lock') ? ' --frozen' : ''}${syncOptions}`], prefix: 'uv run --no-sync ' };
  }
  if (hasFile('poetry.lock') || pyproject?.tool.poetry) return { setup: ['poetry install'], prefix: 'poetry run ' };
  if (hasFile('pdm.lock')) return { setup: ['pdm install'], prefix: 'pdm run ' };
  if (hasFile('Pipfile')) return { setup: ['pipenv install --dev'], prefix: 'pipenv run ' };

  const prefix = isWindows ? '.venv\\Scripts\\' : '.venv/bin/';
  const requirementsFiles = glob('{requirements,{dev,test}[-_]requirements,requirements{-,_,/}{dev,test,tests}}.txt');
  const isPackage = hasFile('setup.py') || pyproject?.project || pyproject?.['build-system'];
  const installArgs = compactCommands(
    Boolean(isPackage) && (extra ? `-e ".[${extra}]"` : '-e .'),
    group && `--group ${group}`,
    ...requirementsFiles.map((file) => `-r ${file}`),
  );
  if (installArgs.length === 0) return { setup: [], prefix: '' };
  const venvCommand = `${isWindows ? 'python' : 'python3'} -m venv${group ? ' --upgrade-deps' : ''} .venv`;
  return { setup: [venvCommand, `${prefix}pip install ${installArgs.join(' ')}`], prefix, requirementsFiles };
}

export const detectPythonStack: StackDetector = (project) => {
  const { hasFile, glob, readText } = project;
  if (!MARKER_FILES.some(hasFile)) return undefined;
  const pyproject = tryOrUndefined(() => pyprojectSchema.parse(parse(readText('pyproject.toml'))));
  const { setup, prefix, requirementsFiles = [] } = detectEnvironment(project, pyproject);
  const dependencyText = ['pyproject.toml', 'uv.lock', 'poetry.lock', 'Pipfile', ...requirementsFiles]
    .map(readText)
    .join('\n');
  const hasPytest = /(^|["'])pytest(?![\w.])/m.test(dependencyText);
  const [firstTestFile] = glob('{,test/,tests/,test/*/,tests/*/}{test_*,*_test}.py');
  const testSource = firstTestFile ? readText(firstTestFile) : '';
  const isUnittest = /\bunittest\b/.test(testSource) && !/\bpytest\b/.test(testSource);
  const interpreter = prefix || isWindows ? `${prefix}python` : 'python3';
  const djangoCommand = hasFile('manage.py') ? `${interpreter} manage.py` : undefined;

  function detectTestCommands(): { setup?: string[]; check: string[] } {
    if (hasPytest) return { check: [`${prefix}pytest`] };
    if (djangoCommand) return { check: [`${djangoCommand} test`] };
    const testDirectory = /^tests?(?=\/)/.exec(firstTestFile ?? '')?.[0];
    const lacksInitFile = testDirectory && !hasFile(`${testDirectory}/__init__.py`);
    if (isUnittest && !hasFile('pytest.ini'))
      return { check: [`${interpreter} -m unittest discover${lacksInitFile ? ` -s ${testDirectory}` : ''}`] };
    if (!firstTestFile && !hasFile('pytest.ini')) return { check: [] };
    // The tests need pytest, which the project doesn't declare.
    if (prefix.startsWith('uv')) return { check: [`${prefix}--with pytest pytest`] };
    return {
      setup: compactCommands(prefix.startsWith('.venv') && `${prefix}pip install pytest`),
      check: [`${prefix}pytest`],
    };
  }
  const { setup: testSetup = [], check } = detectTestCommands();
  return {
    setup: [...setup, ...testSetup],
    check,
    preview: djangoCommand && `${djangoCommand} runserver ${PORT_VARIABLE}`,
  };
};
