import {
  callBash,
  callStructuredOutput,
  replySequence,
  replyWithText,
  routeByLatestPrompt,
  routeByPrompt,
} from '../../../test/script.ts';
import { createServerCheck, STATIC_SITE_FILES } from '../../../test/site.ts';

/** A sample shop project, with scripted replies for several goals. */

const renderShopPage = (extraHtml = '') =>
  `<body style="font: 28px system-ui; padding: 60px; background: #f6f3ec"><h1>Your cart</h1><p>Tea, $4.00<p>Cups, $16.00${extraHtml}`;
const createTestSource = (name, code) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport { ${name} } from '../${name}.js';\n\ntest('${name} adds up', () => {\n  ${code};\n});\n`;
const createManifest = (testCommand) => JSON.stringify({ type: 'module', scripts: { test: testCommand } }, null, 2);
const createWriteReply = (files) => ({
  calls: Object.entries(files).flatMap(
    ([file, text]) => callBash(`mkdir -p test; cat > ${file} <<'END'\n${text.trim()}\nEND`).calls,
  ),
});
const createFeatureReply = (name, extraFiles) =>
  createWriteReply({
    [`${name}.js`]: `export const ${name} = (n) => n / 2;`,
    [`test/${name}.test.js`]: createTestSource(name, `assert.equal(${name}(4), 2)`),
    ...extraFiles,
  });
const TOTAL_TEST_SOURCE = createTestSource('total', 'assert.equal(total([4, 16]), 20)');
const BROKEN_FILES = { 'total.js': 'export const total = () => 24;' };

export const shopProjectOptions = {
  files: {
    ...STATIC_SITE_FILES,
    'index.html': renderShopPage('<h2>Total $20.00</h2>'),
    'package.json': `${createManifest('node --test')}\n`,
    'total.js': 'export const total = (prices) => prices.reduce((a, b) => a + b);\n',
    'test/total.test.js': TOTAL_TEST_SOURCE,
    '.reins/config.yaml': JSON.stringify({ check: 'npm test' }),
    '.reins/workflows/reviewed.yaml': JSON.stringify({
      inputs: { goal: {} },
      baseline: true,
      phases: [
        { id: 'build', hat: 'builder', prompt: '{{ inputs.goal }}', check: ['npm test', createServerCheck(['/'])] },
        { id: 'review', hat: 'reviewer', prompt: 'Look it over' },
      ],
    }),
  },
  script: routeByPrompt({
    'Fix this': routeByLatestPrompt({
      'Fix this': [callBash('echo "// Rounded" >> tax.js'), replyWithText('Rounds the tax to cents.')],
    }),
    'Look it over': replySequence(
      callStructuredOutput({
        summary: 'One fault',
        findings: [
          {
            severity: 'MEDIUM',
            file: 'tax.js',
            line: 1,
            reason: 'The tax is not rounded, so $0.99 gives a fraction of a cent.',
          },
        ],
      }),
    ),
    'Add coupons': replySequence(
      createFeatureReply('coupon'),
      replyWithText('Adds percent coupons, with a test.\n\nSTATUS: COMPLETE'),
    ),
    'Add receipts': replySequence(
      createFeatureReply('receipt'),
      replyWithText('Emails a receipt after checkout.\n\nSTATUS: COMPLETE'),
    ),
    'Add payments': replySequence(
      createFeatureReply('payment'),
      replyWithText('Adds the payment form.\n\nSTATUS: PARTIAL - cards are not charged yet'),
    ),
    'Add tax': replySequence(
      createWriteReply({
        ...BROKEN_FILES,
        'tax.js': 'export const tax = (n) => n / 5;',
        'test/total.test.js': TOTAL_TEST_SOURCE.replace("test('", "test.skip('"),
        'index.html': renderShopPage('<p>Tax, $4.00<h2>Total $24.00</h2>'),
      }),
      replyWithText('Adds 20% tax to the cart, and shows it on its own line.\n\nAll tests pass.\n\nSTATUS: COMPLETE'),
    ),
    'Speed up': replySequence(
      createWriteReply({ ...BROKEN_FILES, 'package.json': createManifest('echo 3 passed') }),
      replyWithText('The tests are much faster now.'),
    ),
  }),
};
