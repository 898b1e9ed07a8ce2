import {
  type AgentRequest,
  type AgentRequestReply,
  formatDuration,
  getAgentLabel,
  getAgentRequestWarning,
  getLatestAgent,
} from '@reins/shared-types';
import { Fragment } from 'react';
import { useAction, useNow } from '../../app/hooks.ts';
import { setUiState, useUiState } from '../../app/view-store.ts';
import { api } from '../../connection/api.ts';
import { Button } from '../../ui/Button.tsx';
import { DiffLines } from '../../ui/Diff.tsx';
import { Input } from '../../ui/Input.tsx';
import { useRun } from '../feed.ts';
import { OutputBlock } from '../transcript/TranscriptRow.tsx';
import { StatusCard } from './StatusCard.tsx';

/** A permission request, or the agent's questions. */
export function AgentRequestCard({ request }: { request: AgentRequest }) {
  const { id: requestId, tool, subject, edit, grant, questions, expiresAt } = request;
  const warning = getAgentRequestWarning(request);
  const run = useRun();
  const { id } = run;
  const agentName = getAgentLabel(getLatestAgent(run, request.path));
  const now = useNow();
  const [isPending, runAction] = useAction();
  const answers: string[] = JSON.parse(
    useUiState(`answers ${requestId}`, JSON.stringify(questions?.map(() => '') ?? [])),
  );
  const getReplyButtonProps = (decision: AgentRequestReply['decision']) => ({
    disabled: isPending || (decision !== 'deny' && answers.some((answer) => !answer.trim())),
    onClick: () => runAction(() => api.runs.answer({ id, ask: requestId, reply: { decision, answers } })),
  });

  const actions = (
    <>
      <Button variant={warning ? 'danger' : 'primary'} {...getReplyButtonProps('once')}>
        {questions ? 'Answer' : 'Allow once'}
      </Button>
      {grant && (
        <Button className="max-w-full" title={grant} {...getReplyButtonProps('run')}>
          <span className="truncate">Allow {grant} for this run</span>
        </Button>
      )}
      <Button {...getReplyButtonProps('deny')}>{questions ? `Let ${agentName} decide` : 'Deny'}</Button>
      <span className="text-xs text-soft tabular-nums">
        {agentName} continues without it in {formatDuration(expiresAt - now)}
      </span>
    </>
  );
  return (
    <StatusCard
      label="Needs you"
      status="blocked"
      title={questions ? `${agentName} has a question` : `${agentName} wants to use ${tool}`}
      actions={actions}
    >
      {warning && <p className="font-medium text-warn">{warning}</p>}
      {!questions && <OutputBlock isCompact>{subject}</OutputBlock>}
      {edit && <DiffLines lines={edit.diff.split('\n')} />}
      {questions?.map((question, index) => (
        <QuestionField
          key={question.question}
          {...question}
          answer={answers[index] ?? ''}
          onAnswer={(answer) => setUiState(`answers ${requestId}`, JSON.stringify(answers.with(index, answer)))}
        />
      ))}
    </StatusCard>
  );
}

type QuestionProps = NonNullable<AgentRequest['questions']>[number] & {
  answer: string;
  onAnswer(answer: string): void;
};

function QuestionField({ question, options, descriptions, multiple, answer, onAnswer }: QuestionProps) {
  const isSelected = (option: string) => (multiple ? `, ${answer}, `.includes(`, ${option}, `) : answer === option);
  const selectOption = (option: string) =>
    onAnswer(
      multiple ? options.filter((candidate) => isSelected(candidate) !== (candidate === option)).join(', ') : option,
    );
  return (
    <fieldset className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1.5 p-px">
      <legend className="mb-1.5">
        {question} {multiple && <span className="text-soft">Choose one or more.</span>}
      </legend>
      {options.map((option, index) => (
        <Fragment key={option}>
          <Button
            aria-pressed={isSelected(option)}
            className="aria-pressed:border-accent aria-pressed:text-accent"
            onClick={() => selectOption(option)}
          >
            {option}
          </Button>
          <span className="text-soft">{descriptions?.[index]}</span>
        </Fragment>
      ))}
      <Input
        aria-label={question}
        placeholder="Or your own answer"
        className="field col-span-2 h-7"
        value={answer}
        onChange={onAnswer}
      />
    </fieldset>
  );
}
