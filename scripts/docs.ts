import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGeneratedFiles } from './docs/generated-files.ts';

for (const [path, content] of Object.entries(buildGeneratedFiles()))
  writeFileSync(join(import.meta.dirname, '..', path), content);
