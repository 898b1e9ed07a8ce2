import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker';
import { build } from 'tsdown';

const cwd = import.meta.dirname;
await build({ cwd, config: false, entry: 'src/index.ts', fixedExtension: false, logLevel: 'warn' });

// Bundled at build time, because bundling would add seconds to each worker start.
const workflowsPath = join(cwd, 'src', 'workflow.ts');
const { code } = await bundleWorkflowCode({ workflowsPath, logger: new DefaultLogger('WARN') });
await writeFile(join(cwd, 'dist', 'workflow.js'), code);
