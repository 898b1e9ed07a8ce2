import { Menu as BaseMenu } from '@base-ui/react/menu';
import { Ellipsis } from 'lucide-react';
import { IconButton } from './Button.tsx';

export interface MenuItem {
  label: string;
  hint?: string;
  /** If falsy, the item is omitted. */
  onSelect: (() => unknown) | false | undefined;
}

export function Menu({ label, items }: { label: string; items: MenuItem[] }) {
  const enabledItems = items.flatMap(({ onSelect, ...itemProps }) =>
    onSelect ? { ...itemProps, onSelect: () => onSelect() } : [],
  );
  if (enabledItems.length === 0) return null;
  return (
    <BaseMenu.Root>
      <BaseMenu.Trigger render={<IconButton icon={Ellipsis} label={label} />} />
      <BaseMenu.Portal>
        <BaseMenu.Positioner align="end" sideOffset={4} className="z-30">
          <BaseMenu.Popup className="popup min-w-52">
            {enabledItems.map(({ label: name, hint, onSelect }) => (
              <BaseMenu.Item
                key={name}
                className="flex h-7 items-center gap-6 rounded-md px-2 outline-none data-highlighted:bg-hover max-md:h-11"
                onClick={onSelect}
              >
                {name}
                <span className="ml-auto text-xs text-soft max-md:hidden">{hint}</span>
              </BaseMenu.Item>
            ))}
          </BaseMenu.Popup>
        </BaseMenu.Positioner>
      </BaseMenu.Portal>
    </BaseMenu.Root>
  );
}
