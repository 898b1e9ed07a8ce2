import type { AgentStep } from '@reins/shared-types';
import { z } from 'zod';

const statusSchema = z.enum(['pending', 'in_progress', 'completed']);
const todosSchema = z.object({ todos: z.array(z.object({ content: z.string(), status: statusSchema })) });
const createdTaskSchema = z.object({ task: z.object({ id: z.string(), subject: z.string() }) });
const updateSchema = z.object({
  taskId: z.string(),
  subject: z.string().optional(),
  status: statusSchema.or(z.literal('deleted')).optional(),
});

/** Returns Claude's task list after a successful call of `tool`, or undefined if `tool` doesn't affect the list. */
export function applyTaskToolCall(
  steps: AgentStep[],
  tool: string,
  input: unknown,
  result: unknown,
): AgentStep[] | undefined {
  if (tool === 'TodoWrite')
    return todosSchema
      .safeParse(input)
      .data?.todos.map(({ content, status }, index) => ({ id: `${index}`, title: content, status }));
  const createdTask = tool === 'TaskCreate' && createdTaskSchema.safeParse(result).data?.task;
  // Claude Code numbers from 1 again once a list is finished.
  if (createdTask) {
    const { id, subject } = createdTask;
    return [...steps.filter((step) => step.id !== id), { id, title: subject, status: 'pending' }];
  }
  const update = tool === 'TaskUpdate' && updateSchema.safeParse(input).data;
  if (!update) return undefined;
  return steps.flatMap((step) => {
    const { taskId, subject: title = step.title, status = step.status } = update;
    if (step.id !== taskId) return step;
    return status === 'deleted' ? [] : { ...step, title, status };
  });
}
