import { Popover } from '@base-ui/react/popover';
import { CalendarDays } from 'lucide-react';
import { useState } from 'react';
import { DayPicker, type Matcher } from 'react-day-picker';
import 'react-day-picker/style.css';
import { Button } from './Button.tsx';
import { formatDay, getLocalMidnight, toLocalIsoDate } from './date-format.ts';

interface Props {
  label: string;
  /** A date such as 2030-01-31, or empty. */
  value: string;
  /** The days that cannot be selected. */
  disabledDays: Matcher;
  onChange(date: string): void;
}

export function DateField({ label, value, disabledDays, onChange }: Props) {
  const [isOpen, setOpen] = useState(false);
  const day = value ? getLocalMidnight(value) : undefined;
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger render={<Button className="font-normal" />}>
        <CalendarDays className="text-soft" />
        <span className="text-soft">{label}</span> {day ? formatDay(day) : 'any day'}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Positioner align="start" sideOffset={4} className="z-50">
          <Popover.Popup aria-label={label} className="popup p-3">
            <DayPicker
              mode="single"
              autoFocus
              selected={day}
              defaultMonth={day}
              disabled={disabledDays}
              onSelect={(selectedDate) => {
                onChange(selectedDate ? toLocalIsoDate(selectedDate) : '');
                setOpen(false);
              }}
            />
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
