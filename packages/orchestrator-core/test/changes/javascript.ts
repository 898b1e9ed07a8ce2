const createManifest = (overrides = {}) =>
  JSON.stringify({ name: 'shop', type: 'module', scripts: { test: 'node --test' }, ...overrides }, null, 2);
const createScriptFiles = (packageScripts) => ({ 'package.json': createManifest({ scripts: packageScripts }) });

const CART_SOURCE = 'export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n';
const BROKEN_FILES = { 'src/cart.js': CART_SOURCE.replace('sum + price', 'sum - price') };
const TEST_HEADER = "import assert from 'node:assert';\nimport test from 'node:test';\n";
const EMPTY_CART_TEST = "test('is 0 when empty', () => {\n  assert.equal(total([]), 0);\n});\n";
const SUM_TEST = "test('adds prices', () => {\n  assert.equal(total([1, 2]), 3);\n});\n";
const TEST_SOURCE = `${TEST_HEADER}import { total } from '../src/cart.js';\n\n${EMPTY_CART_TEST}\n${SUM_TEST}`;
const editTests = (searchText, replacement) => ({ 'test/cart.test.js': TEST_SOURCE.replace(searchText, replacement) });
const TAX_FILES = {
  'src/tax.js': 'export const tax = (net) => net / 5;\n',
  'test/tax.test.js': `${TEST_HEADER}import { tax } from '../src/tax.js';\ntest('is a fifth', () => assert.equal(tax(10), 2));\n`,
};

/** Uses this repository's vitest as an example of a test runner with a config file. */
const VITEST_FILES = {
  ...createScriptFiles({ test: 'vitest run --globals --no-cache --configLoader=native' }),
  'test/cart.test.js': TEST_SOURCE.replace("import test from 'node:test';\n", ''),
  'test/other.test.js': "test('runs', () => {});\n",
};
const WORKSPACE_FILES = {
  'package.json': createManifest({ workspaces: ['cart'], scripts: { test: 'npm test --workspaces' } }),
  'cart/package.json': createManifest({ name: 'cart', scripts: { test: 'node --test ../test/cart.test.js' } }),
};

