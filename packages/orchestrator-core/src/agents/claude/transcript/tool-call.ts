import { isAbsolute, relative } from 'node:path';
import { type EntryBody, formatOutline } from '@reins/shared-types';
import { z } from 'zod';
import { getToolAction } from '../tools.ts';

const SUBJECT_KEYS = ['command', 'file_path', 'notebook_path', 'pattern', 'url', 'query', 'skill', 'description'];

export const toolInputSchema = z.record(z.string(), z.unknown()).catch({});

const optionSchema = z.object({ label: z.string(), description: z.string().default('') });
const questionsSchema = z.array(
  z.object({ question: z.string(), options: z.array(optionSchema), multiSelect: z.boolean().optional() }),
);

export const parseQuestions = (input: Record<string, unknown>) =>
  questionsSchema.safeParse(input.questions).data?.map(({ question, options, multiSelect }) => ({
    question,
    options: options.map(({ label }) => label),
    descriptions: options.map(({ description }) => description),
    multiple: multiSelect,
  }));

/** Converts a tool call to a transcript entry: its subject, and the rest of `input` as text. */
export function describeClaudeToolCall(
  name: string,
  input: Record<string, unknown>,
  cwd: string,
): EntryBody & { kind: 'tool' } {
  const subjectKey = SUBJECT_KEYS.find((candidateKey) => typeof input[candidateKey] === 'string') ?? '';
  const rawSubject = String(input[subjectKey] ?? parseQuestions(input)?.[0]?.question ?? '');
  const relativeSubject =
    subjectKey.endsWith('path') && isAbsolute(rawSubject) ? relative(cwd, rawSubject) : rawSubject;
  const call = {
    kind: 'tool',
    name,
    action: getToolAction(name),
    subject: relativeSubject.startsWith('..') ? rawSubject : relativeSubject,
  } as const;

  if (name === 'Edit' || name === 'Write') {
    const removedLines = splitLines(input.old_string).map((line) => `-${line}`);
    const addedLines = splitLines(input.new_string ?? input.content).map((line) => `+${line}`);
    const lines = { added: addedLines.length, removed: removedLines.length };
    return { ...call, detail: [...removedLines, ...addedLines].join('\n'), lines };
  }
  const { [subjectKey]: _subject, ...otherInput } = input;
  return { ...call, detail: formatOutline(otherInput) };
}

const splitLines = (text: unknown) => (typeof text === 'string' && text ? text.replace(/\n$/, '').split('\n') : []);
