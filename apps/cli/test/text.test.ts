/** @module-tag unit */

import { expect, test } from 'vitest';
import { formatTable, toSingleLine } from '../src/terminal/text.ts';

test('columns stay aligned after CJK, emoji, accents and ANSI colors', () => {
  const titles = ['修复购物车', '👩‍💻 ship', 'cafe\u0301', '\x1b[32mok\x1b[39m'];
  const paddingWidths = formatTable(titles.map((title) => [title, '|']))
    .split('\n')
    .map((line) => / *(?=\|)/.exec(line)[0].length);
  expect(paddingWidths).toEqual([2, 5, 8, 10]);
});

test.each([
  ['abcde', 'abcde'],
  ['abcdef', 'abcd…'],
  ['修复a', '修复a'],
  ['修复购物车', '修复…'],
  ['a修复购', 'a修…'],
  ['👩‍💻👩‍💻👩‍💻', '👩‍💻👩‍💻…'],
])('%s is truncated to five columns at a grapheme boundary', (text, expected) => {
  expect(toSingleLine(text, 5)).toBe(expected);
});
