/** @module-tag unit */
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { buildGeneratedFiles } from '../../../scripts/docs/generated-files.ts';
import { TOPICS } from '../../desktop/src/renderer/help/topics.ts';
import { createProgram } from '../src/program.ts';

const REPOSITORY_ROOT = join(import.meta.dirname, '../../..');
const pagePaths = globSync(['*.md', 'docs/*.md'], { cwd: REPOSITORY_ROOT });

const readFile = (path) => readFileSync(join(REPOSITORY_ROOT, path), 'utf8');
const readProse = (path) => readFile(path).replace(/^```.*?^```$/gms, '');
const listLinks = (path) => [...readProse(path).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);

/** Returns the anchors that GitHub generates for the headings of the page at `path`. */
const listAnchors = (path) =>
  [...readProse(path).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(Object.entries(buildGeneratedFiles()))('%s is current (npm run docs)', (path, expectedContent) => {
  expect(readFile(path)).toBe(expectedContent);
});

test('every relative link names an existing file and heading', () => {
  const brokenLinks = pagePaths.flatMap((pagePath) =>
    listLinks(pagePath)
      .filter((link) => {
        const [file, anchor] = link.split('#');
        const targetPath = file ? join(dirname(pagePath), file) : pagePath;
        return !existsSync(join(REPOSITORY_ROOT, targetPath)) || (anchor && !listAnchors(targetPath).includes(anchor));
      })
      .map((link) => `${pagePath}: ${link}`),
  );
  expect(brokenLinks).toEqual([]);
});

test('the README links to every page, and the Help screen lists every user page', () => {
  const manualPaths = pagePaths.filter((path) => dirname(path) === 'docs');
  expect(listLinks('README.md')).toEqual(expect.arrayContaining(manualPaths));
  expect(new Set([...Object.keys(TOPICS), 'architecture', 'performance'])).toEqual(
    new Set([...manualPaths.map((path) => basename(path, '.md')), 'shortcuts']),
  );
});

test('the first command group of reins --help has the ten common commands', () => {
  const firstGroup = createProgram()
    .helpInformation()
    .split('\n\n')
    .find((section) => /^ {2}[a-z]/m.test(section));
  expect(firstGroup.match(/(?<=^ {2})[a-z-]+/gm).join(' ')).toBe(
    'init run list show guide resume follow-up diff merge queue',
  );
});
