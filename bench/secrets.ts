import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { listCommits } from '../packages/orchestrator-core/src/git/history.ts';
import { createEnvMask } from '../packages/orchestrator-core/src/secrets/redactor.ts';
import { scanCommits } from '../packages/orchestrator-core/src/secrets/scan.ts';
import { generateSecret } from '../test/secrets.ts';

/** Measures the secret scan on changes of several sizes, with 20 known secrets. */

const root = mkdtempSync(join(tmpdir(), 'reins-bench-secrets-'));
const gitEnv = { PATH: process.env.PATH, HOME: root };
const runGit = (...args) =>
  execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@localhost', '-c', 'gc.auto=0', ...args], {
    cwd: root,
    env: gitEnv,
    encoding: 'utf8',
  }).trim();
const repository = {
  root,
  gitDir: join(root, '.git'),
  refPrefix: 'refs/bench',
  userCheckoutPath: root,
  submoduleStoreRoot: join(root, 'none'),
};
const secrets = Object.fromEntries(
  Array.from({ length: 20 }, (_, index) => [`TOKEN_${index}`, generateSecret(String(index))]),
);
const SOURCE_LINE = 'export const total = (items) => items.reduce((sum, { price }) => sum + price, 0);\n';

async function measureScan(name, { commitCount, fileCount, content }) {
  const baseCommit = runGit('rev-parse', 'HEAD');
  for (let commitIndex = 0; commitIndex < commitCount; commitIndex++) {
    for (let index = 0; index < fileCount; index++) {
      const path = join(root, baseCommit, String(commitIndex), `${index}.js`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, Buffer.concat([Buffer.from(`// ${path}\n`), content]));
    }
    runGit('add', '--all');
    runGit('commit', '--quiet', '-m', name);
  }
  const startedAt = performance.now();
  const scanOptions = { repository, mask: createEnvMask(secrets), trustedRevisions: [baseCommit] };
  const findings = await scanCommits(scanOptions, await listCommits(repository, ['HEAD'], [baseCommit]));
  console.log(`${name}: ${Math.round(performance.now() - startedAt)} ms, ${findings.length} findings`);
}

try {
  runGit('init', '--quiet');
  runGit('commit', '--quiet', '--allow-empty', '-m', 'Start');
  const content = Buffer.from(SOURCE_LINE.repeat(125));
  await measureScan('5 files of 10 kB, loading secretlint', { commitCount: 1, fileCount: 5, content });
  await measureScan('5 files of 10 kB', { commitCount: 1, fileCount: 5, content });
  await measureScan('5,000 files of 10 kB in 50 commits', { commitCount: 50, fileCount: 100, content });
  await measureScan('One binary file of 300 MB', { commitCount: 1, fileCount: 1, content: Buffer.alloc(300e6) });
} finally {
  rmSync(root, { recursive: true, force: true });
}
