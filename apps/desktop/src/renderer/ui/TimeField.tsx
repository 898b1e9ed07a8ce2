import { formatTime } from './date-format.ts';
import type { FieldBinding } from './Input.tsx';
import { Select } from './Select.tsx';

const HALF_HOURS = Array.from(
  { length: 48 },
  (_element, index) => `${String(Math.floor(index / 2)).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
);

/** A time of day, as a value such as 22:00. */
export function TimeField({ label, value, onChange }: FieldBinding & { label: string }) {
  const options = [...new Set([...HALF_HOURS, value])]
    .sort()
    .map((time) => ({ value: time, label: formatTime(new Date(`2030-01-01T${time}`)) }));
  return <Select aria-label={label} className="picker" options={options} value={value} onChange={onChange} />;
}
