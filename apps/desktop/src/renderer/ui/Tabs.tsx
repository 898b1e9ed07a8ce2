import { Tabs } from '@base-ui/react/tabs';
import type { ReactNode } from 'react';
import { setUiState, useUiState } from '../app/view-store.ts';

export function Tab({ value, children = value }: { value: string; children?: ReactNode }) {
  return (
    <Tabs.Tab
      value={value}
      className="shrink-0 border-b-2 border-[transparent] text-soft hover:text-ink aria-selected:border-accent aria-selected:text-ink"
    >
      {children}
    </Tabs.Tab>
  );
}

/** Renders `panels` as tabs, by name. The selected tab is persisted under `stateKey`. */
export function TabGroup({ stateKey, panels }: { stateKey: string; panels: Record<string, ReactNode> }) {
  const names = Object.keys(panels).filter((name) => panels[name]);
  const selectedTab = useUiState(stateKey);
  return (
    <Tabs.Root
      value={names.includes(selectedTab) ? selectedTab : names[0]}
      onValueChange={(name) => setUiState(stateKey, name)}
    >
      <Tabs.List className="-mt-3 mb-5 flex h-10 gap-5 overflow-x-auto border-b max-md:h-12">
        {names.map((name) => (
          <Tab key={name} value={name} />
        ))}
      </Tabs.List>
      {names.map((name) => (
        <Tabs.Panel key={name} value={name} tabIndex={-1} className="space-y-6 outline-none">
          {panels[name]}
        </Tabs.Panel>
      ))}
    </Tabs.Root>
  );
}
