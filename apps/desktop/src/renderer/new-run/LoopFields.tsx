import type { LoopSetup } from '@reins/shared-types';
import { Checklist } from '../ui/Checklist.tsx';
import { SelectField } from '../ui/Field.tsx';
import { ScrollArea, Section } from '../ui/Layout.tsx';
import type { NewRunFormState } from './use-new-run-form.ts';

const SESSION_OPTIONS = [
  { value: '', label: 'As the project says' },
  { value: 'fresh', label: 'Fresh each time' },
  { value: 'continue', label: 'One, continued' },
];

const FINISHED_TASK_OPTIONS = [
  { value: '', label: 'Are ticked' },
  { value: 'removed', label: 'Are removed from the file' },
];

export function LoopFields({ taskFiles, bindField }: { taskFiles: string[] } & NewRunFormState['form']) {
  return (
    <div className="grid grid-cols-2 gap-3">
      <SelectField
        label="Task file"
        options={taskFiles.length > 0 ? taskFiles : [{ value: '', label: 'None found' }]}
        disabled={taskFiles.length === 0}
        {...bindField('tasks')}
      />
      <SelectField label="Session" options={SESSION_OPTIONS} {...bindField('session')} />
      <SelectField label="Finished tasks" options={FINISHED_TASK_OPTIONS} {...bindField('finished')} />
    </div>
  );
}

export function LoopPlanSummary({ loop: { tasks, settings, ignored } }: { loop: LoopSetup }) {
  return (
    <>
      {tasks.length > 0 && (
        <Section title={`Tasks: ${tasks.filter(({ status }) => status === 'open').length} of ${tasks.length} open`}>
          <ScrollArea className="max-h-44">
            <Checklist tasks={tasks} />
          </ScrollArea>
        </Section>
      )}
      <Section title="Settings in effect">
        <table className="w-full text-xs">
          <tbody>
            {settings.map(({ name, value, origin }) => (
              <tr key={name} className="align-top *:py-0.5">
                <td className="w-2/5 pr-2 text-soft">{name}</td>
                <td className="wrap-anywhere">
                  {value} <span className="text-soft">{origin === 'flag' ? 'this form' : origin}</span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {ignored.length > 0 && (
          <p className="mt-2 text-xs text-soft wrap-anywhere">Ignored in .ralphrc: {ignored.join(', ')}</p>
        )}
      </Section>
    </>
  );
}
