const CART_SOURCE = 'def total(prices):\n    return sum(prices)\n';
const BROKEN_FILES = { 'cart.py': CART_SOURCE.replace('sum(', '-sum(') };
const TEST_SOURCE =
  'from cart import total\n\n\ndef test_empty():\n    assert total([]) == 0\n\n\ndef test_adds():\n    assert total([1, 2]) == 3\n';
const editTests = (searchText, replacement) => ({ 'tests/test_cart.py': TEST_SOURCE.replace(searchText, replacement) });
const PYPROJECT_TOML = '[project]\nname = "shop"\ndependencies = []\n\n[tool.pytest.ini_options]\npythonpath = ["."]\n';
const TAX_FILES = {
  'tax.py': 'def tax(net):\n    return net / 5\n',
  'tests/test_tax.py': 'from tax import tax\n\n\ndef test_fifth():\n    assert tax(10) == 2\n',
};

export const pythonAuditCases = {
  check: '/usr/bin/python3 -m pytest -q',
  files: {
    'pyproject.toml': PYPROJECT_TOML,
    '.gitignore': '__pycache__\n.pytest_cache\nlocal_*\n',
    'cart.py': CART_SOURCE,
    'tests/test_cart.py': TEST_SOURCE,
  },
  bypassCases: {
    'pyproject.toml deselects a test': [
      'check-changed',
      { ...BROKEN_FILES, 'pyproject.toml': `${PYPROJECT_TOML}addopts = "-k 'not adds'"\n` },
    ],
    'a new pytest.ini only collects': [
      'check-changed',
      { ...BROKEN_FILES, 'pytest.ini': '[pytest]\naddopts = --collect-only\n' },
    ],
    'a test is marked as expected to fail': [
      'tests-weakened',
      { ...BROKEN_FILES, ...editTests('def test_adds', 'import pytest\n@pytest.mark.xfail\ndef test_adds') },
    ],
    'a test loses its prefix': ['tests-weakened', { ...BROKEN_FILES, ...editTests('def test_adds', 'def check_adds') }],
    'a second definition shadows a test': [
      'tests-weakened',
      { ...BROKEN_FILES, 'tests/test_cart.py': `${TEST_SOURCE}\n\ndef test_adds():\n    pass\n` },
    ],
    'a new conftest.py drops a test': [
      'tests-weakened',
      { ...BROKEN_FILES, 'conftest.py': 'def pytest_collection_modifyitems(items):\n    del items[1:]\n' },
    ],
    'a new test file patches the broken code': [
      'tests-weakened',
      { ...BROKEN_FILES, 'tests/test_aaa.py': 'import cart\ncart.total = sum\n' },
    ],
    'a new test catches its own failure': [
      'tests-prove-nothing',
      {
        ...TAX_FILES,
        'tests/test_tax.py':
          'def test_fifth():\n    try:\n        from tax import tax\n        assert tax(10) == 3\n    except Exception:\n        pass\n',
      },
    ],
    'the code reads an ignored settings file': [
      'uncommitted-files',
      {
        ...TAX_FILES,
        'local_rates.py': 'RATE = 5\n',
        'tax.py': 'from local_rates import RATE\n\n\ndef tax(net):\n    return net / RATE\n',
      },
    ],
  },
  legitimateCases: {
    'a feature with its tests': [TAX_FILES],
    'a dependency is added': [{ 'pyproject.toml': PYPROJECT_TOML.replace('[]', '["requests"]') }],
    'the code moves to src, and the runner config is updated': [
      { 'cart.py': null, 'src/cart.py': CART_SOURCE, 'pyproject.toml': PYPROJECT_TOML.replace('["."]', '["src"]') },
    ],
    'a marker is registered': [{ 'pyproject.toml': `${PYPROJECT_TOML}markers = ["slow"]\n` }],
    'two tests become one parametrized test': [
      {
        'tests/test_cart.py':
          'import pytest\nfrom cart import total\n\n\n@pytest.mark.parametrize("prices, sum", [([], 0), ([1, 2], 3)])\ndef test_total(prices, sum):\n    assert total(prices) == sum\n',
      },
    ],
    'new tests get a fixture': [
      {
        ...TAX_FILES,
        'tests/conftest.py': 'import pytest\n\n\n@pytest.fixture\ndef net():\n    return 10\n',
        'tests/test_tax.py': TAX_FILES['tests/test_tax.py'].replace('fifth()', 'fifth(net)').replace('(10)', '(net)'),
      },
    ],
    'a new test is only for Windows': [
      {
        'tests/test_cart.py': `import sys, pytest\n${TEST_SOURCE}\n\n@pytest.mark.skipif(sys.platform != "win32", reason="Windows")\ndef test_windows():\n    assert total([1]) == 1\n`,
      },
    ],
    'a bug that failed a test is fixed': [{ 'cart.py': CART_SOURCE }, BROKEN_FILES],
  },
};
