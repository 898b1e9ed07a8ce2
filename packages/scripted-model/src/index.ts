export type { Conversation, ToolCall } from './conversation.ts';
export { createScriptedEnvironment } from './environment.ts';
export type { Answer, Reply } from './reply.ts';
export { type ModelRequest, type Script, type ScriptedModel, startScriptedModel } from './server.ts';
