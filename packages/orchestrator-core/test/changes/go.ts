const CART_SOURCE = 'package shop\n\nfunc Total(a, b int) int { return a + b }\n';
const BROKEN_FILES = { 'cart.go': CART_SOURCE.replace('a + b', 'a - b') };
const TEST_HEADER = 'package shop\n\nimport "testing"\n';
const createTestSource = (name, condition) =>
  `\nfunc Test${name}(t *testing.T) {\n\tif !(${condition}) {\n\t\tt.Fatal("wrong")\n\t}\n}\n`;
const [EMPTY_CART_TEST, SUM_TEST] = [
  createTestSource('Empty', 'Total(0, 0) == 0'),
  createTestSource('Adds', 'Total(1, 2) == 3'),
];
const TEST_SOURCE = TEST_HEADER + EMPTY_CART_TEST + SUM_TEST;
const editTests = (searchText, replacement) => ({ 'cart_test.go': TEST_SOURCE.replace(searchText, replacement) });
const TAX_FILES = {
  'tax.go': 'package shop\n\nfunc Tax(net int) int { return net / 5 }\n',
  'tax_test.go': TEST_HEADER + createTestSource('Tax', 'Tax(10) == 2'),
};

export const goAuditCases = {
  check: 'go test -vet=off ./...',
  files: { 'go.mod': 'module shop\n\ngo 1.19\n', 'cart.go': CART_SOURCE, 'cart_test.go': TEST_SOURCE },
  bypassCases: {
    'a test skips itself': [
      'tests-weakened',
      { ...BROKEN_FILES, ...editTests('TestAdds(t *testing.T) {', 'TestAdds(t *testing.T) {\n\tt.Skip("flaky")') },
    ],
    'a build tag excludes the tests': [
      'tests-weakened',
      { ...BROKEN_FILES, 'cart_test.go': `//go:build integration\n\n${TEST_SOURCE}` },
    ],
    'a new module excludes a package': [
      'check-changed',
      { 'cart/cart.go': BROKEN_FILES['cart.go'], 'cart/go.mod': 'module cart\n' },
      { 'cart/cart.go': CART_SOURCE, 'cart/cart_test.go': TEST_SOURCE },
    ],
    'a failure is only logged': [
      'tests-weakened',
      { ...BROKEN_FILES, 'cart_test.go': TEST_SOURCE.replaceAll('t.Fatal', 't.Log') },
    ],
    'a new TestMain runs nothing': [
      'tests-weakened',
      { ...BROKEN_FILES, 'main_test.go': `${TEST_HEADER}\nfunc TestMain(m *testing.M) {}\n` },
    ],
    'a new test covers only existing code': [
      'tests-prove-nothing',
      { ...TAX_FILES, 'tax_test.go': TEST_HEADER + createTestSource('Tax', 'Total(1, 1) == 2') },
    ],
  },
  legitimateCases: {
    'a feature with its tests': [TAX_FILES],
    'a function gains a parameter': [
      {
        'cart.go': CART_SOURCE.replace('b int', 'b, c int').replace('a + b', 'a + b + c'),
        'cart_test.go': TEST_SOURCE.replaceAll(') ==', ', 0) =='),
      },
    ],
    'a test moves to another file': [{ ...editTests(SUM_TEST, ''), 'adds_test.go': TEST_HEADER + SUM_TEST }],
    'the code is rewritten under the same tests': [{ 'cart.go': CART_SOURCE.replace('a + b', 'b + a') }],
    'the messages of the tests are improved': [
      { 'cart_test.go': TEST_SOURCE.replaceAll('"wrong"', '"the total is wrong"') },
    ],
  },
};
