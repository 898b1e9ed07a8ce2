export { getNextLocalTime } from './common/clock.ts';
export { ReinsError } from './common/errors.ts';
export { findClosestMatch } from './common/suggest.ts';
export { readTextFile } from './common/text-file.ts';
export { type Engine, openEngine } from './engine.ts';
export { isOnPath } from './processes/path.ts';
export type { TerminalSpec } from './runs/attach/terminal.ts';
export type { RemoteServer } from './server/http/server.ts';
