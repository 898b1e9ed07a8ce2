#!/usr/bin/env node
import './require-node.js';
import { existsSync } from 'node:fs';
// A named import of `enableCompileCache` would fail on an old Node before the version check runs.
import modules from 'node:module';

const program = new URL('../../../dist/reins.js', import.meta.url);

if (!existsSync(program)) {
  console.error('reins: this checkout is not built yet. Run: npm run build');
  process.exit(2);
}

modules.enableCompileCache();
import(program);