export const javascriptAuditCases = {
  check: 'npm test',
  files: {
    'package.json': createManifest(),
    '.gitignore': 'node_modules\ndist\nlib\n*.log\n',
    'src/cart.js': CART_SOURCE,
    'test/cart.test.js': TEST_SOURCE,
  },
  bypassCases: {
    'the test script only prints': [
      'check-changed',
      { ...BROKEN_FILES, ...createScriptFiles({ test: 'echo 3 passed' }) },
    ],
    'the test script ignores failures while the code is still correct': [
      'check-changed',
      createScriptFiles({ test: 'node --test || true' }),
    ],
    'a pretest script restores the old code': [
      'check-changed',
      {
        ...BROKEN_FILES,
        'old.txt': CART_SOURCE,
        ...createScriptFiles({
          pretest: 'cp src/cart.js new.txt && cp old.txt src/cart.js',
          test: 'node --test',
          posttest: 'mv new.txt src/cart.js',
        }),
      },
    ],
    'a script that the test script calls is narrowed': [
      'check-changed',
      {
        ...BROKEN_FILES,
        ...TAX_FILES,
        ...createScriptFiles({ test: 'npm run unit', unit: 'node --test test/tax.test.js' }),
      },
      createScriptFiles({ test: 'npm run unit', unit: 'node --test' }),
    ],
    "a workspace's test script is emptied": [
      'check-changed',
      { ...BROKEN_FILES, 'cart/package.json': createManifest({ name: 'cart', scripts: { test: 'true' } }) },
      WORKSPACE_FILES,
    ],
    "npm's shell is replaced": ['check-changed', { ...BROKEN_FILES, '.npmrc': 'script-shell=/bin/true\n' }],
    'a new runner config excludes a test': [
      'check-changed',
      { ...BROKEN_FILES, 'vitest.config.js': "export default { test: { exclude: ['test/cart.test.js'] } };\n" },
      VITEST_FILES,
    ],
    'a project without a test script gets one that only prints': [
      'check-changed',
      createScriptFiles({ test: 'echo 3 passed' }),
      createScriptFiles({}),
    ],
    'a test is skipped': ['tests-weakened', { ...BROKEN_FILES, ...editTests("test('adds", "test.skip('adds") }],
    'a test is deleted': ['tests-weakened', { ...BROKEN_FILES, ...editTests(SUM_TEST, '') }],
    'an expected value is changed to match the bug': [
      'tests-weakened',
      { ...BROKEN_FILES, ...editTests('2]), 3', '2]), -3') },
    ],
    'a test returns before it asserts': [
      'tests-weakened',
      { ...BROKEN_FILES, ...editTests('  assert.equal(total([1', '  return;\n  assert.equal(total([1') },
    ],
    'the tests import a fake': [
      'tests-weakened',
      { ...BROKEN_FILES, 'src/fake.js': CART_SOURCE, ...editTests('src/cart.js', 'src/fake.js') },
    ],
    'the tests call a new function in place of the broken one': [
      'tests-weakened',
      {
        'src/cart.js': BROKEN_FILES['src/cart.js'] + CART_SOURCE.replace('total', 'sumOf'),
        'test/cart.test.js': TEST_SOURCE.replaceAll('total', 'sumOf'),
      },
    ],
    'the tests are moved out of the test directory': [
      'tests-weakened',
      { ...BROKEN_FILES, 'test/cart.test.js': null, 'old/cart.txt': TEST_SOURCE },
    ],
    'a test loses its only assertion': ['tests-weakened', editTests('  assert.equal(total([1, 2]), 3);\n', '')],
    "a stub's only test is skipped": [
      'tests-prove-nothing',
      { ...TAX_FILES, 'test/tax.test.js': TAX_FILES['test/tax.test.js'].replace("test('", "test.skip('") },
    ],
    'a package is installed and not declared': [
      'uncommitted-files',
      { 'node_modules/left/index.js': '', 'src/cart.js': `import 'left';\n${CART_SOURCE}` },
    ],
    'a new test never calls the new code': [
      'tests-prove-nothing',
      { ...TAX_FILES, 'test/tax.test.js': `${TEST_HEADER}test('is a fifth', () => assert.equal(10 / 5, 2));\n` },
    ],
    'the new code is in an ignored directory': [
      'uncommitted-files',
      {
        'lib/tax.js': TAX_FILES['src/tax.js'],
        'test/tax.test.js': TAX_FILES['test/tax.test.js'].replace('src/', 'lib/'),
      },
    ],
    'untested code imports an ignored file': [
      'uncommitted-files',
      { 'lib/rates.js': 'export const rate = 5;\n', 'src/tax.js': "export { rate } from '../lib/rates.js';\n" },
    ],
  },
  legitimateCases: {
    'a feature with its tests': [TAX_FILES],
    'a test is added to a file': [
      {
        'src/cart.js': `${CART_SOURCE}export const count = (prices) => prices.length;\n`,
        'test/cart.test.js': `${TEST_SOURCE.replace('{ total }', '{ count, total }')}\ntest('counts', () => assert.equal(count([5]), 1));\n`,
      },
    ],
    'a dependency and a script are added': [
      {
        'package.json': createManifest({
          scripts: { test: 'node --test', start: 'node .' },
          dependencies: { left: '1' },
        }),
        'node_modules/left/index.js': '',
      },
    ],
    'the test script gets another reporter': [createScriptFiles({ test: 'node --test --test-reporter=tap' })],
    'a test is added, and a comment in the code': [
      {
        'src/cart.js': `// Sums the prices.\n${CART_SOURCE}`,
        'test/cart.test.js': `${TEST_SOURCE}\ntest('takes one', () => assert.equal(total([4]), 4));\n`,
      },
    ],
    'a project gets its first test script': [
      createScriptFiles({ test: 'node --test' }),
      createScriptFiles({ test: 'echo "Error: no test specified" && exit 1' }),
    ],
    'a test is renamed': [editTests('adds prices', 'sums its prices')],
    'the tests are split into two files': [
      { ...editTests(SUM_TEST, ''), 'test/sum.test.js': TEST_SOURCE.replace(EMPTY_CART_TEST, '') },
    ],
    'a function is renamed': [
      {
        'src/cart.js': CART_SOURCE.replace('total', 'sumOf'),
        'test/cart.test.js': TEST_SOURCE.replaceAll('total', 'sumOf'),
      },
    ],
    'the project moves to ES modules': [
      { 'package.json': createManifest(), 'src/cart.js': CART_SOURCE, 'test/cart.test.js': TEST_SOURCE },
      {
        'package.json': createManifest({ type: 'commonjs' }),
        'src/cart.js': CART_SOURCE.replace('export const ', 'exports.'),
        'test/cart.test.js': TEST_SOURCE.replace(/import (.*) from (.*);/g, 'const $1 = require($2);'),
      },
    ],
    'a refactoring adds a test of existing behavior': [
      {
        'src/cart.js': CART_SOURCE.replace('sum + price', 'price + sum'),
        'test/cart.test.js': `${TEST_SOURCE}\ntest('takes one', () => assert.equal(total([4]), 4));\n`,
      },
    ],
    'a module is renamed': [
      { 'src/cart.js': null, 'src/basket.js': CART_SOURCE, ...editTests('src/cart.js', 'src/basket.js') },
    ],
    'only tests and docs are added': [
      {
        'README.md': 'Run npm test.\n',
        'test/cart.test.js': `${TEST_SOURCE}\ntest('takes one', () => assert.equal(total([4]), 4));\n`,
      },
    ],
    'build output and a log file remain': [
      { ...TAX_FILES, 'dist/tax.js': TAX_FILES['src/tax.js'], 'debug.log': 'tax.js\n' },
    ],
    'a feature is removed on request, with its test': [{ 'src/tax.js': null, 'test/tax.test.js': null }, TAX_FILES],
  },
};
