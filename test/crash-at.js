// Preloaded into a host. Kills it at the first crash point listed in $TEST_ROOT/crash-at.json.
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync, writeFileSync } from 'node:fs';

const configPath = `${process.env.TEST_ROOT}/crash-at.json`;
delete process.env.NODE_OPTIONS;

subscribe('reins:crash-point', (name) => {
  // Maps each crash point to the number of times it is passed before the crash.
  const skipCounts = JSON.parse(readFileSync(configPath, 'utf8'));
  if (!(name in skipCounts)) return;
  const shouldCrash = skipCounts[name]-- === 0;
  if (shouldCrash) delete skipCounts[name];
  writeFileSync(configPath, JSON.stringify(skipCounts));
  if (shouldCrash) process.kill(process.pid, 'SIGKILL');
});
