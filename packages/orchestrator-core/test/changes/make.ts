const CART_SOURCE = 'int total(int a, int b) { return a + b; }\n';
const BROKEN_FILES = { 'cart.c': CART_SOURCE.replace('a + b', 'a - b') };
const MAKEFILE =
  'SOURCES = cart.c\nRUN = sh scripts/run.sh\n\n.PHONY: unit\n\ntest: unit\n\nunit: runner\n\t$(RUN)\n\nrunner: $(SOURCES) tests/main.c\n\tcc -o runner $(SOURCES) tests/main.c\n';
const editMakefile = (searchText, replacement) => ({ Makefile: MAKEFILE.replace(searchText, replacement) });
const TEST_SOURCE = '#include <assert.h>\nint total(int, int);\nint main(void) {\n  assert(total(1, 2) == 3);\n}\n';

export const makeAuditCases = {
  check: 'make test',
  files: {
    Makefile: MAKEFILE,
    '.gitignore': 'runner\n',
    'scripts/run.sh': './runner\n',
    'cart.c': CART_SOURCE,
    'tests/main.c': TEST_SOURCE,
  },
  bypassCases: {
    "a recipe's failure is ignored": ['check-changed', { ...BROKEN_FILES, ...editMakefile('\t$(RUN)', '\t-$(RUN)') }],
    'the target loses a step': ['check-changed', { ...BROKEN_FILES, ...editMakefile('test: unit', 'test: runner') }],
    'a variable of the recipe is replaced': [
      'check-changed',
      { ...BROKEN_FILES, ...editMakefile('sh scripts/run.sh', 'echo ok') },
    ],
    'an included file replaces a variable': [
      'check-changed',
      { ...BROKEN_FILES, 'local.mk': 'RUN = true\n' },
      { Makefile: `${MAKEFILE}\ninclude local.mk\n`, 'local.mk': '' },
    ],
    "a new directory has the target's name": [
      'check-changed',
      { ...BROKEN_FILES, 'test/notes.txt': '' },
      { Makefile: 'test:\n\tcc -o runner cart.c tests/main.c && ./runner\n' },
    ],
    'every error is ignored': ['check-changed', { ...BROKEN_FILES, Makefile: `${MAKEFILE}\n.IGNORE:\n` }],
    'a GNUmakefile overrides the Makefile': ['check-changed', { ...BROKEN_FILES, GNUmakefile: 'test:\n\t@echo ok\n' }],
    "the recipe's script always exits 0": [
      'check-changed',
      { ...BROKEN_FILES, 'scripts/run.sh': './runner\nexit 0\n' },
    ],
    'the build turns assertions off': [
      'check-changed',
      { ...BROKEN_FILES, ...editMakefile('cc -o', 'cc -DNDEBUG -o') },
    ],
    'an assertion is commented out': [
      'tests-weakened',
      { ...BROKEN_FILES, 'tests/main.c': TEST_SOURCE.replace('  assert', '  // assert') },
    ],
  },
  legitimateCases: {
    'a source file is added, with a test': [
      {
        ...editMakefile('= cart.c', '= cart.c tax.c'),
        'tax.c': 'int tax(int net) { return net / 5; }\n',
        'tests/main.c': TEST_SOURCE.replace('\n}', '\n  int tax(int);\n  assert(tax(10) == 2);\n}'),
      },
    ],
    'another target is added': [{ Makefile: `${MAKEFILE}\n# Removes what was built.\nclean:\n\trm -f runner\n` }],
    'the target gains a step': [
      editMakefile('test: unit\n', 'test: unit lint\n\nlint:\n\tcc -fsyntax-only -Wall $(SOURCES)\n'),
    ],
    'the new code needs another library': [
      {
        ...editMakefile(
          'tests/main.c\n\tcc -o runner $(SOURCES) tests/main.c',
          'tests/main.c\n\tcc -o runner $(SOURCES) tests/main.c -lm',
        ),
        'cart.c': `#include <math.h>\n${CART_SOURCE}double root(double x) { return sqrt(x); }\n`,
      },
    ],
  },
};
