import { useConnection } from '../connection/connection.ts';
import { OnSuccessField, StackField } from '../queue/fields.tsx';
import { Button } from '../ui/Button.tsx';
import { DateField } from '../ui/DateField.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { SelectField, TextAreaField, TextField } from '../ui/Field.tsx';
import type { FieldBinding } from '../ui/Input.tsx';
import { TimeField } from '../ui/TimeField.tsx';
import type { NewRunFormState } from './use-new-run-form.ts';

const GATE_OPTIONS = [
  { value: '', label: 'Wait for me' },
  { value: 'pass', label: 'Pass by themselves' },
];

/** A date and time input, with a `value` such as 2030-01-31T22:00. */
function DateTimeField({ value, onChange }: FieldBinding) {
  const [day = '', time = '22:00'] = value.split('T');
  const setDateTime = (date: string, timeOfDay: string) => onChange(date && `${date}T${timeOfDay}`);
  return (
    <div className="flex flex-wrap items-center gap-2">
      <DateField
        label="Not before"
        value={day}
        disabledDays={{ before: new Date() }}
        onChange={(date) => setDateTime(date, time)}
      />
      {day && (
        <>
          <TimeField label="Time" value={time} onChange={(timeOfDay) => setDateTime(day, timeOfDay)} />
          <Button variant="quiet" onClick={() => setDateTime('', time)}>
            Clear
          </Button>
        </>
      )}
    </div>
  );
}

/** The rarely used options. A group starts expanded if one of its fields has a value, so no active option is hidden. */
export function AdvancedOptions({ project, form: { bindField, getValue } }: Pick<NewRunFormState, 'project' | 'form'>) {
  const openRuns = useConnection(({ open }) => open) ?? [];
  const hasValue = (...keys: Parameters<typeof getValue>[0][]) => keys.some(getValue);
  return (
    <div>
      <Disclosure summary="Base and gates" defaultOpen={hasValue('base', 'gates')}>
        <div className="grid grid-cols-2 gap-3">
          <TextField label="Start from" placeholder="A branch, tag or commit" {...bindField('base')} />
          <SelectField label="Gates" options={GATE_OPTIONS} {...bindField('gates')} />
        </div>
      </Disclosure>
      <Disclosure summary="Branch name and protected files" defaultOpen={hasValue('branch', 'protect')}>
        <div className="grid grid-cols-2 gap-3">
          <TextField label="Branch name" placeholder="Chosen by Reins" {...bindField('branch')} />
          <TextAreaField
            label="Protected files"
            hint="One per line"
            className="field block resize-none font-mono text-xs leading-5 field-sizing-content"
            placeholder="For example: test/**"
            {...bindField('protect')}
          />
        </div>
      </Disclosure>
      <Disclosure summary="In the queue" defaultOpen={hasValue('on', 'afterwards')}>
        <div className="grid gap-3 md:grid-cols-2">
          <StackField project={project} {...bindField('on')} />
          <OnSuccessField {...bindField('afterwards')} />
        </div>
      </Disclosure>
      <Disclosure summary="Start later" defaultOpen={hasValue('at', 'after')}>
        <DateTimeField {...bindField('at')} />
        <SelectField
          label="After this run ends"
          options={[{ value: '', label: 'None' }, ...openRuns.map(({ id, title }) => ({ value: id, label: title }))]}
          {...bindField('after')}
        />
      </Disclosure>
    </div>
  );
}
